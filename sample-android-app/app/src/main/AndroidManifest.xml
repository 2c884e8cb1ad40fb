<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />

    <application
        android:allowBackup="false"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:networkSecurityConfig="@xml/network_security"
        android:theme="@style/Marche">
        <activity android:name=".WelcomeActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name=".BackendLinkActivity" android:exported="true">
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="marche" android:host="serveur" />
            </intent-filter>
        </activity>
        <activity android:name=".SignInActivity" android:windowSoftInputMode="stateHidden|adjustResize" />
        <activity android:name=".CatalogueActivity" android:windowSoftInputMode="stateHidden|adjustResize" />
        <activity android:name=".ScannerActivity" android:windowSoftInputMode="stateHidden|adjustResize" />
        <activity android:name=".CartActivity" />
        <activity android:name=".CheckoutActivity" android:windowSoftInputMode="stateHidden|adjustResize" />
        <activity android:name=".ConfirmationActivity" />
    </application>
</manifest>
