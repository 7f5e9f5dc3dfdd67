<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-snakemap">
    <comment>Snake map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-desktop"/>
    <glob pattern="*.snakemap"/>
    <magic><match type="string" offset="0:3" value="snakemap "/></magic>
  </mime-type>
  <mime-type type="text/x-snakepack">
    <comment>Snake level pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-desktop"/>
    <glob pattern="*.snakepack"/>
    <magic><match type="string" offset="0:3" value="snakepack "/></magic>
  </mime-type>
  <mime-type type="text/x-snakegame">
    <comment>Snake recording</comment>
    <sub-class-of type="text/plain"/>
    <icon name="snake-desktop"/>
    <glob pattern="*.snakegame"/>
    <magic><match type="string" offset="0:3" value="snakegame "/></magic>
  </mime-type>
</mime-info>
