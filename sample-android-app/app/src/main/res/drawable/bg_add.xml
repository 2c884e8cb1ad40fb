<?xml version="1.0" encoding="utf-8"?>
<inset xmlns:android="http://schemas.android.com/apk/res/android" android:inset="6dp">
    <ripple android:color="#44FFFFFF">
        <item>
            <shape>
                <solid android:color="@color/green" />
                <corners android:radius="18dp" />
            </shape>
        </item>
    </ripple>
</inset>
