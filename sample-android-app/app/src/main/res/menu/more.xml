<?xml version="1.0" encoding="utf-8"?>
<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:id="@+id/open_cart" android:title="@string/my_cart" />
    <item android:id="@+id/sign_out" android:title="@string/sign_out" />
</menu>
