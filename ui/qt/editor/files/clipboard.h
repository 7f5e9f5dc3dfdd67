#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <variant>

namespace snake::qt {

class EditorDocument;

/// Puts the selection on the system clipboard as map text; if that is all or nothing, the whole map
/// with its header. Returns what to tell the player.
Text copyToClipboard(const EditorDocument& document);

/// A whole map, or a piece for a map of `size`. Text is a whole map if it has a header, if it is
/// a walled room with a start that came from elsewhere, or if its rows would cover every cell.
[[nodiscard]] Result<std::variant<Map, Tiles>> readClipboard(Size size);

} // namespace snake::qt
