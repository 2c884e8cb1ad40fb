<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path
        android:fillColor="#BE762B"
        android:pathData="M22,50C10,54 5,66 10,73C16,77 27,72 31,64zM74,50C86,54 91,66 86,73C80,77 69,72 65,64z" />
    <path
        android:fillColor="#D8943E"
        android:pathData="M37,32C26,32 15,42 15,51C18,61 28,69 38,67L44,62zM59,32C70,32 81,42 81,51C78,61 68,69 58,67L52,62z" />
    <path
        android:fillColor="#EDB25C"
        android:pathData="M32,33C37,23 59,23 64,33C64,45 60,59 56,65Q48,69 40,65C36,59 32,45 32,33z" />
    <path
        android:strokeColor="#66FFFFFF"
        android:strokeWidth="3"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M40,35q8,-4 16,0" />
</vector>
