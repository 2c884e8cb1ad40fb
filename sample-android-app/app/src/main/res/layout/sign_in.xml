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
            <TextView style="@style/Display" android:layout_marginTop="8dp" android:text="@string/sign_in_title" />
            <TextView style="@style/Body" android:layout_marginTop="6dp" android:text="@string/sign_in_lead" />
            <TextView
                style="@style/Label"
                android:layout_marginTop="28dp"
                android:labelFor="@id/user"
                android:text="@string/user" />
            <EditText
                android:id="@+id/user"
                style="@style/Field"
                android:autofillHints="username"
                android:hint="@string/user_hint"
                android:inputType="text|textNoSuggestions" />
            <TextView
                style="@style/Label"
                android:layout_marginTop="20dp"
                android:labelFor="@id/password"
                android:text="@string/password" />
            <EditText
                android:id="@+id/password"
                style="@style/Field"
                android:autofillHints="password"
                android:inputType="textPassword" />
            <TextView android:id="@+id/refusal" style="@style/Error" />
            <Button
                android:id="@+id/submit"
                style="@style/Primary"
                android:layout_marginTop="24dp"
                android:text="@string/submit" />
            <Space android:layout_width="0dp" android:layout_height="24dp" android:layout_weight="1" />
            <LinearLayout
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:gravity="center_vertical"
                android:background="@drawable/bg_panel"
                android:padding="14dp">
                <ImageView
                    android:layout_width="56dp"
                    android:layout_height="56dp"
                    android:importantForAccessibility="no"
                    android:src="@drawable/product_croissant" />
                <LinearLayout
                    android:layout_width="match_parent"
                    android:layout_height="wrap_content"
                    android:orientation="vertical"
                    android:layout_marginStart="14dp">
                    <TextView style="@style/Name" android:text="@string/pitch_title" />
                    <TextView
                        style="@style/Caption"
                        android:layout_marginTop="2dp"
                        android:text="@string/pitch_detail" />
                </LinearLayout>
            </LinearLayout>
        </LinearLayout>
    </ScrollView>
</LinearLayout>
