#include "core/ai/puzzle/puzzle_solver.h"
#include "core/analysis/assessment.h"
#include "core/analysis/solution.h"
#include "core/library/pack_library.h"
#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "tests/support/campaign.h"
#include "tests/support/source_tree.h"

#include <QTest>

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

using namespace snake;
using namespace snake::test;

namespace {

LevelList puzzles()
{
    return builtInPack("puzzles").value();
}

Game gameOn(const Map& level)
{
    return Game(setupOn(level, {.mode = Mode::Campaign}).value());
}

/// Nothing if there is no solution.
std::optional<std::size_t> fewestMovesOn(const Map& level)
{
    const PuzzleSolution solution = solvePuzzle(gameOn(level).position());
    return solution.route.empty() ? std::nullopt : std::optional(solution.route.size());
}

bool isPiece(Tile tile)
{
    constexpr std::array kPieces{TileKind::Door, TileKind::Key, TileKind::Plate, TileKind::Arrow,
                                 TileKind::Box};
    return std::ranges::count(kPieces, tile.kind()) > 0;
}

/// All that can change between two meals.
std::vector<Cell> stateOf(const Game& game)
{
    std::vector<Cell> state;
    std::ranges::copy(game.snake().body(), std::back_inserter(state));
    for (const Cell cell : game.setup().map.tiles.cells()) {
        const TileKind kind = game.position().tileAt(cell).kind();
        if (kind == TileKind::Box || kind == TileKind::Key) {
            state.push_back(cell);
        }
    }
    return state;
}

/// The game after the fewest moves that eat a food or pass, with no thought for what comes next.
std::optional<Game> afterNearestFood(const Game& start)
{
    std::set<std::vector<Cell>> seen;
    for (std::deque<Game> queue{start}; !queue.empty(); queue.pop_front()) {
        for (const Heading heading : kHeadings) {
            Game game = queue.front();
            game.press(inputFor(heading));
            game.tick();
            if (game.isOver() || game.tally().eaten > start.tally().eaten) {
                return game;
            }
            if (seen.insert(stateOf(game)).second) {
                queue.push_back(std::move(game));
            }
        }
    }
    return std::nullopt;
}

/// This player sees every door, arrow and box, and is only short-sighted.
bool greedyPlayerPasses(const Map& level)
{
    std::optional<Game> game = gameOn(level);
    while (game && !game->isOver()) {
        game = afterNearestFood(*game);
    }
    return game && game->status() == Status::Won;
}

} // namespace

class PuzzlePackTest : public QObject {
    Q_OBJECT

    static void addLevelRows()
    {
        QTest::addColumn<Map>("level");
        const Pack pack = puzzles().whole().value();
        for (const Map& level : pack.maps) {
            QTest::newRow(level.info.name.c_str()) << level;
        }
    }

private slots:
    void thePackIsACleanFileOfSixChapters()
    {
        LevelList pack = puzzles();
        const std::string file =
            readFile(sourcePath("resources/packs/puzzles.snakepack"), kMaxPackBytes).value();
        QCOMPARE(writePack(pack.whole().value()), file);
        QVERIFY(readPack(file).allWarnings().empty());
        QCOMPARE(pack.size(), 30);
        QCOMPARE(pack.chapters().size(), 6U);
    }

    void eachIsAPuzzleInStepsThatFitsATerminal_data() { addLevelRows(); }

    void eachIsAPuzzleInStepsThatFitsATerminal()
    {
        QFETCH(Map, level);
        QCOMPARE(gameOn(level).rules().pace, Pace::Steps);
        QVERIFY(fitsATerminal(level));
        QVERIFY(!level.info.nameTranslations.in("zh").empty());
        QCOMPARE(level.info.hintTranslations.in("zh").empty(), level.info.hint.empty());
    }

    void eachHasAShortestSolutionThatUsesEveryPiece_data() { addLevelRows(); }

    void eachHasAShortestSolutionThatUsesEveryPiece()
    {
        QFETCH(Map, level);
        const Recording stored = proofOf(level).value();
        const Assessment found = proveMap(level, {}).value();
        QVERIFY(found.isShortest);
        QCOMPARE(stored.outcome.ticks, found.solution.value().outcome.ticks);
        QCOMPARE(level.info.stars, found.stars);
        QVERIFY(unusedPiecesIn(stored).empty());
    }

    void takingAnyPieceAwayChangesTheSolution_data() { addLevelRows(); }

    void takingAnyPieceAwayChangesTheSolution()
    {
        QFETCH(Map, level);
        const std::optional<std::size_t> moves = fewestMovesOn(level);
        for (const Cell cell : level.tiles.cells()) {
            if (isPiece(level.tiles[cell])) {
                Map without = level;
                without.tiles[cell] = Tile::floor();
                QVERIFY2(fewestMovesOn(without) != moves,
                         qPrintable(QString("%1, %2").arg(cell.x).arg(cell.y)));
            }
        }
    }

    void theFirstOfAChapterNeedsNoWordsAndNoForesight()
    {
        LevelList pack = puzzles();
        for (const Chapter& chapter : pack.chapters()) {
            const Map lesson = pack.map(chapter.levels.min).value();
            QVERIFY2(lesson.info.hint.empty(), lesson.info.name.c_str());
            QVERIFY2(greedyPlayerPasses(lesson), lesson.info.name.c_str());
        }
    }

    void mostOfTheRestDefeatAGreedyPlayer()
    {
        const Pack pack = puzzles().whole().value();
        QCOMPARE(std::ranges::count(pack.maps, false, greedyPlayerPasses), 23);
    }
};

QTEST_APPLESS_MAIN(PuzzlePackTest)
#include "puzzle_pack_test.moc"
