#pragma once

#include "core/profile/scores/score_tables.h"
#include "core/profile/settings/settings.h"

#include <map>
#include <memory>
#include <set>

namespace snake {

class MapCatalogue;

/// One game as the high scores list it: its ranking, and the tables of its races and chosen seeds.
struct ScoredGame {
    /// Lower comes first.
    using Order = std::tuple<std::string, int, unsigned>;

    TableId ranking; ///< See rankingOf(). It may have no rows.
    Way way = Way::Play;
    bool isUsual = false;
    Caption caption{};
    Order order{};
    TableSample latest{};
    std::optional<SortKey> best{}; ///< Of the ranking.
    std::map<TableId, SortKey> bestOnKnownFood{};
    int plays = 0; ///< In all of its tables.

    /// One of its tables that has rows.
    [[nodiscard]] const TableId& anyTable() const;
};

using ScoredGames = std::vector<std::shared_ptr<const ScoredGame>>;

/// The games that have scores, for one visit to the high scores. A table's name tells its way to
/// play, so only the tables of the way that is open are read, and those a few at a time.
class ScoreCatalogue {
public:
    /// `scores` and `maps` outlive it. The `usual` rankings are listed first.
    ScoreCatalogue(const ScoreTables& scores, MapCatalogue& maps, std::set<TableId> usual);

    /// Makes `way` the one that is being read, and returns its games so far, in order.
    [[nodiscard]] ScoredGames open(Way way);
    [[nodiscard]] bool isComplete() const { return !m_unread.contains(m_way); }
    void readSome();

    /// The game that `table` belongs to, read now if need be. Null if it has no rows.
    [[nodiscard]] const ScoredGame* gameWith(const TableId& table);

    /// Why some scores could not be read, if so. Ask before saying that there are none.
    [[nodiscard]] const std::optional<Text>& error() const { return m_error; }

private:
    void read(const TableId& table);

    const ScoreTables& m_scores;
    MapCatalogue& m_maps;
    std::set<TableId> m_usual;
    std::map<Way, std::vector<TableId>> m_unread;
    std::map<TableId, std::shared_ptr<ScoredGame>> m_gameOfTable;
    std::map<TableId, std::shared_ptr<ScoredGame>> m_gameOfRanking;
    std::map<Way, ScoredGames> m_games;
    std::set<Way> m_opened;
    Way m_way = Way::Play;
    std::optional<Text> m_error;
};

/// The best `count` of a game's ranking, each followed by the best races against it. If that is the
/// whole ranking, other games on known food follow. The file `wanted` is there wherever it ranks.
[[nodiscard]] std::vector<RankedGame> rowsOf(const ScoredGame& game, const ScoreTables& scores,
                                             int count, const std::filesystem::path& wanted);

} // namespace snake
