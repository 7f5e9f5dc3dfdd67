#pragma once

#include "core/formats/map_reader.h"

#include <filesystem>

namespace snake {

/// Reads a map from anywhere. A file that cannot be read is an error with no place, and a map with
/// no name is named after its file.
[[nodiscard]] MapReading readMapFile(const std::filesystem::path& file);

/// The name that readMapFile() would give, in a small part of the time: most rows are not parsed.
/// Nothing if the file holds no grid that can be read.
[[nodiscard]] std::optional<Text> readMapName(const std::filesystem::path& file);

/// Writes a clean `.snakemap` atomically, over any file that is there. Refuses a map that could
/// not be opened again. After a failure the old file is as it was.
[[nodiscard]] Result<> saveMapFile(const std::filesystem::path& file, const Map& map);

/// As saveMapFile(), but never over another file: returns false if the name is taken.
[[nodiscard]] Result<bool> createMapFile(const std::filesystem::path& file, const Map& map);

/// A safe file name for a map, with no folder.
[[nodiscard]] std::filesystem::path fileNameFor(std::string_view mapName);

/// Whether the file has lines that saving its own map over it would not write back: comments, what
/// was not understood, or another game's format. If so, ask before saving.
[[nodiscard]] bool losesTextIfSaved(const std::filesystem::path& file);

} // namespace snake
