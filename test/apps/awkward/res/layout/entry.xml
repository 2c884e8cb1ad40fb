<?xml version="1.0" encoding="utf-8"?>
<TextView xmlns:android="http://schemas.android.com/apk/res/android"
  android:layout_width="match_parent"
  android:layout_height="44dp"
  android:gravity="center_vertical"
  android:paddingStart="16dp"
  android:textSize="16sp" />
