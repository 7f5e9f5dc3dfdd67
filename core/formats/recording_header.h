#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

#include <string>
#include <string_view>

namespace snake {

/// The `key: value` lines of a `.snakegame`.
struct RecordingHeader {
    Recording recording; ///< With no map and no presses.
    Hash checksum{};
};

[[nodiscard]] std::string writeRecordingHeader(const Recording& recording, Hash checksum);

/// Every value that it returns is within the model's limits. `firstLine` is the number in the file
/// of the first line of `text`.
[[nodiscard]] Result<RecordingHeader> readRecordingHeader(std::string_view text, int firstLine,
                                                          int version);

/// Whether the lines are well formed, but have a key or a value that this build does not know.
[[nodiscard]] bool hasUnknownFields(std::string_view text, int version);

} // namespace snake
