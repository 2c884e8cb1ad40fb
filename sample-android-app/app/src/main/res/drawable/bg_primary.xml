<?xml version="1.0" encoding="utf-8"?>
<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="#44FFFFFF">
    <item>
        <shape>
            <solid android:color="@color/green" />
            <corners android:radius="28dp" />
        </shape>
    </item>
</ripple>
