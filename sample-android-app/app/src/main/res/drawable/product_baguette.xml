<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <group android:rotation="-36" android:pivotX="48" android:pivotY="48">
        <path
            android:fillColor="#C98434"
            android:pathData="M2,49C2,39 16,36 48,36S94,39 94,49S80,61 48,61S2,59 2,49z" />
        <path
            android:fillColor="#E5A652"
            android:pathData="M2,48C3,39 16,36 48,36S93,39 94,48C88,54 72,55 48,55S8,54 2,48z" />
        <path
            android:strokeColor="#FCE7BB"
            android:strokeWidth="4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M17,49q5,-6 11,-7M34,49q5,-7 11,-8M51,49q5,-7 11,-8M68,49q5,-6 10,-7" />
    </group>
</vector>
