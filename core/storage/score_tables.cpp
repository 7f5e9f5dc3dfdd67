#include "core/storage/score_tables.h"

#include "core/platform/files.h"
#include "core/storage/recording_file.h"
#include "core/text/messages/storage.h"
#include "core/text/names.h"

#include <algorithm>
#include <map>

namespace snake {
namespace {

namespace fs = std::filesystem;

bool outranks(const StoredGame& a, const StoredGame& b)
{
    return std::tie(b.outcome.score, a.date, a.file.native())
           < std::tie(a.outcome.score, b.date, b.file.native());
}

/// An edited map keeps its name but starts a new table, so the older ones are numbered.
void tellApart(std::vector<TableInfo>& latestFirst)
{
    std::map<std::string, int> seen;
    for (TableInfo& table : latestFirst) {
        if (const int later = seen[table.title.in(Language::English)]++; later > 0) {
            table.title = msg::storage::kOlderTable(table.title, later);
        }
    }
}

} // namespace

ScoreTables::ScoreTables(const fs::path& dataFolder, Notices& notices)
    : m_archive(dataFolder, notices)
{
}

std::vector<TableInfo> ScoreTables::tables() const
{
    std::vector<TableInfo> tables;
    for (const std::string& folder : m_archive.folders()) {
        if (auto table =
                folder == GameArchive::kUnrankedFolder ? std::nullopt : describe({folder})) {
            tables.push_back(std::move(*table));
        }
    }
    std::ranges::stable_sort(tables, std::greater(), &TableInfo::lastPlayed);
    tellApart(tables);
    return tables;
}

std::optional<TableInfo> ScoreTables::describe(const TableId& table) const
{
    for (std::vector<GameArchive::Listed> games = m_archive.list(table.name); !games.empty();) {
        const auto latest = std::ranges::max_element(games, {}, &GameArchive::Listed::date);
        if (const auto game = m_archive.recording(latest->file)) {
            return TableInfo{.id = table,
                             .title = titleOf(game->setup),
                             .mode = game->setup.mode,
                             .mapName = nameOf(game->setup.map.info),
                             .games = static_cast<int>(games.size()),
                             .lastPlayed = game->date};
        }
        games.erase(latest);
    }
    return std::nullopt;
}

std::vector<StoredGame> ScoreTables::rows(const TableId& table, int count) const
{
    std::vector<StoredGame> rows;
    int certain = 0; // Rows that rank where their file names put them.
    for (const GameArchive::Listed& listed : m_archive.list(table.name)) {
        if (certain >= count) {
            break;
        }
        if (auto row = m_archive.summary(listed.file)) {
            certain += row->outcome.score == listed.score ? 1 : 0;
            rows.push_back(std::move(*row));
        }
    }
    std::ranges::sort(rows, outranks);
    rows.erase(std::ranges::unique(rows).begin(), rows.end()); // A stray copy has become its twin.
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(count)));
    return rows;
}

Points ScoreTables::best(const TableId& table) const
{
    const std::vector<StoredGame> top = rows(table, 1);
    return top.empty() ? 0 : top.front().outcome.score;
}

Result<Placing> ScoreTables::enter(const Recording& game) const
{
    if (const auto allowed = checkTableEntry(game); !allowed) {
        return failure(allowed.error());
    }
    const auto added = m_archive.add(game);
    if (!added) {
        return failure(added.error());
    }
    const TableId table = tableOf(game.setup);
    return Placing{table, rankOf(table, added->file), added->file, added->isNew};
}

Result<Placing> ScoreTables::rename(const fs::path& file, std::string_view player) const
{
    Result<Recording> game = loadRecording(file);
    if (!game) {
        return failure(game.error());
    }
    game->player = player;
    const auto renamed = m_archive.replace(file, *game);
    if (!renamed) {
        return failure(renamed.error());
    }
    const TableId table = tableOf(game->setup);
    return Placing{table, rankOf(table, *renamed), *renamed};
}

int ScoreTables::rankOf(const TableId& table, const fs::path& file) const
{
    // Near the top, a damaged file must not hold a place, so those are read.
    const std::vector<StoredGame> top = rows(table, kTopRanks);
    if (const auto row = std::ranges::find(top, file, &StoredGame::file); row != top.end()) {
        return static_cast<int>(row - top.begin()) + 1;
    }
    const std::vector<GameArchive::Listed> all = m_archive.list(table.name);
    return static_cast<int>(std::ranges::find(all, file, &GameArchive::Listed::file) - all.begin())
           + 1;
}

Result<> ScoreTables::exportGame(const StoredGame& row, const fs::path& to) const
{
    const Result<Recording> game = loadRecording(row.file);
    return game ? saveRecording(to, *game) : failure(game.error());
}

Result<> ScoreTables::remove(const StoredGame& row) const
{
    return removeFile(row.file);
}

Result<> ScoreTables::clear(const TableId& table) const
{
    // Through rows(), so that only the table's own games go, and a damaged file is still kept.
    for (const StoredGame& row : rows(table)) {
        if (auto removed = remove(row); !removed) {
            return removed;
        }
    }
    return {};
}

Result<> ScoreTables::addUnranked(const Recording& game) const
{
    const auto added = m_archive.add(game);
    return added ? Result<>() : failure(added.error());
}

std::vector<StoredGame> ScoreTables::allGames() const
{
    std::vector<StoredGame> games;
    for (const std::string& folder : m_archive.folders()) {
        std::ranges::move(rows({folder}), std::back_inserter(games));
    }
    return games;
}

} // namespace snake
