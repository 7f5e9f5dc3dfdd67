#pragma once

#include "core/formats/recording_reader.h"

#include <filesystem>

namespace snake {

/// A game in the data folder. To watch, race or export it, pass `file` to loadRecording().
struct StoredGame : RecordingSummary {
    std::filesystem::path file;

    friend bool operator==(const StoredGame&, const StoredGame&) = default;
};

} // namespace snake
