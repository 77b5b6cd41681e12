<?xml version="1.0" encoding="utf-8"?>
<ArrayOfServerItem>
  <ServerItem>
    <id>11111111-1111-1111-1111-111111111111</id>
    <name>Salt &amp; Stone</name>
    <alias />
    <description>A quiet caf&#233; of a world.</description>
    <emu>ACE</emu>
    <connect_string>salt.example.test:9000</connect_string>
    <emu>ACE</emu>
    <default_rodat>Off</default_rodat>
  </ServerItem>
  <serverItem>
    <name>Old Harbour </name>
    <emu>GDL</emu>
    <server_host>harbour.example.test</server_host>
    <server_port>9050</server_port>
    <type>PvP</type>
    <DiscordUrl></DiscordUrl>
  </serverItem>
</ArrayOfServerItem>
