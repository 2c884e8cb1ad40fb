<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Marche" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/cream</item>
        <item name="android:statusBarColor">@color/cream</item>
        <item name="android:windowLightStatusBar">true</item>
        <item name="android:colorPrimary">@color/green</item>
        <item name="android:colorAccent">@color/green</item>
        <item name="android:alertDialogTheme">@style/Dialog</item>
        <item name="android:popupMenuStyle">@style/Menu</item>
    </style>

    <style name="Menu" parent="android:Widget.Material.Light.PopupMenu">
        <item name="android:popupBackground">@drawable/bg_panel</item>
    </style>

    <style name="Dialog" parent="android:Theme.Material.Light.Dialog.Alert">
        <item name="android:colorAccent">@color/green</item>
        <item name="android:windowBackground">@drawable/bg_dialog</item>
    </style>

    <style name="Body">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:textColor">@color/muted</item>
        <item name="android:textSize">15sp</item>
        <item name="android:lineSpacingMultiplier">1.15</item>
    </style>

    <style name="Caption" parent="Body">
        <item name="android:textSize">13sp</item>
    </style>

    <style name="Name" parent="Body">
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Label" parent="Name">
        <item name="android:textSize">14sp</item>
    </style>

    <style name="Price" parent="Name">
        <item name="android:textColor">@color/green</item>
        <item name="android:textStyle">bold</item>
    </style>

    <style name="Error" parent="Label">
        <item name="android:layout_marginTop">12dp</item>
        <item name="android:accessibilityLiveRegion">polite</item>
        <item name="android:textColor">@color/tomato</item>
        <item name="android:visibility">gone</item>
    </style>

    <style name="Title">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:fontFamily">serif</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:textSize">23sp</item>
        <item name="android:textStyle">bold</item>
    </style>

    <style name="Display" parent="Title">
        <item name="android:textSize">32sp</item>
    </style>

    <style name="Badge">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">18dp</item>
        <item name="android:layout_gravity">top|end</item>
        <item name="android:layout_margin">3dp</item>
        <item name="android:background">@drawable/bg_accent</item>
        <item name="android:gravity">center</item>
        <item name="android:minWidth">18dp</item>
        <item name="android:paddingHorizontal">4dp</item>
        <item name="android:textColor">@color/white</item>
        <item name="android:textSize">11dp</item>
        <item name="android:textStyle">bold</item>
    </style>

    <style name="Icon">
        <item name="android:layout_width">48dp</item>
        <item name="android:layout_height">48dp</item>
        <item name="android:background">?android:selectableItemBackgroundBorderless</item>
        <item name="android:scaleType">center</item>
    </style>

    <style name="Primary">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">56dp</item>
        <item name="android:layout_marginTop">12dp</item>
        <item name="android:background">@drawable/bg_primary</item>
        <item name="android:stateListAnimator">@null</item>
        <item name="android:textAllCaps">false</item>
        <item name="android:textColor">@color/white</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Secondary" parent="Primary">
        <item name="android:background">@drawable/bg_secondary</item>
        <item name="android:textColor">@color/green</item>
    </style>

    <style name="Field">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">56dp</item>
        <item name="android:layout_marginTop">8dp</item>
        <item name="android:background">@drawable/bg_field</item>
        <item name="android:paddingHorizontal">16dp</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:textColorHint">#8A918C</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Chip">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">38dp</item>
        <item name="android:layout_marginEnd">6dp</item>
        <item name="android:background">@drawable/bg_chip</item>
        <item name="android:button">@null</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:paddingHorizontal">13dp</item>
        <item name="android:textColor">@color/chip_text</item>
        <item name="android:textSize">13sp</item>
    </style>

    <style name="Choice">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">52dp</item>
        <item name="android:paddingStart">8dp</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:textSize">16sp</item>
    </style>
</resources>
