#pragma once

#include "core/editor/area.h"
#include "core/editor/mirror.h"
#include "core/model/map.h"

namespace snake::editor {

enum class Align : std::uint8_t { Begin, Middle, End };

/// The part of a map that stays put when it is resized.
struct Anchor {
    Align across = Align::Begin;
    Align down = Align::Begin;
};

/// Starts turn with the tiles, in this and in rotated().
[[nodiscard]] Tiles flipped(const Tiles& tiles, Reflection reflection);

/// A quarter turn clockwise.
[[nodiscard]] Tiles rotated(const Tiles& tiles);

/// New cells are floor. A map with a border keeps one, at its new edge.
[[nodiscard]] Tiles resized(const Tiles& tiles, Size size, Anchor anchor);

/// With the outermost ring all set to `tile`.
[[nodiscard]] Tiles withEdge(Tiles tiles, Tile tile);

/// Inside a new ring of wall, which undoes withoutBorder(). A side that is too long to grow has
/// its outermost cells walled instead.
[[nodiscard]] Tiles withBorder(const Tiles& tiles);

/// `area` lies on the map.
[[nodiscard]] Tiles cutOut(const Tiles& tiles, Area area);

/// With `piece` laid at `corner`. What overhangs is left out.
[[nodiscard]] Tiles overlaid(Tiles tiles, const Tiles& piece, Cell corner);

} // namespace snake::editor
