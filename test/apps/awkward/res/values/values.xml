<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Awkward" parent="android:Theme.Material.Light.DarkActionBar" />
  <string name="theme">clair</string>
  <string name="greeting">Hello</string>
  <id name="status" />
  <id name="first_name" />
  <id name="last_name" />
  <id name="message" />
  <id name="city" />
  <id name="lossy" />
  <id name="lossy_once" />
  <id name="short_code" />
  <id name="phone" />
  <id name="title" />
  <id name="note" />
  <id name="search" />
  <id name="counter" />
  <id name="user" />
  <id name="password" />
  <id name="volume" />
  <id name="country" />
</resources>
