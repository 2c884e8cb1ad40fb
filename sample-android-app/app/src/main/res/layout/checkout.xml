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
            <TextView style="@style/Display" android:text="@string/checkout_title" />
            <TextView
                style="@style/Label"
                android:layout_marginTop="20dp"
                android:labelFor="@id/address"
                android:text="@string/address" />
            <EditText
                android:id="@+id/address"
                style="@style/Field"
                android:autofillHints="postalAddress"
                android:hint="@string/address_hint"
                android:inputType="textPostalAddress" />
            <TextView android:id="@+id/missing_address" style="@style/Error" />
            <TextView style="@style/Label" android:layout_marginTop="20dp" android:text="@string/slot" />
            <RadioGroup
                android:id="@+id/slots"
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:layout_marginTop="8dp"
                android:background="@drawable/bg_panel"
                android:checkedButton="@id/tonight"
                android:paddingHorizontal="12dp"
                android:paddingVertical="4dp">
                <RadioButton android:id="@+id/tonight" style="@style/Choice" android:text="@string/tonight" />
                <RadioButton android:id="@+id/tomorrow" style="@style/Choice" android:text="@string/tomorrow" />
            </RadioGroup>
            <Switch
                android:id="@+id/bags"
                style="@style/Choice"
                android:layout_height="60dp"
                android:layout_marginTop="16dp"
                android:background="@drawable/bg_panel"
                android:paddingHorizontal="18dp"
                android:text="@string/bags" />
        </LinearLayout>
    </ScrollView>
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical"
        android:background="@drawable/bg_sheet"
        android:elevation="12dp"
        android:padding="20dp">
        <LinearLayout
            android:layout_width="match_parent"
            android:layout_height="wrap_content"
            android:gravity="center_vertical">
            <TextView
                style="@style/Body"
                android:layout_width="0dp"
                android:layout_weight="1"
                android:labelFor="@id/total"
                android:text="@string/total"
                android:textSize="16sp" />
            <TextView android:id="@+id/total" style="@style/Title" />
        </LinearLayout>
        <Button android:id="@+id/pay" style="@style/Primary" android:text="@string/pay" />
    </LinearLayout>
</LinearLayout>
