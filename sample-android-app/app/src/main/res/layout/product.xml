<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:orientation="vertical"
    android:background="@drawable/bg_panel"
    android:paddingBottom="2dp">
    <ImageView
        android:id="@+id/picture"
        android:layout_width="match_parent"
        android:layout_height="100dp"
        android:importantForAccessibility="no"
        android:background="@drawable/bg_rounded"
        android:padding="8dp"
        android:layout_margin="6dp" />
    <TextView
        android:id="@+id/name"
        style="@style/Name"
        android:layout_marginHorizontal="14dp"
        android:layout_marginTop="4dp" />
    <TextView android:id="@+id/detail" style="@style/Caption" android:layout_marginHorizontal="14dp" />
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:gravity="center_vertical">
        <TextView
            android:id="@+id/price"
            style="@style/Price"
            android:layout_width="0dp"
            android:layout_marginStart="14dp"
            android:layout_weight="1" />
        <ImageButton
            android:id="@+id/add"
            style="@style/Icon"
            android:layout_marginEnd="4dp"
            android:background="@drawable/bg_add"
            android:src="@drawable/ic_plus" />
    </LinearLayout>
</LinearLayout>
