#pragma once

#include "ui/qt/theme/theme.h"

#include <optional>

namespace snake::qt {

/// A snake or a fruit that the settings offer.
template <typename Value>
struct OutfitOption {
    Value value;
    std::string_view id; ///< In the settings.
    Message name;
};

template <typename Value>
using OutfitOptions = std::array<OutfitOption<Value>, 6>;

/// The snakes are those of the six seats, so every theme has colours for them.
inline constexpr OutfitOptions<SnakeId> kSnakeOptions{{
    {SnakeId{0}, "emerald", message("snake", "Emerald")},
    {SnakeId{1}, "tiger", message("snake", "Tiger")},
    {SnakeId{2}, "ocean", message("snake", "Ocean")},
    {SnakeId{3}, "flamingo", message("snake", "Flamingo")},
    {SnakeId{4}, "lemon", message("snake", "Lemon")},
    {SnakeId{5}, "violet", message("snake", "Violet")},
}};

inline constexpr OutfitOptions<Fruit> kFruitOptions{{
    {Fruit::Apple, kFruitIds[Fruit::Apple], message("fruit", "Apple")},
    {Fruit::Cherries, kFruitIds[Fruit::Cherries], message("fruit", "Cherries")},
    {Fruit::Orange, kFruitIds[Fruit::Orange], message("fruit", "Orange")},
    {Fruit::Strawberry, kFruitIds[Fruit::Strawberry], message("fruit", "Strawberry")},
    {Fruit::Grapes, kFruitIds[Fruit::Grapes], message("fruit", "Grapes")},
    {Fruit::Watermelon, kFruitIds[Fruit::Watermelon], message("fruit", "Watermelon")},
}};

/// The snake and the fruit that the player has picked.
struct Outfit {
    SnakeId snake = kFirstSnake; ///< The seat whose colours and pattern the player wears.
    std::optional<Fruit> fruit;  ///< Otherwise each world has its own food.

    friend auto operator<=>(const Outfit&, const Outfit&) = default;
};

/// An id that is empty or unknown gives the default.
[[nodiscard]] Outfit outfitWithIds(std::string_view snake, std::string_view fruit);

/// One of themes(), with the board of a campaign `world`, counted from 0, and with `outfit` put on.
/// The same arguments give the same object, which lasts as long as the program.
[[nodiscard]] const Theme& dressedTheme(const Theme& theme, std::optional<std::size_t> world,
                                        Outfit outfit);

} // namespace snake::qt
