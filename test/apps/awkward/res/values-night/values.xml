<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Awkward" parent="android:Theme.Material" />
  <string name="theme">sombre</string>
</resources>
