<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:translateX="21" android:translateY="20" android:scaleX="0.69" android:scaleY="0.69">
        <path
            android:fillColor="#C9371F"
            android:pathData="M48,29C28,19 13,34 14,53C15,72 31,82 48,82C65,82 81,72 82,53C83,34 68,19 48,29z" />
        <path
            android:fillColor="#EA5236"
            android:pathData="M46,29C28,20 13,34 14,53C15,68 28,77 43,77C60,77 75,67 76,50C77,33 64,21 46,29z" />
        <path
            android:strokeColor="#66FFFFFF"
            android:strokeWidth="4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M23,52q0,-10 7,-15" />
        <path
            android:fillColor="#4C9A57"
            android:pathData="M48,25L33,20l6,8L27,35l15,-1l4,11l6,-11l15,3l-9,-9l6,-8z" />
        <path
            android:strokeColor="#2F7443"
            android:strokeWidth="4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M48,28q-1,-8 4,-13" />
    </group>
</vector>
