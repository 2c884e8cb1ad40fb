<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <uses-permission android:name="android.permission.VIBRATE" />
  <uses-permission android:name="android.permission.USE_BIOMETRIC" />
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />

  <instrumentation android:name=".Reader" android:targetPackage="dev.parcours.probe" />

  <application android:label="Sonde" android:networkSecurityConfig="@xml/network" android:theme="@android:style/Theme.Material.Light">
    <activity android:name=".MenuActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
    <activity android:name=".PlatformActivity" android:exported="true" />
    <activity android:name=".FilesActivity" android:exported="true" />
    <activity android:name=".NetworkActivity" android:exported="true" />
    <activity android:name=".OfflineActivity" android:exported="true" />
    <activity android:name=".LibrariesActivity" android:exported="true">
      <meta-data android:name="android.app.searchable" android:resource="@xml/searchable" />
    </activity>
    <activity android:name=".ProcessActivity" android:exported="true" />
    <activity android:name=".StackActivity" android:exported="true" />
    <activity android:name=".StackActivity$Top" android:exported="true" android:launchMode="singleTop" />
    <activity android:name=".StackActivity$Task" android:exported="true" android:launchMode="singleTask" />
    <service android:name=".Components$Worker" />
    <service android:name=".Chore" android:permission="android.permission.BIND_JOB_SERVICE" />
    <receiver android:name=".Components$Receiver" />
    <provider android:name=".Components$Provider" android:authorities="dev.parcours.probe" />
  </application>
</manifest>
