#pragma once

#include "core/model/enum_table.h"
#include "core/text/text.h"

namespace snake {

/// A snake that the player can be. The first six are those of the seats of a match, in their order.
enum class Skin : std::uint8_t {
    Emerald,
    Tiger,
    Ocean,
    Flamingo,
    Lemon,
    Violet,
    Ladybird,
    Galaxy,
    Rainbow,
    Dragon,
};

struct SkinType {
    std::string_view id; ///< In the settings.
    Message name;
    int stars = 0; ///< In the campaign, to earn it.
};

inline constexpr EnumTable<Skin, SkinType> kSkins({
    {Skin::Emerald, {"emerald", message("snake", "Emerald")}},
    {Skin::Tiger, {"tiger", message("snake", "Tiger")}},
    {Skin::Ocean, {"ocean", message("snake", "Ocean")}},
    {Skin::Flamingo, {"flamingo", message("snake", "Flamingo")}},
    {Skin::Lemon, {"lemon", message("snake", "Lemon")}},
    {Skin::Violet, {"violet", message("snake", "Violet")}},
    {Skin::Ladybird, {"ladybird", message("snake", "Ladybird"), 10}},
    {Skin::Galaxy, {"galaxy", message("snake", "Galaxy"), 30}},
    {Skin::Rainbow, {"rainbow", message("snake", "Rainbow"), 60}},
    {Skin::Dragon, {"dragon", message("snake", "Dragon"), 100}},
});

} // namespace snake
