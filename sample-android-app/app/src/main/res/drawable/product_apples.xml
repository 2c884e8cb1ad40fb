<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path
        android:fillColor="#78AE3A"
        android:pathData="M48,31C33,20 16,31 17,51C18,69 32,87 48,81C64,87 78,69 79,51C80,31 63,20 48,31z" />
    <path
        android:fillColor="#9CCB4E"
        android:pathData="M48,31C33,20 16,31 17,51C18,66 28,80 41,78C58,80 71,65 72,48C73,30 60,23 48,31z" />
    <path
        android:strokeColor="#66FFFFFF"
        android:strokeWidth="4"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M26,52q-1,-10 6,-15" />
    <path
        android:strokeColor="#7A4B2A"
        android:strokeWidth="3.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M48,33q0,-10 -5,-17" />
    <path android:fillColor="#2F7443" android:pathData="M49,23C50,13 59,8 69,10C67,20 59,25 49,23z" />
</vector>
