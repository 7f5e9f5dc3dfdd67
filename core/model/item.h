#pragma once

#include "core/model/enum_table.h"
#include "core/model/snake.h"

namespace snake {

/// How many different marks items may have.
inline constexpr int kItemMarks = 6;

/// Something that lies on a cell of the floor. A cell holds one at most.
struct Item {
    enum class Kind : std::uint8_t {
        Food,
        ExtraPoints,
        SlowDown,
        Shrink,
        Poison,
        Key,        ///< Its partner is the food that it unlocks.
        LockedFood, ///< Its partner, if it has one, is the other food of its pair.
        WarpFood,   ///< Its partner is the other food of its pair.
    };

    Kind kind = Kind::Food;
    Cell cell;
    int ticksLeft = 0;           ///< Ticks in which it can still be taken.
    int lifetime = 0;            ///< 0 for an item that stays.
    std::optional<Cell> partner; ///< Of an item that goes with another, as a key does with a lock.
    int mark = 0; ///< From 1 to kItemMarks, and the same on items that go together; else 0.

    friend bool operator==(const Item&, const Item&) = default;
};

enum class ItemRole : std::uint8_t {
    Food,  ///< In Position::food(): bots make for it, and eating it makes a snake grow.
    Bonus, ///< Laid by Position::setBonus(), one at a time.
    Other,
};

/// What the rules, the bots and the text formats know of a kind of item.
struct ItemType {
    std::string_view id; ///< In JSON.
    char symbol;         ///< In a board drawn as text.
    ItemRole role;
    std::optional<Cause> kills; ///< A snake that runs into it.
};

inline constexpr EnumTable<Item::Kind, ItemType> kItemTypes({
    {Item::Kind::Food, {"food", '*', ItemRole::Food}},
    {Item::Kind::ExtraPoints, {"points", '$', ItemRole::Bonus}},
    {Item::Kind::SlowDown, {"slow", '$', ItemRole::Bonus}},
    {Item::Kind::Shrink, {"shrink", '$', ItemRole::Bonus}},
    {Item::Kind::Poison, {"poison", '!', ItemRole::Other, Cause::Poison}},
    {Item::Kind::Key, {"key", '?', ItemRole::Other}},
    {Item::Kind::LockedFood, {"locked", '%', ItemRole::Food, Cause::Wall}},
    {Item::Kind::WarpFood, {"warp", '*', ItemRole::Food}},
});

/// The items that arcade offers. Stored games depend on their order.
inline constexpr std::array kBonusKinds{Item::Kind::ExtraPoints, Item::Kind::SlowDown,
                                        Item::Kind::Shrink};

/// The place of a bonus in kBonusKinds.
[[nodiscard]] constexpr std::size_t bonusIndexOf(Item::Kind kind)
{
    return static_cast<std::size_t>(std::ranges::find(kBonusKinds, kind) - kBonusKinds.begin());
}

} // namespace snake
