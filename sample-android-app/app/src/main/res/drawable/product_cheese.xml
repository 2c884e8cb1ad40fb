<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path android:fillColor="#FFE08A" android:pathData="M10,48L58,21C72,24 82,32 86,43z" />
    <path android:fillColor="#F7C548" android:pathData="M10,48L86,43V73L10,78z" />
    <path android:fillColor="#C98434" android:pathData="M58,21l4,-2C76,22 86,31 90,43V71l-4,2V43C82,32 72,24 58,21z" />
    <path
        android:fillColor="#DFA52B"
        android:pathData="M22,62a5,5 0 1 0 10,0a5,5 0 1 0 -10,0zM45.5,67a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0 -7,0zM60,56a6,6 0 1 0 12,0a6,6 0 1 0 -12,0zM41.5,54a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0z" />
    <path
        android:fillColor="#F7C548"
        android:pathData="M52,35a6,2.6 0 1 0 12,0a6,2.6 0 1 0 -12,0zM37.5,40a3.5,1.6 0 1 0 7,0a3.5,1.6 0 1 0 -7,0z" />
</vector>
