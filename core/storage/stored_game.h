#pragma once

#include "core/formats/recording_reader.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace snake {

class Notices;

/// A game in the data folder. To watch, race or export it, pass `file` to loadRecording().
struct StoredGame : RecordingSummary {
    std::filesystem::path file;

    friend bool operator==(const StoredGame&, const StoredGame&) = default;
};

/// The `.snakegame` files in a folder.
[[nodiscard]] std::vector<std::filesystem::path> recordingsIn(const std::filesystem::path& folder);

/// Saves a recording in the data folder, making its own folder if need be.
[[nodiscard]] Result<> storeRecording(const std::filesystem::path& file, const Recording& game);

/// Loads a recording of the data folder, or else tells the player why not. A damaged file is set
/// aside; one that a later version wrote stays; one that is gone needs no word.
[[nodiscard]] std::optional<Recording> loadOrSetAside(const std::filesystem::path& file,
                                                      Notices& notices);

} // namespace snake
