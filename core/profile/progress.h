#pragma once

#include "core/library/map_catalogue.h"
#include "core/profile/notices.h"
#include "core/profile/scores/stored_game.h"
#include "core/session/daily.h"

#include <chrono>
#include <map>
#include <optional>

namespace snake {

/// The player's best on every level, as it stood when Progress::levels() was called.
class LevelRecords {
public:
    [[nodiscard]] LevelRecord of(const Map& level) const
    {
        return of(levelKeyOf(level), level.info);
    }
    [[nodiscard]] LevelRecord of(const MapSummary& level) const
    {
        return of(level.key, level.info);
    }

    /// In those of its levels that have been read.
    [[nodiscard]] int starsIn(const LevelList& pack) const;
    /// The first level with a goal that has not been passed, or else the last.
    [[nodiscard]] int nextLevelIn(LevelList& pack) const;

    /// The recording of the pass with the fewest moves.
    [[nodiscard]] std::optional<std::filesystem::path> bestPassOf(LevelKey level) const;

private:
    friend class Progress;

    [[nodiscard]] LevelRecord of(LevelKey key, const MapInfo& level) const;

    /// The stars here are only those that were stored as such. The rest follow from the moves.
    std::map<LevelKey, LevelRecord> m_stored;
    std::map<LevelKey, std::filesystem::path> m_passes;
};

/// Stars and daily challenges. They are kept apart from the score tables, so deleting
/// scores never costs any, and importing a friend's game never earns any.
class Progress {
public:
    Progress(const std::filesystem::path& dataFolder, Notices& notices);

    /// Why the progress cannot be read, if so. The calls below then find none, and give a notice.
    [[nodiscard]] std::optional<Text> error() const;

    /// Of the levels of every pack, and of loose ones.
    [[nodiscard]] LevelRecords levels() const;

    [[nodiscard]] int campaignStars() const;

    /// The player's best score on each day that has one. It lists a folder, and opens no file.
    [[nodiscard]] std::map<std::chrono::sys_days, Points> dailyScores() const;
    [[nodiscard]] std::optional<Medal> dailyMedal(std::chrono::sys_days date) const;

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
