<?xml version="1.0" encoding="utf-8"?>
<ImageButton
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/back"
    style="@style/Icon"
    android:contentDescription="@string/back"
    android:src="@drawable/ic_back" />
