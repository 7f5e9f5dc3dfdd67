#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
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

void clearGame(Navigator& navigator, const TableId& table, const TableId& neighbour)
{
    ScoreCatalogue& catalogue = navigator.scoreCatalogue();
    while (!catalogue.isComplete()) { // Any table may hold races of this game.
        catalogue.readSome();
    }
    Result<> cleared;
    if (const ScoredGame* game = catalogue.gameWith(table)) {
        const ScoreTables& scores = navigator.profile().scores();
        cleared = scores.clear(game->ranking);
        for (const TableId& races : std::views::keys(game->bestOnKnownFood)) {
            cleared = cleared ? scores.clear(races) : cleared;
        }
    }
    if (cleared) {
        navigator.scoresPosition() = {navigator.scoresPosition().way, neighbour};
    }
    navigator.report(cleared);
}

/// The game after the one that is shown, or else the one before it.
TableId neighbourIn(const Scoreboard& board)
{
    const std::size_t next = board.current + 1;
    if (next < board.games.size()) {
        return board.games[next]->anyTable();
    }
    return board.current > 0 ? board.games[board.current - 1]->anyTable() : TableId();
}

void askToImport(Navigator& navigator)
{
    navigator.dialogs().askToOpen(message("Import a game"), FileType::Recording,
                                  std::bind_front(&Navigator::importGame, &navigator));
}

std::function<void()> movingTo(Navigator& navigator, ScoresPosition position)
{
    return std::bind_front(&Navigator::browseScores, &navigator, std::move(position));
}

/// The ways to play that rank, each with the mode that lends it an icon.
constexpr std::array kRankedWays{Mode::Classic, Mode::Campaign, Mode::Daily, Mode::Sprint};

/// That of the game last shown or played, or else the first that has any scores.
Way wayToShow(ScoreCatalogue& catalogue, const ScoresPosition& position)
{
    if (position.way) {
        return *position.way;
    }
    if (const ScoredGame* game = catalogue.gameWith(position.table)) {
        return game->way;
    }
    const auto* scored = std::ranges::find_if(
        kRankedWays, [&](Mode mode) { return !catalogue.open(wayOf(mode)).empty(); });
    return scored == kRankedWays.end() ? Way::Play : wayOf(*scored);
}

Shelf shelfOfWays(Navigator& navigator, Way chosen)
{
    Shelf shelf{message("Way to play")};
    for (const Mode mode : kRankedWays) {
        const Way way = wayOf(mode);
        shelf.options.push_back({nameOfWay(way), Shelf::Icons{iconOf(mode)}, way == chosen,
                                 movingTo(navigator, {way})});
    }
    return shelf;
}

/// The second line over the table.
Text detailOf(const ScoredGame& game, const GameSetup& setup, const ScoredGames& all,
              const ScoreTables& scores)
{
    Text detail = game.caption.detail;
    const bool hasTwin = std::ranges::any_of(all, [&](const auto& other) {
        return other.get() != &game && other->order == game.order
               && other->caption.isLike(game.caption);
    });
    if (scores.isEarlierVersion(setup, hasTwin)) {
        detail = msg::kPair(detail, message("earlier version"));
    }
    if (const int attempts = isSprint(setup.mode) ? scores.attempts(game.ranking) : 0) {
        detail = msg::kPair(detail, plural("%1 attempt", "%1 attempts")(attempts));
    }
    return detail;
}

/// Adds the rows of `game`, and what can be done with them.
void addTable(Scoreboard& board, Navigator& navigator, const ScoredGame& game)
{
    const ScoreTables& scores = navigator.profile().scores();
    const ScoresPosition& position = navigator.scoresPosition();
    board.rows =
        rowsOf(game, scores, position.showsAll ? kAllRanks : kTopRanks, position.highlighted);
    board.highlighted = position.highlighted;
    board.caption = game.caption;
    if (board.rows.empty()) { // Another program has just deleted them.
        return;
    }
    board.rowButtons = {
        {msg::kWatch, Key::Enter,
         [&navigator](const StoredGame& row) { navigator.watch(row.file); }},
        {msg::kRace, kRaceKey, [&navigator](const StoredGame& row) { navigator.race(row.file); }},
        {msg::packs::kCopyForChat, kShareKey,
         [&navigator](const StoredGame& row) { copyStoredGame(navigator, row); }},
        {msg::kExport, kExportKey, std::bind_front(exportGame, std::ref(navigator))},
        {msg::kDelete, Key::Delete, std::bind_front(deleteGame, std::ref(navigator))},
    };
    if (const std::optional<GameSetup> setup = scores.setupOf(game.latest.file)) {
        board.caption.detail = detailOf(game, *setup, board.games, scores);
        if (game.way != Way::Daily) { // Its day may be over.
            board.gameButtons.push_back({msg::kPlay, keyFor('P'), [&navigator, setup] {
                                             navigator.playAgain(withUnknownFood(*setup));
                                         }});
        }
    }
    if (position.showsAll || game.plays > std::ssize(board.rows)) {
        ScoresPosition other = position;
        other.showsAll = !position.showsAll;
        board.gameButtons.push_back(
            {position.showsAll ? message("Show the top ten") : message("Show all %1")(game.plays),
             keyFor('L'), movingTo(navigator, other)});
    }
    const Text question = message("Delete every game in this table, for good?\n%1")(
        msg::kPair(board.caption.name, board.caption.detail));
    const auto clear =
        std::bind_front(clearGame, std::ref(navigator), game.anyTable(), neighbourIn(board));
    board.buttons.push_back({msg::kClearTable, keyFor('C'), [&navigator, question, clear] {
                                 navigator.dialogs().confirm(question, msg::kClearTable, clear);
                             }});
}

} // namespace

Scoreboard scoreboard(Navigator& navigator)
{
    ScoreCatalogue& catalogue = navigator.scoreCatalogue();
    ScoresPosition& position = navigator.scoresPosition();
    const Way way = wayToShow(catalogue, position);
    const ScoredGame* wanted = catalogue.gameWith(position.table);
    Scoreboard board{.ways = shelfOfWays(navigator, way), .games = catalogue.open(way)};
    board.whenEmpty = catalogue.error().value_or(msg::kNoScoresYet);
    board.choose = [&navigator](const ScoredGame& game) {
        navigator.browseScores({game.way, game.anyTable()});
    };
    board.setupOf = [&scores = navigator.profile().scores()](const ScoredGame& game) {
        return scores.setupOf(game.latest.file);
    };
    if (!board.games.empty()) {
        const auto found =
            std::ranges::find(board.games, wanted, [](const auto& game) { return game.get(); });
        if (found == board.games.end()) {
            position = {};
        } else {
            board.current = static_cast<std::size_t>(found - board.games.begin());
        }
        const ScoredGame& game = *board.games[board.current];
        position.way = way;
        position.table = game.anyTable();
        addTable(board, navigator, game);
    }
    board.buttons.push_back({msg::kImport, kImportKey, [&navigator] { askToImport(navigator); }});
    board.buttons.push_back(
        {msg::kStatistics, keyFor('T'), [&navigator] { navigator.go(Place::Statistics); }});
    return board;
}

Report statisticsReport(Navigator& navigator)
{
    const GameCensus& census = navigator.census();
    Report report{.title = census.isComplete() ? Text(msg::kStatistics)
                                               : msg::kPair(msg::kStatistics, message("Counting…")),
                  .statistics = statisticsOf(census.games())};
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
