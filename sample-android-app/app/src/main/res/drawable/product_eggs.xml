<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <path
        android:fillColor="#E0AC7E"
        android:pathData="M61,17C73,17 83,38 83,52C83,66 73,74 61,74S39,66 39,52C39,38 49,17 61,17z" />
    <path
        android:fillColor="#EBDCC6"
        android:pathData="M36,25C48,25 58,46 58,60C58,74 48,82 36,82S14,74 14,60C14,46 24,25 36,25z" />
    <path
        android:fillColor="#FFFDF8"
        android:pathData="M36,25C46,26 53,45 53,58C53,70 45,77 34,77S14,71 14,60C14,46 24,25 36,25z" />
    <path
        android:fillColor="#BF8555"
        android:pathData="M66.7,39a1.3,1.3 0 1 0 2.6,0a1.3,1.3 0 1 0 -2.6,0zM71.4,49a1.6,1.6 0 1 0 3.2,0a1.6,1.6 0 1 0 -3.2,0zM64.9,54a1.1,1.1 0 1 0 2.2,0a1.1,1.1 0 1 0 -2.2,0z" />
</vector>
