#pragma once

#include "core/storage/level_records.h"
#include "core/storage/notices.h"
#include "core/storage/stored_game.h"

#include <chrono>
#include <map>
#include <optional>

namespace snake {

/// The campaign's share of Progress::levels().
struct CampaignProgress {
    std::map<int, int> starsByLevel; ///< Only the levels that have been passed.

    /// 0 to 3.
    [[nodiscard]] int stars(int level) const;
    [[nodiscard]] int totalStars() const;

    /// The first level that has not been passed, or else the last.
    [[nodiscard]] int nextLevel() const;
};

/// Stars and daily challenges. They are kept apart from the score tables, so deleting
/// scores never costs any, and importing a friend's game never earns any.
class Progress {
public:
    Progress(const std::filesystem::path& dataFolder, Notices& notices);

    /// Why the progress cannot be read, if so. The calls below then find none, and give a notice.
    [[nodiscard]] std::optional<Text> error() const;

    [[nodiscard]] CampaignProgress campaign() const;
    /// Of the levels of every pack, and of loose ones.
    [[nodiscard]] LevelRecords levels() const;

    /// How many days running the player has scored in the daily challenge, up to `today` or, while
    /// that is still to be played, the day before.
    [[nodiscard]] int dailyStreak(std::chrono::sys_days today) const;

    /// The player's best game in that day's challenge. Its file can be raced as a ghost.
    [[nodiscard]] std::optional<StoredGame> dailyBest(std::chrono::sys_days date) const;

    /// That game in one line, to share.
    [[nodiscard]] std::optional<Text> dailyShareLine(std::chrono::sys_days date) const;

    /// Takes note of a finished game, if it betters a level's moves or a day's score.
    [[nodiscard]] Result<> note(const Recording& game) const;

private:
    std::filesystem::path m_folder;
    Notices& m_notices;
};

} // namespace snake
