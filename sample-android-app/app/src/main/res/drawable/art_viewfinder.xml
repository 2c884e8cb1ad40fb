<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="200dp"
    android:height="140dp"
    android:viewportWidth="200"
    android:viewportHeight="140">
    <path
        android:strokeColor="#FFFFFF"
        android:strokeWidth="4"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M4,32V14Q4,4 14,4H32M168,4H186Q196,4 196,14V32M196,108V126Q196,136 186,136H168M32,136H14Q4,136 4,126V108" />
    <path
        android:fillColor="#B3FFFFFF"
        android:pathData="M42,38h6v64h-6zM52,38h3v64h-3zM60,38h8v64h-8zM73,38h3v64h-3zM80,38h3v64h-3zM89,38h8v64h-8zM101,38h4v64h-4zM111,38h3v64h-3zM118,38h8v64h-8zM131,38h3v64h-3zM139,38h6v64h-6zM150,38h3v64h-3zM156,38h3v64h-3z" />
    <path
        android:strokeColor="#F7C548"
        android:strokeWidth="3"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M24,70H176" />
</vector>
