#pragma once

#include "core/model/enum_table.h"
#include "core/model/twist.h"
#include "core/text/text.h"

namespace snake::msg {

inline constexpr Message kTwists = message("Twists");
inline constexpr Message kChosenTwists = message("Twists: %1");
inline constexpr Message kSurpriseMe = message("Surprise me");

struct TwistWords {
    Message name;
    Message description;
};

inline constexpr EnumTable<Twist, TwistWords> kTwistWords({
    {Twist::Peaceful,
     {message("twist", "Peaceful"), message("Nothing kills: cross yourself, and wait at a wall.")}},
    {Twist::Walls,
     {message("twist", "Walls"), message("A new wall rises with every other food you eat.")}},
    {Twist::Warp,
     {message("twist", "Warp"), message("Eat one food of a pair and come out at the other.")}},
    {Twist::Poison,
     {message("twist", "Poison"), message("Each food comes with a poisoned one that kills.")}},
    {Twist::Keys,
     {message("twist", "Keys"), message("Food is as solid as a wall until you take its key.")}},
    {Twist::Gaps,
     {message("twist", "Gaps"), message("Your body has gaps that your head can cross.")}},
    {Twist::Flip,
     {message("twist", "Flip"), message("Each food you eat swaps your head and your tail.")}},
    {Twist::Dark,
     {message("twist", "Dark"), message("You see only what is near your head or a food.")}},
});

} // namespace snake::msg
