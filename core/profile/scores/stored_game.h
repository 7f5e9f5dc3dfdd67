#pragma once

#include "core/formats/recording/recording_format.h"

#include <compare>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace snake {

class Notices;

/// A game in the data folder. To watch, race or export it, pass `file` to loadRecording().
struct StoredGame : RecordingSummary {
    std::filesystem::path file;

    friend bool operator==(const StoredGame&, const StoredGame&) = default;
};

/// What a game ranks by in its table. The better game has the greater key.
struct SortKey {
    enum class Unit : std::uint8_t {
        Score,
        Foods, ///< Of a level that was not passed.
        Moves, ///< Of one that was.
        Time,  ///< Of a sprint, in milliseconds.
    };

    Unit unit = Unit::Score;
    std::int64_t amount = 0;

    friend bool operator==(SortKey, SortKey) = default;
    friend std::strong_ordering operator<=>(SortKey a, SortKey b);
};

[[nodiscard]] SortKey sortKeyOf(const RecordingSummary& game);

/// For a narrow column: "120", "48 moves", "Failed" or "0:31.22".
[[nodiscard]] Text shortResultOf(SortKey key);

/// The same in words: "Score 120", "48 moves", or "0:31.22".
[[nodiscard]] Text resultOf(const RecordingSummary& game);

/// The `.snakegame` files in a folder.
[[nodiscard]] std::vector<std::filesystem::path> recordingsIn(const std::filesystem::path& folder);

/// The same. A folder that cannot be read is named in a notice.
[[nodiscard]] std::vector<std::filesystem::path> recordingsIn(const std::filesystem::path& folder,
                                                              Notices& notices);

/// Why `folder` cannot be read, if so. A folder that is missing is merely empty.
[[nodiscard]] std::optional<Text> folderError(const std::filesystem::path& folder);

/// Saves a recording in the data folder, making its own folder if need be.
[[nodiscard]] Result<> storeRecording(const std::filesystem::path& file, const Recording& game);

struct LoadedGame {
    std::string bytes;
    Recording game;
};

/// Loads a recording of the data folder, or else tells the player why not. A damaged file is set
/// aside. One that this build does not understand, or that may still be arriving, stays where it
/// is.
[[nodiscard]] std::optional<LoadedGame> loadWithBytes(const std::filesystem::path& file,
                                                      Notices& notices);
[[nodiscard]] std::optional<Recording> loadOrSetAside(const std::filesystem::path& file,
                                                      Notices& notices);

/// Reads recordings for a list. It moves nothing, so it leaves a damaged file for loadOrSetAside()
/// to name, and it does not replay a file that is just as this build would write it.
class RecordingPeeker {
public:
    explicit RecordingPeeker(Notices& notices) : m_notices(notices) {}

    /// Always reads the file, but parses it only if its bytes are not those of the last time.
    [[nodiscard]] std::optional<Recording> peek(const std::filesystem::path& file);

private:
    Notices& m_notices;
    std::map<std::filesystem::path, LoadedGame> m_parsed;
};

} // namespace snake
