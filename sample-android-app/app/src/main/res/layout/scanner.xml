<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical"
    android:fitsSystemWindows="true">
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="64dp"
        android:gravity="center_vertical"
        android:paddingHorizontal="8dp">
        <include layout="@layout/back_button" />
        <Space android:layout_width="0dp" android:layout_height="0dp" android:layout_weight="1" />
        <include layout="@layout/shortcuts" />
    </LinearLayout>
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
            android:paddingBottom="16dp">
            <TextView style="@style/Display" android:text="@string/scan" />
            <LinearLayout
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:orientation="vertical"
                android:layout_marginTop="16dp"
                android:background="@drawable/bg_promotion"
                android:gravity="center"
                android:padding="24dp">
                <ImageView
                    android:layout_width="170dp"
                    android:layout_height="119dp"
                    android:importantForAccessibility="no"
                    android:src="@drawable/art_viewfinder" />
                <TextView
                    android:id="@+id/camera_state"
                    style="@style/Name"
                    android:layout_marginTop="18dp"
                    android:text="@string/camera_waiting"
                    android:textColor="@color/white" />
                <TextView
                    android:id="@+id/camera_advice"
                    style="@style/Caption"
                    android:layout_marginTop="4dp"
                    android:gravity="center"
                    android:textColor="#D9FFFFFF" />
            </LinearLayout>
            <TextView
                style="@style/Label"
                android:layout_marginTop="20dp"
                android:labelFor="@id/code"
                android:text="@string/code" />
            <EditText
                android:id="@+id/code"
                style="@style/Field"
                android:hint="@string/code_hint"
                android:importantForAutofill="no"
                android:inputType="number" />
            <Button android:id="@+id/add" style="@style/Primary" android:text="@string/add_by_code" />
            <TextView
                android:id="@+id/outcome"
                style="@style/Body"
                android:layout_gravity="center_horizontal"
                android:layout_marginTop="14dp" />
        </LinearLayout>
    </ScrollView>
</LinearLayout>
