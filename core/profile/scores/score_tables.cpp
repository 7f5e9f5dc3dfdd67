#include "core/profile/scores/score_tables.h"

#include "core/library/map_library.h"
#include "core/library/pack_library.h"
#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/files.h"
#include "core/text/names.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace snake {
namespace {

namespace fs = std::filesystem;

// A count of attempts is the name of an empty file, `attempts/TABLE_COUNT`, so counting one more is
// a rename, and there is nothing to damage.
constexpr std::string_view kAttemptsFolder = "attempts";
constexpr Limits kAttemptCount{1, 999'999'999};

bool outranks(const StoredGame& a, const StoredGame& b)
{
    return std::forward_as_tuple(sortKeyOf(b), a.date, a.file.native())
           < std::forward_as_tuple(sortKeyOf(a), b.date, b.file.native());
}

/// The best `count` of a table whose files are `listing`.
std::vector<StoredGame> topOf(const TableId& table, std::span<const GameArchive::Listed> listing,
                              const GameArchive& archive, int count)
{
    std::vector<StoredGame> rows;
    int certain = 0; // Rows that rank where their file names put them.
    for (const GameArchive::Listed& listed : listing) {
        if (certain >= count) {
            break;
        }
        if (auto row = archive.summary(archive.fileOf(table.name, listed))) {
            certain += sortKeyOf(*row) == listed.key ? 1 : 0;
            rows.push_back(std::move(*row));
        }
    }
    std::ranges::sort(rows, outranks);
    // A file that another program renames meanwhile may be met under both of its names.
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(count)));
    return rows;
}

struct DescribedTable {
    TableInfo info;
    SampledTable sampled;
};

/// Where every table is listed, those on known food are told apart by their seeds.
Text titleWithSeed(const GameSetup& setup, const TableId& table)
{
    return table == rankingOf(setup)
               ? titleOf(setup)
               : msg::kPair(titleOf(setup), message("seed %1")(std::to_underlying(setup.seed)));
}

/// Searching a large map for the name takes far less time than reading it as a map.
bool mayBeNamed(const fs::path& file, std::string_view name)
{
    const std::string bytes = readFile(file, kMaxMapBytes).value_or("");
    const bool isUtf8 = !bytes.contains('\0');
    return !isUtf8 || bytes.contains(name) || utf8Of(file.stem()) == name;
}

/// A map that cannot be read counts as gone here. The lists of maps name it.
std::vector<Map> mapsNamed(const MapLibrary& library, std::string_view name)
{
    std::vector<Map> maps;
    const auto consider = [&](std::optional<Map> map) {
        if (map && map->info.name == name) {
            maps.push_back(std::move(*map));
        }
    };
    for (const std::string_view id : builtInMapIds()) {
        consider(builtInMap(id));
    }
    for (const fs::path& file : filesIn(library.folder())) {
        if (mayBeNamed(file, name)) {
            consider(readMapFile(file).map);
        }
    }
    return maps;
}

bool isPlayedOn(const GameSetup& setup, const Map& map)
{
    return (setup.map.tiles == map.tiles || setup.map.tiles == withoutBorder(map.tiles))
           && (!setup.rules.goal || isSprint(setup.mode) || setup.rules.goal == goalOf(map));
}

/// Whether the game was a level of one of the player's packs, which has no such level now.
bool isOutdatedLevel(const GameSetup& setup, MapCatalogue& catalogue)
{
    const std::optional<LevelRef> level = levelOf(setup);
    if (!level || level->pack.empty() || isBuiltInPack(level->pack)) {
        return false;
    }
    Result<LevelList>& pack = catalogue.pack(level->pack);
    if (!pack) {
        return false;
    }
    const LevelKey key = levelKeyOf(setup.map);
    // Most levels are where they were, which spares reading the others.
    if (Limits{1, pack->size()}.contains(level->number) && pack->level(level->number).key == key) {
        return false;
    }
    pack->readAll();
    return std::ranges::count(pack->entries(), key, &MapSummary::key) == 0;
}

bool isOutdated(const GameSetup& setup, const std::vector<Map>& namesakes, MapCatalogue& catalogue)
{
    return isOutdatedLevel(setup, catalogue)
           || (!namesakes.empty()
               && std::ranges::none_of(namesakes, std::bind_front(isPlayedOn, std::cref(setup))));
}

/// An edited map keeps its name but starts a new table. Of the tables that share a title, the one
/// for the map as it is now keeps it, and the others are numbered. If the map is gone, the one that
/// was played last keeps it.
void labelEarlierVersions(std::vector<DescribedTable>& latestFirst, const fs::path& dataFolder)
{
    const MapLibrary maps(dataFolder);
    const PackLibrary packs(dataFolder);
    MapCatalogue catalogue(maps, packs);
    std::map<std::string, std::vector<DescribedTable*>> byTitle;
    for (DescribedTable& table : latestFirst) {
        byTitle[table.info.title.in(Language::English)].push_back(&table);
    }
    for (const auto& [title, tables] : byTitle) {
        const std::vector<Map> today =
            tables.size() < 2 ? std::vector<Map>()
                              : mapsNamed(maps, tables.front()->sampled.setup.map.info.name);
        const auto present = std::ranges::find_if(tables, [&](const DescribedTable* table) {
            return !isOutdated(table->sampled.setup, today, catalogue);
        });
        int number = 0;
        for (DescribedTable* table : tables) {
            if (present == tables.end() || table != *present) {
                table->info.title = message("%1 (earlier version %2)")(table->info.title, ++number);
            }
        }
    }
}

/// Whether `path` is `place` or lies under it, by whatever links it gets there.
bool isWithin(const fs::path& path, const fs::path& place)
{
    // A path that cannot be looked at cannot be written either, and that failure is reported.
    std::error_code ignored;
    for (fs::path above = resolvedPath(path); above.has_relative_path();
         above = above.parent_path()) {
        if (fs::equivalent(above, place, ignored)) {
            return true;
        }
    }
    return false;
}

} // namespace

TableId tableHolding(const fs::path& row)
{
    return {utf8Of(row.parent_path().filename())};
}

ScoreTables::ScoreTables(const fs::path& dataFolder, Notices& notices)
    : m_dataFolder(dataFolder)
    , m_archive(dataFolder, notices)
{
}

std::optional<Text> ScoreTables::error() const
{
    const Result<std::vector<fs::path>> tables = listFolders(folder());
    if (!tables) {
        return tables.error();
    }
    for (const fs::path& table : *tables) {
        if (auto error = folderError(table)) {
            return error;
        }
    }
    return std::nullopt;
}

std::vector<TableId> ScoreTables::ids() const
{
    std::vector<TableId> ids;
    for (std::string& folder : m_archive.folders()) {
        if (folder != GameArchive::kUnrankedFolder) {
            ids.push_back({std::move(folder)});
        }
    }
    return ids;
}

std::optional<SampledTable> ScoreTables::sample(const TableId& table) const
{
    for (std::vector<GameArchive::Listed> games = m_archive.list(table.name); !games.empty();) {
        const auto latest = std::ranges::max_element(games, {}, &GameArchive::Listed::date);
        const fs::path file = m_archive.fileOf(table.name, *latest);
        if (auto game = m_archive.recording(file)) {
            return SampledTable{
                {static_cast<int>(games.size()), games.front().key, file, game->date},
                std::move(game->setup)};
        }
        games.erase(latest);
    }
    return std::nullopt;
}

std::optional<GameSetup> ScoreTables::setupOf(const fs::path& row) const
{
    return m_archive.recording(row).transform([](Recording game) { return std::move(game.setup); });
}

bool ScoreTables::isEarlierVersion(const GameSetup& setup, bool sharesTitle) const
{
    const MapLibrary maps(m_dataFolder);
    const PackLibrary packs(m_dataFolder);
    MapCatalogue catalogue(maps, packs);
    return isOutdated(
        setup, sharesTitle ? mapsNamed(maps, setup.map.info.name) : std::vector<Map>(), catalogue);
}

std::vector<TableInfo> ScoreTables::tables() const
{
    std::vector<DescribedTable> described;
    for (const TableId& table : ids()) {
        if (std::optional<SampledTable> sampled = sample(table)) {
            TableInfo info{table, titleWithSeed(sampled->setup, table),
                           nameOf(sampled->setup.map.info), sampled->sample.games};
            described.push_back({std::move(info), std::move(*sampled)});
        }
    }
    std::ranges::stable_sort(described, std::greater(),
                             [](const DescribedTable& table) { return table.sampled.sample.date; });
    labelEarlierVersions(described, m_dataFolder);
    std::vector<TableInfo> tables;
    tables.reserve(described.size());
    for (DescribedTable& table : described) {
        tables.push_back(std::move(table.info));
    }
    return tables;
}

std::vector<StoredGame> ScoreTables::rows(const TableId& table, int count) const
{
    return topOf(table, m_archive.list(table.name), m_archive, count);
}

std::vector<RankedGame> ScoreTables::ranking(const TableId& table, int count,
                                             const RowFilter& isWanted) const
{
    const std::vector<GameArchive::Listed> listing = m_archive.list(table.name);
    std::vector<RankedGame> rows;
    bool isFound = !isWanted;
    for (int rank = 1; StoredGame& row : topOf(table, listing, m_archive, count)) {
        isFound = isFound || isWanted(row.file);
        rows.push_back({rank++, std::move(row)});
    }
    // Near the top a damaged file must not hold a place. Further down, the names are trusted.
    for (std::size_t place = rows.size(); !isFound && place < listing.size(); ++place) {
        const fs::path file = m_archive.fileOf(table.name, listing[place]);
        isFound = isWanted(file);
        if (auto row = isFound ? m_archive.summary(file) : std::nullopt) {
            rows.push_back({static_cast<int>(place) + 1, std::move(*row)});
        }
    }
    return rows;
}

Points ScoreTables::best(const TableId& table) const
{
    const std::vector<StoredGame> top = rows(table, 1);
    return top.empty() ? 0 : top.front().outcome.score;
}

Result<Placing> ScoreTables::enter(const Recording& game, Arrival arrival) const
{
    if (const auto allowed = checkTableEntry(game); !allowed) {
        return failure(allowed.error());
    }
    const auto added = m_archive.add(game, arrival);
    if (!added) {
        return failure(added.error());
    }
    const TableId table = tableOf(game.setup);
    return Placing{table, rankOf(table, added->file), added->file, added->isNew};
}

Result<Placing> ScoreTables::enterCopy(const Recording& game, ImportRun& run) const
{
    if (const auto allowed = checkTableEntry(game); !allowed) {
        return failure(allowed.error());
    }
    const TableId table = tableOf(game.setup);
    if (!run.contains(table)) {
        std::ignore = rows(table, kTopRanks); // Near the top a damaged file must not hold a place.
        run[table].ranking = m_archive.list(table.name);
    }
    GameArchive::Survey& survey = run[table];
    const auto added = m_archive.addCopy(game, survey);
    if (!added) {
        return failure(added.error());
    }
    return Placing{table, survey.rankOf(added->file), added->file, added->isNew};
}

Result<Placing> ScoreTables::rename(const fs::path& file, std::string_view player) const
{
    Result<Recording> game = loadRecording(file);
    if (!game) {
        return failure(game.error());
    }
    const bool isChanged = std::exchange(game->player, player) != player;
    const Result<fs::path> renamed = isChanged ? m_archive.replace(file, *game) : file;
    if (!renamed) {
        return failure(renamed.error());
    }
    const TableId table = tableOf(game->setup);
    return Placing{table, rankOf(table, *renamed), *renamed};
}

int ScoreTables::rankOf(const TableId& table, const fs::path& file) const
{
    const std::vector<RankedGame> rows =
        ranking(table, kTopRanks, [&](const fs::path& row) { return row == file; });
    const auto row =
        std::ranges::find(rows, file, [](const RankedGame& ranked) { return ranked.game.file; });
    return row == rows.end() ? static_cast<int>(rows.size()) + 1 : row->rank;
}

Result<> ScoreTables::exportGame(const StoredGame& row, const fs::path& to) const
{
    for (const char* const own : {"scores", "unfinished", "progress", "settings.json"}) {
        if (isWithin(to, m_dataFolder / own)) {
            return failure(msg::files::kCannotWrite(textOf(to),
                                                    message("the game keeps its own files there")));
        }
    }
    if (const Result<Recording> game = loadRecording(row.file); !game) {
        return failure(game.error());
    }
    // The bytes, not the recording, so that a friend's comments go with it.
    const Result<std::string> bytes = readFile(row.file, kMaxRecordingBytes);
    return bytes ? writeFile(to, *bytes) : failure(bytes.error());
}

Result<> ScoreTables::remove(const StoredGame& row) const
{
    return removeFile(row.file);
}

Result<> ScoreTables::clear(const TableId& table) const
{
    if (const auto error = folderError(folder() / pathFromUtf8(table.name))) {
        return failure(*error);
    }
    // Through rows(), so that only the table's own games go, and a damaged file is still kept.
    for (const StoredGame& row : rows(table)) {
        if (auto removed = remove(row); !removed) {
            return removed;
        }
    }
    return {};
}

Result<> ScoreTables::addUnranked(const Recording& game, Arrival arrival) const
{
    const auto added = m_archive.addUnranked(game, arrival);
    return added ? Result<>() : failure(added.error());
}

int ScoreTables::attempts(const TableId& table) const
{
    const std::string prefix = table.name + "_";
    int most = 0; // A sync tool may bring an earlier count back.
    for (const fs::path& file : filesIn(m_dataFolder / kAttemptsFolder)) {
        if (const std::string name = utf8Of(file.filename()); name.starts_with(prefix)) {
            const int count = parseNumber<int>(name.substr(prefix.size())).value_or(0);
            most = kAttemptCount.contains(count) ? std::max(most, count) : most;
        }
    }
    return most;
}

Result<> ScoreTables::countAttempt(const TableId& table) const
{
    const auto fileFor = [&](int count) {
        return m_dataFolder / kAttemptsFolder
               / pathFromUtf8(table.name + "_" + std::to_string(count));
    };
    if (const int count = attempts(table); count > 0) {
        return moveFile(fileFor(count), fileFor(std::min(count + 1, kAttemptCount.max)));
    }
    const Result<> made = makeFolder(m_dataFolder / kAttemptsFolder);
    return made ? writeFile(fileFor(1), "") : made;
}

std::vector<StoredGame> ScoreTables::allGames() const
{
    GameCensus all = census();
    while (!all.isComplete()) {
        all.readSome();
    }
    return all.games();
}

} // namespace snake
