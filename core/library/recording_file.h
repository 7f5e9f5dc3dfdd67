#pragma once

#include "core/formats/recording/recording_format.h"

#include <filesystem>

namespace snake {

/// Whether a file is meant as a recording or results, and not as a map: by its extension or its
/// content.
[[nodiscard]] bool isRecordingFile(const std::filesystem::path& file);

/// Whether it holds the code of a friend's results on a pack.
[[nodiscard]] bool isResultsFile(const std::filesystem::path& file);

/// Reads a `.snakegame` from anywhere, and proves it by playing it. An error names the file.
[[nodiscard]] Result<Recording> loadRecording(const std::filesystem::path& file);

/// Writes atomically, over any file that is there. Refuses a game too long to be read again.
[[nodiscard]] Result<> saveRecording(const std::filesystem::path& file, const Recording& recording);

/// A name to offer in "Save as", such as `Ann-classic-120.snakegame`. UTF-8.
[[nodiscard]] std::string suggestedFileName(const RecordingSummary& game);

} // namespace snake
