<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:fillColor="@color/ink"
        android:pathData="M10.1,5a1.9,1.9 0 1 0 3.8,0a1.9,1.9 0 1 0 -3.8,0zM10.1,12a1.9,1.9 0 1 0 3.8,0a1.9,1.9 0 1 0 -3.8,0zM10.1,19a1.9,1.9 0 1 0 3.8,0a1.9,1.9 0 1 0 -3.8,0z" />
</vector>
