<?xml version="1.0" encoding="UTF-8"?>
<!-- The licences and the home page are for the project's owner to add. -->
<component type="desktop-application">
  <id>games.snake.Snake</id>
  <name>Snake</name>
  <summary>Eat, grow, and draw your own maps</summary>
  <description>
    <p>Steer a snake to its food without hitting a wall or yourself. Play in a window or in a terminal, alone, against bots, or with up to four people on one keyboard.</p>
    <p>It has a campaign, sprints, eight twists, a daily challenge, replays, an autopilot, and an editor for maps and level packs.</p>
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
    <release version="1.2.0" date="2027-01-03"/>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
