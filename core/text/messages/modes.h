#pragma once

#include "core/model/enum_table.h"
#include "core/model/setup.h"
#include "core/text/text.h"

#include <array>

namespace snake::msg {

struct ModeWords {
    Message name;
    Message description;
};

/// In the order of kModes.
inline constexpr std::array<ModeWords, kModes.size()> kModeWords{{
    {message("Classic"),
     message("Change gear as you go: the faster you are, the more each food is worth.")},
    {message("Dash"),
     message("Press the way you are going to dash at double speed; a turn ends it.")},
    {message("Arcade"),
     message("Speed up as you grow, eat quickly for a multiplier, and catch bonuses.")},
    {message("Timed"), message("Score as much as you can in two minutes.")},
    {message("Campaign"), message("Eat each level's goal, in few moves for three stars.")},
    {message("Versus"), message("Outlast friends and bots; the first to take three rounds wins.")},
    {message("Daily challenge"),
     message("One game a day, the same for everyone. Keep your streak going.")},
    {message("Practice"), message("Rewind any mistake and ask for hints; never ranked.")},
}};

inline constexpr EnumTable<Driver, Message> kDriverNames({
    {Driver::Person, message("Player")},
    {Driver::Autopilot, message("Autopilot")},
    {Driver::EasyBot, message("Easy bot")},
    {Driver::NormalBot, message("Normal bot")},
    {Driver::HardBot, message("Hard bot")},
});

} // namespace snake::msg
