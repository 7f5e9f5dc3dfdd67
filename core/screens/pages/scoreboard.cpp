#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

#include <ranges>

namespace snake::screens {
namespace {

void exportGame(Navigator& navigator, const StoredGame& game)
{
    const auto save = [&navigator, game](const std::filesystem::path& file) {
        const Result<> saved = navigator.profile().scores().exportGame(game, file);
        navigator.report(saved);
        if (saved) {
            navigator.frontEnd().remark(msg::kExportedTo(textOf(file)));
        }
    };
    navigator.dialogs().askToSave(message("Export the game"), FileType::Recording,
                                  pathFromUtf8(suggestedFileName(game)), save);
}

void deleteGame(Navigator& navigator, const StoredGame& game)
{
    navigator.dialogs().confirm(
        sortKeyOf(game).unit == SortKey::Unit::Score
            ? msg::kAskToDeleteGame(nameOfPlayer(game.player), game.outcome.score)
            : message("Delete this game?\n%1")(
                  msg::kPair(nameOfPlayer(game.player), resultOf(game))),
        msg::kDelete,
        [&navigator, game] { navigator.report(navigator.profile().scores().remove(game)); });
}

void clearTable(Navigator& navigator, const TableInfo& table)
{
    navigator.dialogs().confirm(
        message("Delete every game in this table, for good?\n%1")(table.title), msg::kClearTable,
        [&navigator, id = table.id] { navigator.report(navigator.profile().scores().clear(id)); });
}

/// Adds the rows of `table`, and what can be done with them.
void addTable(Scoreboard& board, Navigator& navigator, const TableInfo& table)
{
    ScoresPosition& position = navigator.scoresPosition();
    board.games =
        navigator.profile().scores().rows(table.id, position.showsAll ? kAllRanks : kTopRanks);
    board.highlighted = position.highlighted;
    board.rowButtons = {
        {msg::kWatch, Key::Enter,
         [&navigator](const StoredGame& game) { navigator.watch(game.file); }},
        {msg::kRace, kRaceKey, [&navigator](const StoredGame& game) { navigator.race(game.file); }},
        {msg::kExport, kExportKey, std::bind_front(exportGame, std::ref(navigator))},
        {msg::kDelete, Key::Delete, std::bind_front(deleteGame, std::ref(navigator))},
    };
    if (table.games > kTopRanks) {
        board.buttons.push_back(
            {position.showsAll ? message("Show the top ten") : message("Show all %1")(table.games),
             keyFor('L'), [&] {
                 position.showsAll = !position.showsAll;
                 navigator.refresh();
             }});
    }
    board.buttons.push_back(
        {msg::kClearTable, keyFor('C'), [&navigator, table] { clearTable(navigator, table); }});
}

} // namespace

Scoreboard scoreboard(Navigator& navigator)
{
    const ScoreTables& scores = navigator.profile().scores();
    ScoresPosition& position = navigator.scoresPosition();
    std::vector<TableInfo> tables = scores.tables();
    if (!tables.empty() && std::ranges::count(tables, position.table, &TableInfo::id) == 0) {
        position = {tables.front().id};
    }
    std::ranges::stable_sort(tables, {}, &TableInfo::mode);

    Scoreboard board{.whenEmpty = scores.error().value_or(msg::kNoScoresYet)};
    for (const TableInfo& table : tables) {
        if (table.id == position.table) {
            board.tables.current = board.tables.options.size();
            addTable(board, navigator, table);
        }
        board.tables.options.push_back(table.title);
        board.modes.push_back(table.mode);
    }
    if (!tables.empty() && isSprint(tables[board.tables.current].mode)) {
        board.buttons.push_back(bestTimesButton(navigator));
    }
    board.tables.set = [&navigator, tables](std::size_t index) {
        navigator.scoresPosition().table = tables.at(index).id;
        navigator.refresh();
    };
    board.buttons.push_back({msg::kImport, kImportKey, [&navigator] {
                                 navigator.dialogs().askToOpen(message("Import a game"),
                                                               FileType::Recording,
                                                               [&navigator](const auto& file) {
                                                                   navigator.importGame(file);
                                                               });
                             }});
    board.buttons.push_back(
        {msg::kStatistics, keyFor('T'), [&navigator] { navigator.go(Place::Statistics); }});
    return board;
}

Report statisticsReport(Navigator& navigator)
{
    Report report{navigator.profile().statistics()};
    const std::vector<Statistics::Score>& scores = report.statistics.scores;
    for (const Statistics::Score& latest : std::views::reverse(scores)) {
        if (std::ranges::count(report.plots, nameOf(latest.mode), &Report::Plot::title) == 0) {
            Report::Plot& plot =
                report.plots.emplace_back(Report::Plot{nameOf(latest.mode), scores});
            std::erase_if(plot.scores, [&](const Statistics::Score& score) {
                return score.mode != latest.mode;
            });
        }
    }
    return report;
}

} // namespace snake::screens
