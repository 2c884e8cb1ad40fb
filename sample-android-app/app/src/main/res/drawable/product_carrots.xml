<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="96dp"
    android:height="96dp"
    android:viewportWidth="96"
    android:viewportHeight="96">
    <group android:rotation="38" android:pivotX="48" android:pivotY="48">
        <path
            android:fillColor="#2F7443"
            android:pathData="M48,30C36,26 31,16 34,7C43,11 48,19 48,30zM48,30C60,26 65,16 62,7C53,11 48,19 48,30z" />
        <path android:fillColor="#4C9A57" android:pathData="M48,31C40,21 41,9 48,0C55,9 56,21 48,31z" />
        <path
            android:fillColor="#F58A2E"
            android:pathData="M34,37C34,24 62,24 62,37C62,55 55,80 50,92Q48,96 46,92C41,80 34,55 34,37z" />
        <path
            android:strokeColor="#D5691A"
            android:strokeWidth="2.5"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M36,44h9M51,55h8M41,66h7M48,78h4" />
    </group>
</vector>
