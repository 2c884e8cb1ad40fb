<?xml version="1.0" encoding="utf-8"?>
<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="#331F4D3A">
    <item>
        <shape>
            <solid android:color="@color/cream" />
            <corners android:radius="28dp" />
            <stroke android:width="1dp" android:color="@color/green" />
        </shape>
    </item>
</ripple>
