#pragma once

#include <cstdint>

namespace snake::qt {

/// Where a menu or a button can take the player.
enum class Destination : std::uint8_t {
    Home,
    Play,
    NewGame,
    Continue,
    Campaign,
    Daily,
    GhostRace,
    Autopilot,
    OpenFile,
    ConsoleEdition,
    Maps,
    MapEditor,
    HighScores,
    Statistics,
    Settings,
    HowToPlay,
    About,
    Quit,
};

} // namespace snake::qt
