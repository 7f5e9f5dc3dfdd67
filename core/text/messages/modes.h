#pragma once

#include "core/model/enum_table.h"
#include "core/model/setup.h"
#include "core/text/icon.h"
#include "core/text/text.h"

#include <array>

namespace snake::msg {

struct ModeWords {
    Message name;
    Message description;
    Icon icon;
};

inline constexpr EnumTable<Mode, ModeWords> kModeWords({
    {Mode::Classic,
     {message("Classic"),
      message("Change gear as you go: the faster you are, the more each food is worth."),
      Icon::Snake}},
    {Mode::Dash,
     {message("Dash"),
      message("Press the direction you're heading to dash at double speed, until you turn."),
      Icon::Bolt}},
    {Mode::Arcade,
     {message("Arcade"),
      message("Speed up as you grow, eat quickly for a multiplier, and catch bonuses."),
      Icon::Gem}},
    {Mode::Timed,
     {message("Timed"), message("Score as much as you can in two minutes."), Icon::Hourglass}},
    {Mode::Campaign,
     {message("Campaign"),
      message("Forty levels in five worlds. The fewer moves you take, the more stars you earn."),
      Icon::Flag}},
    {Mode::Versus,
     {message("Versus"), message("Outlast friends and bots; the first to take three rounds wins."),
      Icon::Swords}},
    {Mode::Daily,
     {message("Daily challenge"),
      message("One game a day, the same for everyone. Keep your streak going."), Icon::Calendar}},
    {Mode::Practice,
     {message("Practice"), message("Rewind any mistake and ask for hints. Scores don't count."),
      Icon::Rewind}},
    {Mode::Sprint,
     {message("Sprint"), message("Race the clock to 25, 50, 100 or all the foods."),
      Icon::Stopwatch}},
});

inline constexpr EnumTable<ControllerKind, Message> kControllerNames({
    {ControllerKind::Person, message("Player")},
    {ControllerKind::Autopilot, message("Autopilot")},
    {ControllerKind::EasyBot, message("Easy bot")},
    {ControllerKind::NormalBot, message("Normal bot")},
    {ControllerKind::HardBot, message("Hard bot")},
});

} // namespace snake::msg
