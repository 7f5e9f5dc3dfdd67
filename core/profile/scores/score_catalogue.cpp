#include "core/profile/scores/score_catalogue.h"

#include "core/library/pack_library.h"
#include "core/platform/files.h"
#include "core/session/level.h"
#include "core/text/dates.h"

#include <algorithm>
#include <ranges>

namespace snake {
namespace {

namespace fs = std::filesystem;

/// A folder that a person made has no mode in its name. Reading it moves its games to their tables.
Way wayOfTable(const TableId& table)
{
    const std::string_view id = std::string_view(table.name).substr(0, table.name.find('-'));
    return wayOf(modeWithId(id).value_or(Mode::Classic));
}

/// Levels go by pack and number, the campaign first; days from the latest; sprints by board and
/// goal.
ScoredGame::Order orderOf(const GameSetup& setup, const Caption& caption)
{
    const unsigned twists = setup.rules.twists.bits();
    if (const std::optional<LevelRef> level = levelOf(setup)) {
        const char* shelf = isBuiltInPack(level->pack) ? "1" : "2";
        return {level->isInCampaign() ? ""
                                      : shelf + level->packName.in(Language::English) + level->pack,
                level->number, twists};
    }
    if (const std::optional<std::chrono::sys_days> day = parseIsoDate(setup.challenge)) {
        return {"", -static_cast<int>(day->time_since_epoch().count()), twists};
    }
    if (wayOf(setup.mode) == Way::Play) {
        return {};
    }
    return {"3" + caption.name.in(Language::English), setup.rules.goal.value_or(kAllFoods), twists};
}

/// Since the game was played, its level may have been moved or renamed, and so may its pack.
GameSetup asInItsPackNow(GameSetup setup, MapCatalogue& maps)
{
    const std::optional<LevelRef> level = levelOf(setup);
    if (!level || !maps.packFiles().contains(level->pack)) {
        return setup;
    }
    Result<LevelList>& pack = maps.pack(level->pack);
    const auto number = pack ? pack->numberOf(setup.map, level->number) : std::nullopt;
    if (number && pack->level(*number).key == levelKeyOf(setup.map)) {
        setup.challenge = challengeOf(pack->refTo(*number));
        setup.map.info.name = pack->level(*number).info.name;
        setup.map.info.nameTranslations = pack->level(*number).info.nameTranslations;
    }
    return setup;
}

bool comesBefore(const ScoredGames::value_type& a, const ScoredGames::value_type& b)
{
    return std::tie(b->isUsual, a->order, b->latest.date, a->ranking)
           < std::tie(a->isUsual, b->order, a->latest.date, b->ranking);
}

/// Where the races against a row are.
TableId racesOf(const fs::path& row, const ScoreTables& scores)
{
    std::optional<GameSetup> setup = scores.setupOf(row);
    if (!setup) {
        return {};
    }
    setup->seedOrigin = SeedOrigin::Chosen;
    return tableOf(*setup);
}

/// The best `count` games of `tables`, and `wanted`.
std::vector<RankedGame> bestOf(const std::map<TableId, SortKey>& tables, const ScoreTables& scores,
                               int count, const fs::path& wanted)
{
    using Table = std::pair<const TableId, SortKey>;
    const TableId home = tableHolding(wanted);
    std::vector<const Table*> bestFirst;
    bestFirst.reserve(tables.size());
    for (const Table& table : tables) {
        bestFirst.push_back(&table);
    }
    std::ranges::stable_sort(bestFirst, std::greater(), &Table::second);

    std::vector<RankedGame> rows;
    for (int place = 0; const Table* table : bestFirst) {
        if (place++ < count || table->first == home) {
            std::ranges::move(scores.ranking(table->first, count,
                                             [&](const fs::path& row) { return row == wanted; }),
                              std::back_inserter(rows));
        }
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](const RankedGame& row) { return sortKeyOf(row.game); });
    const auto rest = rows | std::views::drop(count);
    rows.erase(
        std::ranges::remove_if(rest, [&](const RankedGame& row) { return row.game.file != wanted; })
            .begin(),
        rows.end());
    return rows;
}

} // namespace

const TableId& ScoredGame::anyTable() const
{
    return best ? ranking : bestOnKnownFood.begin()->first;
}

ScoreCatalogue::ScoreCatalogue(const ScoreTables& scores, MapCatalogue& maps,
                               std::set<TableId> usual)
    : m_scores(scores)
    , m_maps(maps)
    , m_usual(std::move(usual))
{
    for (TableId& table : scores.ids()) {
        m_unread[wayOfTable(table)].push_back(std::move(table));
    }
    if (m_unread.empty()) {
        m_error = folderError(scores.folder());
    }
}

ScoredGames ScoreCatalogue::open(Way way)
{
    m_way = way;
    ScoredGames& games = m_games[way];
    const bool isFirstTime = m_opened.insert(way).second;
    if (isFirstTime) {
        for (const TableId& table : m_usual) {
            if (wayOfTable(table) == way) {
                read(table);
            }
        }
        readSome();
    }
    while (games.empty() && !isComplete()) {
        readSome();
    }
    // Those of the last call are in order already, unless one of them has gained a later game.
    const auto rest = std::ranges::is_sorted_until(games, comesBefore);
    std::ranges::sort(rest, games.end(), comesBefore);
    std::ranges::inplace_merge(games, rest, comesBefore);
    return games;
}

void ScoreCatalogue::readSome()
{
    // The first page comes at once. Later shares grow, since each is followed by a new page.
    constexpr std::size_t kFewest = 24;
    constexpr std::size_t kMost = 200;
    const std::size_t share = std::clamp(m_gameOfTable.size(), kFewest, kMost);
    for (std::size_t count = 0; count < share && !isComplete(); ++count) {
        std::vector<TableId>& unread = m_unread[m_way];
        read(unread.back());
        unread.pop_back();
        if (unread.empty()) {
            m_unread.erase(m_way);
        }
    }
}

const ScoredGame* ScoreCatalogue::gameWith(const TableId& table)
{
    read(table);
    const auto found = m_gameOfTable.find(table);
    return found == m_gameOfTable.end() ? nullptr : found->second.get();
}

void ScoreCatalogue::read(const TableId& table)
{
    if (table.name.empty() || m_gameOfTable.contains(table)) {
        return;
    }
    const std::optional<SampledTable> sampled = m_scores.sample(table);
    if (!sampled) {
        m_error = m_error ? m_error : folderError(m_scores.folder() / pathFromUtf8(table.name));
        return;
    }
    const auto& [sample, setup] = *sampled;
    const TableId ranking = rankingOf(setup);
    std::shared_ptr<ScoredGame>& game = m_gameOfRanking[ranking];
    const bool isNew = game == nullptr;
    if (isNew) {
        game = std::make_shared<ScoredGame>(ScoredGame{
            .ranking = ranking, .way = wayOf(setup.mode), .isUsual = m_usual.contains(ranking)});
        m_games[game->way].push_back(game);
    }
    if (isNew || sample.date > game->latest.date) { // Its map may have been renamed.
        game->latest = sample;
        const GameSetup shown = asInItsPackNow(setup, m_maps);
        game->caption = captionOf(shown);
        game->order = orderOf(shown, game->caption);
    }
    game->plays += sample.games;
    m_gameOfTable[table] = game;
    if (table != ranking) {
        game->bestOnKnownFood[table] = sample.best;
        read(ranking);
    } else {
        game->best = sample.best;
    }
}

std::vector<RankedGame> rowsOf(const ScoredGame& game, const ScoreTables& scores, int count,
                               const fs::path& wanted)
{
    constexpr int kTopRaces = 3;
    std::map<TableId, SortKey> unclaimed = game.bestOnKnownFood;
    const TableId home = tableHolding(wanted);
    const bool isRace = unclaimed.contains(home);
    const std::vector<RankedGame> ranking =
        scores.ranking(game.ranking, count, [&](const fs::path& row) {
            return isRace ? racesOf(row, scores) == home : row == wanted;
        });

    std::vector<RankedGame> rows;
    const auto add = [&](const std::map<TableId, SortKey>& tables, int most,
                         RankedGame::Kind kind) {
        for (RankedGame& row : bestOf(tables, scores, most, wanted)) {
            rows.push_back({.game = std::move(row.game), .kind = kind});
        }
    };
    for (const RankedGame& row : ranking) {
        rows.push_back(row);
        if (auto races =
                unclaimed.extract(unclaimed.empty() ? TableId() : racesOf(row.game.file, scores))) {
            add({{races.key(), races.mapped()}}, count == kAllRanks ? count : kTopRaces,
                RankedGame::Kind::Race);
        }
    }
    // Those that are left may be races against rows that are not shown.
    const int room = std::max(0, count - static_cast<int>(ranking.size()));
    add(unclaimed, room, RankedGame::Kind::KnownFood);
    return rows;
}

} // namespace snake
