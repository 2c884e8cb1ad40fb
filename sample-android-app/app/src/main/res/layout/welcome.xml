<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical"
    android:fitsSystemWindows="true">
    <ScrollView
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="1"
        android:fillViewport="true">
        <LinearLayout
            android:layout_width="match_parent"
            android:layout_height="wrap_content"
            android:orientation="vertical"
            android:paddingHorizontal="20dp"
            android:paddingBottom="16dp"
            android:gravity="center">
            <ImageView
                android:layout_width="match_parent"
                android:layout_height="260dp"
                android:importantForAccessibility="no"
                android:src="@drawable/art_full_basket" />
            <TextView
                style="@style/Display"
                android:layout_marginTop="24dp"
                android:text="@string/app_name"
                android:textColor="@color/green"
                android:textSize="48sp" />
            <TextView
                style="@style/Body"
                android:layout_marginTop="8dp"
                android:gravity="center"
                android:text="@string/tagline"
                android:textSize="17sp" />
        </LinearLayout>
    </ScrollView>
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical"
        android:padding="20dp">
        <Button android:id="@+id/sign_in" style="@style/Primary" android:text="@string/sign_in" />
        <Button android:id="@+id/browse" style="@style/Secondary" android:text="@string/browse" />
    </LinearLayout>
</LinearLayout>
