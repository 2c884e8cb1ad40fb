<?xml version="1.0" encoding="utf-8"?>
<network-security-config>
    <!-- The back end is reached through a port that adb reverses to the developer's machine. -->
    <domain-config cleartextTrafficPermitted="true">
        <domain includeSubdomains="false">127.0.0.1</domain>
    </domain-config>
</network-security-config>
