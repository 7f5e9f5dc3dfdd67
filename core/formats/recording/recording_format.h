#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// Reading and writing a `.snakegame`; see docs/reference/formats.md. For files, see
/// core/library/recording_file.h.
namespace snake {

inline constexpr int kRecordingFormatVersion =
    3; ///< The latest. A game gets the lowest that holds it.
inline constexpr std::string_view kRecordingExtension = ".snakegame";

inline constexpr std::size_t kMaxRecordingBytes = std::size_t{8} * 1024 * 1024;
inline constexpr Tick kMaxRecordingTicks = 20'000'000; ///< 111 hours in the fastest gear.
inline constexpr int kMaxRecordingRounds = 1'000;

/// What the first lines of a recording say: enough for a row of a table.
struct RecordingSummary {
    Mode mode = Mode::Classic;
    Outcome outcome;
    std::string player; ///< As it was typed. Show it with nameOfPlayer().
    std::chrono::sys_seconds date{};
    int hints = 0;
    Pace pace = Pace::Gears;

    friend bool operator==(const RecordingSummary&, const RecordingSummary&) = default;
};

/// The text of a `.snakegame`, in UTF-8 with LF. It is the same on every platform.
[[nodiscard]] std::string writeRecording(const Recording& recording);

/// Reads a recording, however its text was saved, and plays it. Refuses one that is damaged, is
/// past a limit, or does not come out as it says. Game can play whatever this returns.
[[nodiscard]] Result<Recording> readRecording(std::string_view bytes);

/// As readRecording(), but takes the checksum and the outcome on trust.
[[nodiscard]] Result<Recording> readRecordingUnplayed(std::string_view bytes);

/// Reads neither the map nor the inputs, so is only for text just as writeRecording() gave it.
[[nodiscard]] Result<RecordingSummary> readRecordingSummary(std::string_view text);
[[nodiscard]] RecordingSummary summaryOf(const Recording& recording);

/// Whether `bytes` are meant as a recording, be it whole or not.
[[nodiscard]] bool looksLikeRecording(std::string_view bytes);

/// Names the limit for which `text`, which writeRecording() made of `recording`, would be refused.
[[nodiscard]] Result<> checkRecordingLimits(const Recording& recording, std::string_view text);

/// Names the limit that a recording of this size is past, if any.
[[nodiscard]] Result<> checkRecordingSize(std::size_t bytes, Tick ticks);

enum class RecordingFault : std::uint8_t {
    Damaged,
    CutShort, ///< Empty, or with no `[end]`. It may still be arriving.
    /// It may well be whole: it has a later version, or a key or a value that this build does not
    /// know, such as a new mode, or it is not Unicode.
    NotUnderstood,
};

/// Why `bytes`, which one of the functions above has refused, were refused. It plays nothing.
[[nodiscard]] RecordingFault recordingFaultOf(std::string_view bytes);

} // namespace snake
