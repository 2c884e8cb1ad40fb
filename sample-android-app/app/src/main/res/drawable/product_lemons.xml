<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <group android:rotation="-24" android:pivotX="48" android:pivotY="48">
        <path
            android:fillColor="#EDB91F"
            android:pathData="M9,52Q10,47 16,45C22,22 74,22 80,45Q86,47 87,52Q86,57 80,59C74,83 22,83 16,59Q10,57 9,52z" />
        <path
            android:fillColor="#FBDA45"
            android:pathData="M9,52Q10,47 16,45C22,22 74,22 80,45Q85,47 86,50C70,74 30,76 9,52z" />
        <path
            android:strokeColor="#66FFFFFF"
            android:strokeWidth="4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M29,43q7,-7 17,-7" />
        <path android:fillColor="#4C9A57" android:pathData="M79,45C71,34 75,22 86,16C92,27 89,39 79,45z" />
    </group>
</vector>
