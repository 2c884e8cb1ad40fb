<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="160dp"
    android:height="160dp"
    android:viewportWidth="160"
    android:viewportHeight="160">
    <path android:fillColor="#E6EFD9" android:pathData="M8,80a72,72 0 1 0 144,0a72,72 0 1 0 -144,0z" />
    <path android:fillColor="@color/green" android:pathData="M32,80a48,48 0 1 0 96,0a48,48 0 1 0 -96,0z" />
    <path
        android:strokeColor="#FFFFFF"
        android:strokeWidth="8"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M59,81l14,15l28,-31" />
    <path
        android:fillColor="#F7C548"
        android:pathData="M9,28a5,5 0 1 0 10,0a5,5 0 1 0 -10,0zM148,124a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z" />
    <path android:fillColor="#EA5236" android:pathData="M140,22a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z" />
    <path android:fillColor="#9CCB4E" android:pathData="M6,128a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z" />
</vector>
