#pragma once

#include "core/profile/scores/game_census.h"
#include "core/profile/scores/ranked_game.h"
#include "core/profile/scores/table_id.h"

#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace snake {

/// The rows that a table shows at first, and that earn a name.
inline constexpr int kTopRanks = 10;
inline constexpr int kAllRanks = std::numeric_limits<int>::max();

struct TableInfo {
    TableId id;
    Text title;   ///< No two are the same. Plain text, on one line.
    Text mapName; ///< As typed in the latest game, so pass it through safeLine() for a terminal.
    int games = 0;
};

/// What the names in a table's folder tell.
struct TableSample {
    int games = 0;
    SortKey best{};
    std::filesystem::path file{}; ///< Of the latest game.
    std::chrono::sys_seconds date{};
};

struct SampledTable {
    TableSample sample;
    GameSetup setup; ///< Of its latest game.
};

/// The table that has this file as a row.
[[nodiscard]] TableId tableHolding(const std::filesystem::path& row);

/// Where a game stands.
struct Placing {
    TableId table;
    int rank = 0;               ///< From 1.
    std::filesystem::path file; ///< As in its row, to highlight that.
    bool isNew = true;          ///< False if the very same game was there already.
};

/// Lasts for one import of many games, so that each table is listed once and not once a game.
using ImportRun = std::map<TableId, GameArchive::Survey>;

/// The finished games: a file for each, in a folder for each table. Nothing is held in memory, so
/// every call sees what other programs have entered. A damaged file is set aside when it is met.
class ScoreTables {
public:
    ScoreTables(const std::filesystem::path& dataFolder, Notices& notices);

    /// Holds a folder for each table: the place to watch for other programs' games.
    [[nodiscard]] const std::filesystem::path& folder() const { return m_archive.root(); }

    /// Why folder(), or a table's folder in it, cannot be read, if so. Ask before saying that there
    /// are no scores. The calls below leave out what they cannot read, and name it in a notice.
    [[nodiscard]] std::optional<Text> error() const;

    /// Of every table, be it empty or not. It opens none.
    [[nodiscard]] std::vector<TableId> ids() const;

    /// Reads one file. Nothing if the table has no game.
    [[nodiscard]] std::optional<SampledTable> sample(const TableId& table) const;

    /// Nothing if the row is gone or damaged.
    [[nodiscard]] std::optional<GameSetup> setupOf(const std::filesystem::path& row) const;

    /// Whether the game's level or map has been edited since. Maps are told by their names, which
    /// is worth the search only where another table has the same title.
    [[nodiscard]] bool isEarlierVersion(const GameSetup& setup, bool sharesTitle) const;

    /// Those that have a game, the latest played first. Reads one file of each.
    [[nodiscard]] std::vector<TableInfo> tables() const;

    /// In order of rank: by SortKey, then the earlier date. Reads only these files.
    [[nodiscard]] std::vector<StoredGame> rows(const TableId& table, int count = kAllRanks) const;

    using RowFilter = std::function<bool(const std::filesystem::path&)>;

    /// The same with their ranks, and after them the first row that `isWanted`, if none of them is.
    [[nodiscard]] std::vector<RankedGame> ranking(const TableId& table, int count,
                                                  const RowFilter& isWanted = {}) const;

    /// The score of its first row; 0 for an empty table.
    [[nodiscard]] Points best(const TableId& table) const;

    /// Enters a game that was played here, once however often it is given. For a friend's file use
    /// Profile::importGame().
    [[nodiscard]] Result<Placing> enter(const Recording& game,
                                        Arrival arrival = Arrival::Repeated) const;

    /// As enter() for Arrival::Copied.
    [[nodiscard]] Result<Placing> enterCopy(const Recording& game, ImportRun& run) const;

    /// Changes the name in a row, which gives it another file.
    [[nodiscard]] Result<Placing> rename(const std::filesystem::path& file,
                                         std::string_view player) const;

    /// Copies a row's file to `to`, over what is there. Refuses a place among the stored games, and
    /// the settings file.
    [[nodiscard]] Result<> exportGame(const StoredGame& row, const std::filesystem::path& to) const;

    [[nodiscard]] Result<> remove(const StoredGame& row) const;

    /// Deletes every game of a table. Ask first.
    [[nodiscard]] Result<> clear(const TableId& table) const;

    /// Keeps a finished game that enters no table, for the statistics.
    [[nodiscard]] Result<> addUnranked(const Recording& game, Arrival arrival) const;

    /// How often the sprint of this table has been tried.
    [[nodiscard]] int attempts(const TableId& table) const;
    [[nodiscard]] Result<> countAttempt(const TableId& table) const;

    /// Every finished game, ranked or not, in no order.
    [[nodiscard]] std::vector<StoredGame> allGames() const;
    /// The same, a share at a time. It must not outlive the tables.
    [[nodiscard]] GameCensus census() const { return GameCensus(m_archive); }

private:
    [[nodiscard]] int rankOf(const TableId& table, const std::filesystem::path& file) const;

    std::filesystem::path m_dataFolder;
    GameArchive m_archive;
};

} // namespace snake
