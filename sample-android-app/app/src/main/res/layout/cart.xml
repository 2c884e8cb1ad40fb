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
    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical"
        android:paddingHorizontal="20dp"
        android:paddingBottom="16dp">
        <TextView style="@style/Display" android:text="@string/my_cart" />
        <TextView android:id="@+id/cart_count" style="@style/Body" android:layout_marginTop="2dp" />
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
            <LinearLayout
                android:id="@+id/lines"
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:orientation="vertical" />
            <TextView
                android:id="@+id/swipe_tip"
                style="@style/Caption"
                android:layout_gravity="center_horizontal"
                android:layout_marginTop="4dp"
                android:text="@string/swipe_tip" />
            <LinearLayout
                android:id="@+id/empty"
                android:layout_width="match_parent"
                android:layout_height="wrap_content"
                android:orientation="vertical"
                android:gravity="center_horizontal">
                <ImageView
                    android:layout_width="match_parent"
                    android:layout_height="190dp"
                    android:importantForAccessibility="no"
                    android:layout_marginTop="12dp"
                    android:src="@drawable/art_empty_basket" />
                <TextView style="@style/Title" android:layout_marginTop="16dp" android:text="@string/empty_title" />
                <TextView style="@style/Body" android:layout_marginTop="4dp" android:text="@string/empty_lead" />
                <LinearLayout
                    android:id="@+id/promotion_card"
                    android:layout_width="match_parent"
                    android:layout_height="wrap_content"
                    android:gravity="center_vertical"
                    android:layout_marginTop="36dp"
                    android:background="@drawable/bg_promotion"
                    android:focusable="true"
                    android:padding="20dp">
                    <LinearLayout
                        android:layout_width="0dp"
                        android:layout_height="wrap_content"
                        android:orientation="vertical"
                        android:layout_weight="1">
                        <TextView
                            style="@style/Label"
                            android:text="@string/promotion_kind"
                            android:textColor="@color/butter" />
                        <TextView
                            style="@style/Title"
                            android:layout_marginTop="4dp"
                            android:text="@string/promotion_title"
                            android:textColor="@color/white"
                            android:textSize="21sp" />
                        <TextView
                            style="@style/Caption"
                            android:layout_marginTop="4dp"
                            android:text="@string/promotion_detail"
                            android:textColor="#D9FFFFFF" />
                    </LinearLayout>
                    <ImageView
                        android:layout_width="76dp"
                        android:layout_height="76dp"
                        android:importantForAccessibility="no"
                        android:src="@drawable/product_peaches" />
                </LinearLayout>
            </LinearLayout>
        </LinearLayout>
    </ScrollView>
    <LinearLayout
        android:id="@+id/summary"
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
        <Button android:id="@+id/order" style="@style/Primary" android:text="@string/order" />
    </LinearLayout>
</LinearLayout>
