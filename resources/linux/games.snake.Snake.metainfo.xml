<?xml version="1.0" encoding="UTF-8"?>
<!-- The licences and the home page are for the project's owner to add. -->
<component type="desktop-application">
  <id>games.snake.Snake</id>
  <name>Snake</name>
  <name xml:lang="zh_CN">贪吃蛇</name>
  <summary>Eat, grow, and draw your own maps</summary>
  <summary xml:lang="zh_CN">吃食物、变长，还能自己画地图</summary>
  <description>
    <p>
      Steer a snake to its food without hitting a wall or yourself. Play in a window or in a
      terminal, alone, against bots, or with up to four people on one keyboard.
    </p>
    <p xml:lang="zh_CN">控制小蛇吃到食物，别撞墙，也别撞到自己。可以在窗口或终端里玩，单人、对战电脑，或最多四人同用一个键盘。</p>
    <p>It has a campaign, a daily challenge, a map editor, replays and an autopilot.</p>
    <p xml:lang="zh_CN">内含闯关、每日挑战、地图编辑器、录像回放和自动驾驶。</p>
  </description>
  <launchable type="desktop-id">snake-desktop.desktop</launchable>
  <provides>
    <binary>snake-desktop</binary>
    <binary>snake-console</binary>
    <binary>snake-cli</binary>
    <mediatype>text/x-snakemap</mediatype>
    <mediatype>text/x-snakepack</mediatype>
    <mediatype>text/x-snakegame</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
