<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:strokeColor="@color/ink"
        android:strokeWidth="2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M2,3.5H5L7.5,15H18.5L21,7H6M8,19.5a1,1 0 1 0 2,0a1,1 0 1 0 -2,0zM16,19.5a1,1 0 1 0 2,0a1,1 0 1 0 -2,0z" />
</vector>
