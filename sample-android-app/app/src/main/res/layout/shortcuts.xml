<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="wrap_content"
    android:layout_height="wrap_content"
    android:gravity="center_vertical">
    <FrameLayout android:layout_width="wrap_content" android:layout_height="wrap_content">
        <ImageButton
            android:id="@+id/cart_icon"
            style="@style/Icon"
            android:contentDescription="@string/cart"
            android:src="@drawable/ic_cart" />
        <TextView android:id="@+id/badge" style="@style/Badge" />
    </FrameLayout>
    <ImageButton
        android:id="@+id/more"
        style="@style/Icon"
        android:contentDescription="@string/more"
        android:src="@drawable/ic_more" />
</LinearLayout>
