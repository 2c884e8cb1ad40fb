<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M39,18H57V26C57,32 66,35 66,45V80Q66,86 60,86H36Q30,86 30,80V45C30,35 39,32 39,26z" />
    <path android:fillColor="#5B9BD5" android:pathData="M30,52H66V73H30zM40,10H56Q59,10 59,13V19H37V13Q37,10 40,10z" />
    <path android:fillColor="#FFFFFF" android:pathData="M48,55C51,59 53,62 53,65a5,5 0 0 1 -10,0C43,62 45,59 48,55z" />
</vector>
