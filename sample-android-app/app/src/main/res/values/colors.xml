<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="cream">#FBF7EF</color>
    <color name="white">#FFFFFF</color>
    <color name="ink">#1E2A23</color>
    <color name="muted">#66706A</color>
    <color name="line">#E9E2D3</color>
    <color name="green">#1F4D3A</color>
    <color name="tomato">#D1432A</color>
    <color name="butter">#FFE08A</color>
</resources>
