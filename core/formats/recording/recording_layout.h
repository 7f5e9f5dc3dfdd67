#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What the reader and the writer of a `.snakegame` agree on.
namespace snake::recording_layout {

inline constexpr std::string_view kSignature = "snakegame";
inline constexpr std::string_view kMapLine = "[map]";
inline constexpr std::string_view kInputsLine = "[inputs]";
inline constexpr std::string_view kEndLine = "[end]";

/// Shows a change that playing the game would not, such as a wall far from the snake or another
/// mode's name. It leaves out the player, the date and the map's name, which anyone may correct.
[[nodiscard]] Hash checksumOf(const Recording& recording);

} // namespace snake::recording_layout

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

/// Each press is the ticks since the one before, a small letter for any snake but the first, and
/// the key: `3U0L12bD`.
[[nodiscard]] std::string writeInputs(std::span<const Press> presses);

/// Refuses a press by a snake that is not in the game, or after `lastTick`.
[[nodiscard]] Result<std::vector<Press>> readInputs(std::string_view text, int snakes,
                                                    Tick lastTick);

} // namespace snake
