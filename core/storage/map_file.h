#pragma once

#include "core/formats/map_reader.h"

#include <filesystem>

namespace snake {

/// Reads a map from anywhere. A file that cannot be read is an error with no place, and a map with
/// no name is named after its file.
[[nodiscard]] MapReading readMapFile(const std::filesystem::path& file);

/// Writes a clean `.snakemap` atomically, over any file that is there. Refuses a map that could
/// not be opened again. After a failure the old file is as it was.
[[nodiscard]] Result<> saveMapFile(const std::filesystem::path& file, const Map& map);

} // namespace snake
