#pragma once

#include "core/formats/pack/pack.h"

/// A chapter is a field of a pack's header, such as `chapter-9: Caves | Mind the dark.`
namespace snake {

/// The number of the chapter's first level. Nothing if `field` is no chapter.
[[nodiscard]] std::optional<int> firstLevelOf(const HeaderField& field);

/// `field` for a pack in which `count` more levels come first.
[[nodiscard]] HeaderField afterMoreLevels(HeaderField field, int count);

/// A level's place in a pack.
struct LevelSlot {
    std::size_t row = 0;
    /// The words of the chapter that the level opens. With none, it is in that of the level before.
    std::optional<std::string> chapter{};
};

[[nodiscard]] LevelSlot slotOf(const Pack& pack, std::size_t row);

// In each of these, every other level stays in its chapter. A chapter that loses its last level
// goes.
void insertLevel(Pack& pack, const LevelSlot& slot, Map level);
Map takeLevel(Pack& pack, std::size_t row);
/// Returns the level's new row.
std::size_t moveLevel(Pack& pack, std::size_t row, LevelSlot to);

} // namespace snake
