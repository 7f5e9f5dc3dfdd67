#pragma once

#include "core/editor/area.h"
#include "core/editor/stroke.h"

namespace snake::editor {

/// Repeats what is drawn in `area` as `mirror` would have, wherever the image falls on floor. A
/// pair of portals gives a new pair, and a lone one pairs with its image.
[[nodiscard]] std::expected<Tiles, Refusal> mirrored(const Tiles& tiles, Area area, Mirror mirror);

} // namespace snake::editor
