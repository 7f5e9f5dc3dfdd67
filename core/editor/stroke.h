#pragma once

#include "core/editor/area.h"
#include "core/editor/mirror.h"
#include "core/editor/shapes.h"

#include <expected>

namespace snake::editor {

enum class Tool : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,   ///< Floor becomes wall, and anything else floor.
    Start,  ///< A drag aims it, and a click on one turns it. A map's only start is moved.
    Portal, ///< A click for each end, or a drag from one to the other.
    Food,
    Select,
    Piece, ///< Arrows follow a drag. A map's only exit is moved.
};

/// With More, a rectangle or an ellipse is solid, a start or an exit is added to the only one, and
/// a selection that is dragged leaves a copy behind.
enum class Variant : std::uint8_t { Plain, More };

/// One press, drag and release of a tool.
struct Stroke {
    Tool tool = Tool::Brush;
    Variant variant = Variant::Plain;
    Mirror mirror = Mirror::Off;
    Heading heading = Heading::Right; ///< Of a start that is not aimed by dragging.
    Cells points;                     ///< Where the pointer has been, on the map or off it.
    Tile piece = Tile::box();
};

/// Why a stroke does nothing.
enum class Refusal : std::uint8_t { TooManyStarts, TooManyPortals };

/// The tiles after `stroke`, which has at least one point. Drawing and its preview both come from
/// here, so they cannot disagree.
[[nodiscard]] std::expected<Tiles, Refusal> drawn(const Tiles& tiles, const Stroke& stroke);

/// Repeats what is drawn in `area` as `mirror` would have, wherever the image falls on floor. A
/// pair of portals gives a new pair, and a lone one pairs with its image.
[[nodiscard]] std::expected<Tiles, Refusal> mirrored(const Tiles& tiles, Area area, Mirror mirror);

} // namespace snake::editor
