<?xml version="1.0" encoding="utf-8"?>
<resources>
  <plurals name="apples">
    <item quantity="one">%d pomme</item>
    <item quantity="other">%d pommes</item>
  </plurals>
</resources>
