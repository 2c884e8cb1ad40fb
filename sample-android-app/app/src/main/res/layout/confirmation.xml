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
                android:layout_width="160dp"
                android:layout_height="160dp"
                android:importantForAccessibility="no"
                android:src="@drawable/art_done" />
            <TextView
                style="@style/Display"
                android:layout_marginTop="24dp"
                android:gravity="center"
                android:text="@string/thanks" />
            <LinearLayout
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:orientation="vertical"
                android:layout_marginTop="28dp"
                android:background="@drawable/bg_panel"
                android:padding="20dp">
                <TextView android:id="@+id/receipt" style="@style/Name" />
                <TextView android:id="@+id/destination" style="@style/Body" android:layout_marginTop="4dp" />
                <TextView
                    android:id="@+id/sending"
                    style="@style/Label"
                    android:layout_marginTop="14dp"
                    android:textColor="@color/green" />
            </LinearLayout>
            <TextView android:id="@+id/payment_error" style="@style/Error" />
        </LinearLayout>
    </ScrollView>
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical"
        android:padding="20dp">
        <Button android:id="@+id/keep_shopping" style="@style/Primary" android:text="@string/keep_shopping" />
    </LinearLayout>
</LinearLayout>
