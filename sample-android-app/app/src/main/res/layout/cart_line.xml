<?xml version="1.0" encoding="utf-8"?>
<FrameLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:layout_marginBottom="10dp">
    <ImageView
        android:layout_width="match_parent"
        android:layout_height="match_parent"
        android:importantForAccessibility="no"
        android:layout_margin="1dp"
        android:background="@drawable/bg_accent"
        android:paddingStart="240dp"
        android:scaleType="center"
        android:src="@drawable/ic_bin" />
    <LinearLayout
        android:id="@+id/line"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:gravity="center_vertical"
        android:background="@drawable/bg_panel"
        android:focusable="true"
        android:padding="10dp">
        <ImageView
            android:id="@+id/picture"
            android:layout_width="64dp"
            android:layout_height="64dp"
            android:importantForAccessibility="no"
            android:background="@drawable/bg_rounded"
            android:padding="6dp" />
        <LinearLayout
            android:layout_width="0dp"
            android:layout_height="wrap_content"
            android:orientation="vertical"
            android:layout_marginStart="14dp"
            android:layout_weight="1">
            <TextView android:id="@+id/name" style="@style/Name" />
            <TextView android:id="@+id/detail" style="@style/Caption" android:layout_marginTop="2dp" />
        </LinearLayout>
        <TextView android:id="@+id/price" style="@style/Price" android:layout_marginEnd="8dp" />
    </LinearLayout>
</FrameLayout>
