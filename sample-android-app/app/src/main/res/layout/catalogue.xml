<?xml version="1.0" encoding="utf-8"?>
<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical"
    android:fitsSystemWindows="true">
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="76dp"
        android:gravity="center_vertical"
        android:paddingStart="20dp"
        android:paddingEnd="8dp">
        <LinearLayout
            android:layout_width="0dp"
            android:layout_height="wrap_content"
            android:orientation="vertical"
            android:layout_weight="1">
            <TextView android:id="@+id/greeting" style="@style/Title" />
            <TextView style="@style/Caption" android:text="@string/delivery_promise" />
        </LinearLayout>
        <include layout="@layout/shortcuts" />
    </LinearLayout>
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:gravity="center_vertical"
        android:paddingHorizontal="20dp">
        <EditText
            android:id="@+id/search"
            style="@style/Field"
            android:layout_width="0dp"
            android:layout_height="48dp"
            android:layout_marginTop="0dp"
            android:layout_weight="1"
            android:drawablePadding="10dp"
            android:drawableStart="@drawable/ic_search"
            android:hint="@string/search"
            android:imeOptions="actionSearch"
            android:importantForAutofill="no"
            android:inputType="text" />
        <ImageButton
            android:id="@+id/scan"
            style="@style/Icon"
            android:layout_marginStart="8dp"
            android:background="@drawable/bg_field"
            android:contentDescription="@string/scan"
            android:src="@drawable/ic_scan" />
    </LinearLayout>
    <HorizontalScrollView
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:layout_marginTop="12dp"
        android:scrollbars="none">
        <RadioGroup
            android:id="@+id/aisles"
            android:layout_width="wrap_content"
            android:layout_height="wrap_content"
            android:checkedButton="@id/all"
            android:orientation="horizontal"
            android:paddingStart="20dp"
            android:paddingEnd="14dp">
            <RadioButton android:id="@+id/all" style="@style/Chip" android:text="@string/all" />
            <RadioButton android:id="@+id/produce" style="@style/Chip" android:text="@string/produce" />
            <RadioButton android:id="@+id/bakery" style="@style/Chip" android:text="@string/bakery" />
            <RadioButton android:id="@+id/dairy" style="@style/Chip" android:text="@string/dairy" />
        </RadioGroup>
    </HorizontalScrollView>
    <TextView
        android:id="@+id/product_count"
        style="@style/Caption"
        android:layout_marginHorizontal="20dp"
        android:layout_marginTop="12dp"
        android:layout_marginBottom="8dp" />
    <GridView
        android:id="@+id/products"
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="1"
        android:clipToPadding="false"
        android:horizontalSpacing="12dp"
        android:listSelector="@android:color/transparent"
        android:numColumns="2"
        android:paddingHorizontal="20dp"
        android:paddingBottom="20dp"
        android:scrollbarStyle="outsideOverlay"
        android:verticalSpacing="12dp" />
</LinearLayout>
