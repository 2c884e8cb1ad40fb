<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="280dp"
    android:height="240dp"
    android:viewportWidth="280"
    android:viewportHeight="240">
    <path android:fillColor="#E6EFD9" android:pathData="M28,122a112,112 0 1 0 224,0a112,112 0 1 0 -224,0z" />
    <path android:fillColor="#1A1F4D3A" android:pathData="M64,204a76,7 0 1 0 152,0a76,7 0 1 0 -152,0z" />
    <group android:translateX="0" android:translateY="-24">
        <path
            android:strokeColor="#9A5E28"
            android:strokeWidth="8"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M86,150C86,62 194,62 194,150" />
        <path android:fillColor="#B9783A" android:pathData="M62,152H218L203,218Q201,226 192,226H88Q79,226 77,218z" />
        <path
            android:strokeColor="#9A5E28"
            android:strokeWidth="3"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M72,177H208M77,201H203M98,160l6,62M126,160l2,62M154,160l-2,62M182,160l-6,62" />
        <path
            android:strokeColor="#D99A55"
            android:strokeWidth="16"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M62,152H218" />
    </group>
</vector>
