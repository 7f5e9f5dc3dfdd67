#pragma once

#include "core/model/geometry.h"
#include "core/text/text.h"

namespace snake::qt {

class EditorDocument;

/// Puts the selection on the system clipboard as map text; if that is all or nothing, the whole map
/// with its header. Returns what to tell the player.
Text copyToClipboard(const EditorDocument& document);

/// A map with a header takes the place of the one being edited. Bare rows are laid near `corner`.
[[nodiscard]] Result<> pasteFromClipboard(EditorDocument& document, Cell corner);

} // namespace snake::qt
