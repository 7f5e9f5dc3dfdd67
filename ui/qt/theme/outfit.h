#pragma once

#include "core/profile/skins.h"
#include "ui/qt/theme/theme.h"

#include <optional>

namespace snake::qt {

/// A fruit that the player can pick.
struct FruitOption {
    Fruit fruit;
    Message name;
};

inline constexpr std::array<FruitOption, 6> kFruitOptions{{
    {Fruit::Apple, message("fruit", "Apple")},
    {Fruit::Cherries, message("fruit", "Cherries")},
    {Fruit::Orange, message("fruit", "Orange")},
    {Fruit::Strawberry, message("fruit", "Strawberry")},
    {Fruit::Grapes, message("fruit", "Grapes")},
    {Fruit::Watermelon, message("fruit", "Watermelon")},
}};

/// The snake and the fruit that the player has picked.
struct Outfit {
    Skin snake = Skin::Emerald;
    std::optional<Fruit> fruit; ///< Otherwise each world has its own food.

    friend auto operator<=>(const Outfit&, const Outfit&) = default;
};

/// An id that is empty or unknown gives the default.
[[nodiscard]] Outfit outfitWithIds(std::string_view snake, std::string_view fruit);

/// One of themes(), with the board of a campaign `world`, counted from 0, and with `outfit` put on.
/// The same arguments give the same object, which lasts as long as the program.
[[nodiscard]] const Theme& dressedTheme(const Theme& theme, std::optional<std::size_t> world,
                                        Outfit outfit);

} // namespace snake::qt
