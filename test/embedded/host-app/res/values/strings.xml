<?xml version="1.0" encoding="utf-8"?>
<resources>
  <plurals name="apples">
    <item quantity="one">%d apple</item>
    <item quantity="other">%d apples</item>
  </plurals>
  <string name="search">Search</string>
</resources>
