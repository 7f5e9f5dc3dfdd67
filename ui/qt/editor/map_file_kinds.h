#pragma once

#include "ui/qt/common/prompts.h"

namespace snake::qt {

/// For the dialogs that choose a map's file.
[[nodiscard]] FileKind readableMapFiles();
[[nodiscard]] FileKind writableMapFiles();

/// A safe file name for a map, in the player's documents folder.
[[nodiscard]] std::filesystem::path suggestedFileFor(const Text& mapName);

} // namespace snake::qt
