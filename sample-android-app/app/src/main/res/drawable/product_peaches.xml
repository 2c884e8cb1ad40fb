<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path
        android:fillColor="#F2784F"
        android:pathData="M48,29C30,20 16,35 17,53C18,71 35,81 48,84C61,81 78,71 79,53C80,35 66,20 48,29z" />
    <path
        android:fillColor="#FDAB6B"
        android:pathData="M48,29C30,20 16,35 17,53C18,71 35,81 48,84C61,69 62,43 48,29z" />
    <path
        android:strokeColor="#66FFFFFF"
        android:strokeWidth="4"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M26,53q0,-9 6,-15" />
    <path android:fillColor="#4C9A57" android:pathData="M49,26C51,14 63,9 75,13C71,24 60,29 49,26z" />
    <path
        android:strokeColor="#7A4B2A"
        android:strokeWidth="3.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M48,29q0,-7 -4,-12" />
</vector>
