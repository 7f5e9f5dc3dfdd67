#pragma once

#include "core/formats/pack/pack.h"

/// A chapter is a field of a pack's header, such as `chapter-9: Caves | Mind the dark.`
namespace snake {

/// The number of the chapter's first level. Nothing if `field` is no chapter.
[[nodiscard]] std::optional<int> firstLevelOf(const HeaderField& field);

/// `field` for a pack in which `count` more levels come first.
[[nodiscard]] HeaderField afterMoreLevels(HeaderField field, int count);

/// The level joins the chapter of the one before it, and the later chapters keep their levels.
void insertLevel(Pack& pack, std::size_t row, Map level);

} // namespace snake
