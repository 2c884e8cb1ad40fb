<?xml version="1.0" encoding="utf-8"?>
<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="280dp"
    android:height="240dp"
    android:viewportWidth="280"
    android:viewportHeight="240">
    <path android:fillColor="#E6EFD9" android:pathData="M28,122a112,112 0 1 0 224,0a112,112 0 1 0 -224,0z" />
    <path
        android:fillColor="#F7C548"
        android:pathData="M28,62a6,6 0 1 0 12,0a6,6 0 1 0 -12,0zM248,176a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z" />
    <path android:fillColor="#EA5236" android:pathData="M241,52a5,5 0 1 0 10,0a5,5 0 1 0 -10,0z" />
    <path android:fillColor="#9CCB4E" android:pathData="M18,160a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z" />
    <path android:fillColor="#1A1F4D3A" android:pathData="M64,228a76,7 0 1 0 152,0a76,7 0 1 0 -152,0z" />
    <group android:translateX="88" android:translateY="18" android:scaleX="1.55" android:scaleY="1.55">
        <group android:rotation="-28" android:pivotX="48" android:pivotY="48">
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
        </group>
    </group>
    <group android:translateX="146" android:translateY="62" android:scaleX="1.08" android:scaleY="1.08">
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
    </group>
    <group android:translateX="38" android:translateY="54" android:scaleX="1.25" android:scaleY="1.25">
        <group android:rotation="-12" android:pivotX="48" android:pivotY="48">
            <path
                android:fillColor="#FFFFFF"
                android:pathData="M39,18H57V26C57,32 66,35 66,45V80Q66,86 60,86H36Q30,86 30,80V45C30,35 39,32 39,26z" />
            <path
                android:fillColor="#5B9BD5"
                android:pathData="M30,52H66V73H30zM40,10H56Q59,10 59,13V19H37V13Q37,10 40,10z" />
            <path
                android:fillColor="#FFFFFF"
                android:pathData="M48,55C51,59 53,62 53,65a5,5 0 0 1 -10,0C43,62 45,59 48,55z" />
        </group>
    </group>
    <group android:translateX="90" android:translateY="84" android:scaleX="0.8" android:scaleY="0.8">
        <path
            android:fillColor="#78AE3A"
            android:pathData="M48,31C33,20 16,31 17,51C18,69 32,87 48,81C64,87 78,69 79,51C80,31 63,20 48,31z" />
        <path
            android:fillColor="#9CCB4E"
            android:pathData="M48,31C33,20 16,31 17,51C18,66 28,80 41,78C58,80 71,65 72,48C73,30 60,23 48,31z" />
        <path
            android:strokeColor="#66FFFFFF"
            android:strokeWidth="4"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M26,52q-1,-10 6,-15" />
        <path
            android:strokeColor="#7A4B2A"
            android:strokeWidth="3.5"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:pathData="M48,33q0,-10 -5,-17" />
        <path android:fillColor="#2F7443" android:pathData="M49,23C50,13 59,8 69,10C67,20 59,25 49,23z" />
    </group>
    <group android:translateX="62" android:translateY="112" android:scaleX="0.62" android:scaleY="0.62">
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
    </group>
    <group android:translateX="134" android:translateY="100" android:scaleX="0.76" android:scaleY="0.76">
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
</vector>
