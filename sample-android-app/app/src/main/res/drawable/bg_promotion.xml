<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <gradient android:startColor="@color/green" android:endColor="#37785A" />
    <corners android:radius="20dp" />
</shape>
