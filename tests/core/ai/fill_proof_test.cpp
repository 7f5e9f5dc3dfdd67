#include "core/ai/hamilton/fill_proof.h"

#include "core/ai/solver/trial.h"
#include "core/model/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/winnable_maps.h"

#include <QTest>

#include <map>
#include <set>

using namespace snake;
using namespace snake::test;

namespace {

using Answer = FillProof::Answer;
using Reason = FillProof::Reason;

bool areNeighbours(const Board& board, Cell from, Cell to)
{
    return std::ranges::any_of(
        kHeadings, [&](Heading heading) { return board.neighbour(from, heading) == to; });
}

bool isCycleOf(const std::vector<Cell>& cycle, const Position& position)
{
    for (std::size_t at = 0; at < cycle.size(); ++at) {
        if (!position.foodCells().contains(cycle[at])
            || !areNeighbours(position.board(), cycle[at], cycle[(at + 1) % cycle.size()])) {
            return false;
        }
    }
    return std::ssize(cycle) == position.foodCells().count()
           && std::set(cycle.begin(), cycle.end()).size() == cycle.size();
}

/// Tries every order of the food cells, with no pruning.
bool goesOn(std::vector<Cell>& path, const Position& position, bool mustClose)
{
    if (std::ssize(path) == position.foodCells().count()) {
        return !mustClose
               || (path.size() > 2 && areNeighbours(position.board(), path.back(), path.front()));
    }
    return std::ranges::any_of(kHeadings, [&](Heading heading) {
        const auto next = position.board().neighbour(path.back(), heading);
        if (!next || !position.foodCells().contains(*next) || std::ranges::count(path, *next) > 0) {
            return false;
        }
        path.push_back(*next);
        const bool isFound = goesOn(path, position, mustClose);
        path.pop_back();
        return isFound;
    });
}

bool hasCycle(const Position& position)
{
    std::vector<Cell> path{position.foodCells()[0]};
    return goesOn(path, position, true);
}

bool hasCycleThroughBody(const Position& position)
{
    const Snake& snake = position.snake(kFirstSnake);
    std::vector<Cell> path(snake.body().begin(), snake.body().end());
    std::ranges::reverse(path);
    const auto isFloor = [&](Cell cell) { return position.foodCells().contains(cell); };
    return path.size() > 2 && std::ranges::all_of(path, isFloor) && goesOn(path, position, true);
}

bool hasPath(const Position& position)
{
    return std::ranges::any_of(position.foodCells(), [&](Cell cell) {
        std::vector<Cell> path{cell};
        return goesOn(path, position, false);
    });
}

/// Plays every game in which the snake grows only when it likes, which no luck can better.
bool canFill(const Position& position, std::vector<Cell> body, Heading heading,
             std::set<std::pair<std::vector<Cell>, Heading>>& seen)
{
    if (std::ranges::all_of(position.foodCells(),
                            [&](Cell cell) { return std::ranges::count(body, cell) > 0; })) {
        return true;
    }
    if (!seen.emplace(body, heading).second) {
        return false;
    }
    for (const Heading turn : {heading, clockwise(heading), anticlockwise(heading)}) {
        const auto next = position.board().neighbour(body.front(), turn);
        for (const int lost : {0, 1}) {
            std::vector<Cell> moved(body.begin(), body.end() - lost);
            if (next && std::ranges::count(moved, *next) == 0) {
                moved.insert(moved.begin(), *next);
                if (canFill(position, std::move(moved), turn, seen)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool canFill(const Position& position)
{
    const Snake& snake = position.snake(kFirstSnake);
    std::set<std::pair<std::vector<Cell>, Heading>> seen;
    return canFill(position, {snake.body().begin(), snake.body().end()}, snake.heading(), seen);
}

/// Plays every game of `classic` against every way in which the food can fall.
class WorstFood {
public:
    explicit WorstFood(const Map& map) : m_position(openingPosition(map, {})) {}

    bool isBeaten()
    {
        const Snake& snake = m_position.snake(kFirstSnake);
        return wins({{snake.body().begin(), snake.body().end()},
                     snake.growth(),
                     snake.heading(),
                     {m_position.food().begin(), m_position.food().end()}});
    }

private:
    struct State {
        std::vector<Cell> body;
        int growth = 0;
        Heading heading = Heading::Up;
        std::vector<Cell> food;

        friend auto operator<=>(const State&, const State&) = default;
    };

    bool wins(State state)
    {
        if (const auto known = m_wins.find(state); known != m_wins.end()) {
            return known->second;
        }
        std::set<State> seen;
        return m_wins[state] =
                   !state.food.empty()
                       ? hasWinningMeal(state, seen)
                       : std::ranges::all_of(m_position.foodCells(), [&](Cell cell) {
                             return std::ranges::count(state.body, cell) > 0
                                    || wins({state.body, state.growth, state.heading, {cell}});
                         });
    }

    bool hasWinningMeal(const State& state, std::set<State>& seen)
    {
        const Heading ahead = state.heading;
        const std::array turns{ahead, clockwise(ahead), anticlockwise(ahead)};
        return seen.insert(state).second && std::ranges::any_of(turns, [&](Heading turn) {
                   const auto cell = m_position.board().neighbour(state.body.front(), turn);
                   if (!cell) {
                       return false;
                   }
                   State next{state.body, state.growth, turn, state.food};
                   const bool eats = std::erase(next.food, *cell) > 0;
                   if (!eats && state.growth == 0) {
                       next.body.pop_back();
                   } else if (!eats) {
                       next.growth = state.growth - 1;
                   }
                   if (std::ranges::count(next.body, *cell) > 0) {
                       return false;
                   }
                   next.body.insert(next.body.begin(), *cell);
                   return eats ? wins(next) : hasWinningMeal(next, seen);
               });
    }

    Position m_position;
    std::map<State, bool> m_wins;
};

bool agreesWithExhaustiveSearch(const Map& map)
{
    const Game game({.map = map});
    const Position& position = game.position();
    const FillProof proof = proveFillable(map);
    switch (proof.reason) {
    case Reason::Cycle:
        return isCycleOf(proof.cycle, position) && canFill(position)
               && runTrial({.map = map}, {.threads = 1}).won == 1;
    case Reason::Trapped: return !canFill(position);
    case Reason::NoWayOn: return hasCycle(position) && !hasCycleThroughBody(position);
    case Reason::Undecided: return false;
    default: return hasPath(position) == (proof.answer() == Answer::Unknown) && !hasCycle(position);
    }
}

/// Puts a wall for each set bit on the floor of `map`, and a start on what is left.
Map withWalls(Map map, std::uint64_t walls, Random& random)
{
    std::vector<Cell> floor;
    for (const Cell cell : map.tiles.cells()) {
        if (!map.tiles[cell].isWalkable()) {
            continue;
        }
        map.tiles[cell] = walls % 2 == 1 ? Tile::wall() : Tile::floor();
        if (walls % 2 == 0) {
            floor.push_back(cell);
        }
        walls /= 2;
    }
    const Cell start =
        floor[static_cast<std::size_t>(random.below(static_cast<int>(floor.size())))];
    map.tiles[start] = Tile::start(kHeadings[static_cast<std::size_t>(random.below(4))]);
    return map;
}

QByteArray drawingOf(const Map& map)
{
    QByteArray text;
    for (const Cell cell : map.tiles.cells()) {
        text += cell.x == 0 ? "\n" : "";
        text += map.tiles[cell].symbol();
    }
    return text;
}

} // namespace

class FillProofTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithExhaustiveSearchOnEverySmallMap_data()
    {
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<int>("cells");
        QTest::newRow("walled") << Rows{"######", "#....#", "#....#", "#....#", "######"} << 12;
        QTest::newRow("wrapping") << Rows{"...", "...", "..."} << 9;
        QTest::newRow("an odd side wraps") << Rows{"#####", ".....", ".....", "#####"} << 10;
        QTest::newRow("portals") << Rows{"#A###", "#...B", "B...#", "#...#", "##A##"} << 9;
    }

    void agreesWithExhaustiveSearchOnEverySmallMap()
    {
        QFETCH(const Rows, rows);
        QFETCH(const int, cells);
        Random random(Seed{1});
        for (std::uint64_t walls = 0; walls + 1 < std::uint64_t{1} << cells; ++walls) {
            const Map map = withWalls(drawnMap(rows), walls, random);
            QVERIFY2(agreesWithExhaustiveSearch(map), drawingOf(map));
        }
    }

    void yesHoldsWhereverTheFoodFalls_data() { agreesWithExhaustiveSearchOnEverySmallMap_data(); }

    void yesHoldsWhereverTheFoodFalls()
    {
        QFETCH(const Rows, rows);
        Random random(Seed{3});
        int yeses = 0;
        int winnable = 0;
        for (int number = 0; number < 200; ++number) {
            const std::uint64_t quarter = random.next() & random.next();
            Map map = withWalls(drawnMap(rows), quarter & ~std::uint64_t{1}, random);
            const int foodPercent = number % 3 * 40;
            for (const Cell cell : map.tiles.cells()) {
                if (map.tiles[cell] == Tile::floor() && random.below(100) < foodPercent) {
                    map.tiles[cell] = Tile::food();
                }
            }
            const Reason reason = proveFillable(map).reason;
            if (reason == Reason::Cycle || reason == Reason::NoWayOn) {
                const bool isWon = WorstFood(map).isBeaten();
                QVERIFY2(isWon || reason != Reason::Cycle, drawingOf(map));
                yeses += reason == Reason::Cycle ? 1 : 0;
                winnable += isWon ? 1 : 0;
            }
        }
        QVERIFY(yeses > 20);
        QVERIFY(yeses >= winnable * 95 / 100);
    }

    void aCycleIsNoProofIfFoodCanBlockTheWayOnToIt()
    {
        const Map map = drawnMap({"######", "#...##", "#.>..#", "#..#.#", "######"});
        QVERIFY(!WorstFood(map).isBeaten());
        QCOMPARE(proveFillable(map).reason, Reason::NoWayOn);
    }

    void theAutopilotWinsACrampedMapThatIsProved()
    {
        const Map map = drawnMap({"#####", "A**A*", "****<", "#####"});
        QVERIFY(WorstFood(map).isBeaten());
        QCOMPARE(proveFillable(map).answer(), Answer::Yes);
        QCOMPARE(runTrial({.map = map}, {.games = 20, .threads = 1}).won, 20);
    }

    void agreesWithExhaustiveSearchOnLargerOnes()
    {
        Random random(Seed{2});
        for (int number = 0; number < 150; ++number) {
            const std::uint64_t half = random.next();
            const Map map = withWalls(emptyField({5, 5}), half & random.next(), random);
            QVERIFY2(agreesWithExhaustiveSearch(map), drawingOf(map));
        }
    }

    void findsACycleWhereOneWasBuiltIn()
    {
        for (int number = 0; number < 60; ++number) {
            const Map map = mapOf({.floor = {6 + number % 23, 6 + number % 19},
                                   .wallPercent = 10 + number % 21,
                                   .wraps = number % 3 == 0,
                                   .portalPairs = number % 4,
                                   .seed = static_cast<Seed>(number)});
            const FillProof proof = proveFillable(map);
            QVERIFY2(proof.answer() == Answer::Yes, drawingOf(map));
            QVERIFY2(isCycleOf(proof.cycle, Game({.map = map}).position()), drawingOf(map));
        }
    }

    void findsACycleThatNeedsAnOddWrapOrAPortal()
    {
        for (const Rows& rows : {Rows{".....", ".....", "..>..", ".....", "....."},
                                 Rows{"#######", ".......", "...>...", ".......", "#######"},
                                 Rows{"#A#####", "#.....#", "#..>..#", "#.....#", "#####A#"}}) {
            const FillProof proof = proveFillable(drawnMap(rows));
            QVERIFY(isCycleOf(proof.cycle, Game(drawnSetup(rows)).position()));
        }
    }

    void countsTheSurplusOfOneColour()
    {
        Map map = emptyField({8, 8});
        map.tiles[{3, 3}] = Tile::wall();
        map.tiles[{6, 6}] = Tile::wall();
        const FillProof proof = proveFillable(map);
        QCOMPARE(proof.reason, Reason::Colours);
        QCOMPARE(proof.answer(), Answer::No);
        QCOMPARE(proof.count, 2);
        QCOMPARE(proof.faults.size(), 32);
    }

    void doesNotDenyAnOddField()
    {
        const FillProof proof = proveFillable(emptyField({9, 9}));
        QCOMPARE(proof.reason, Reason::OneOver);
        QCOMPARE(proof.answer(), Answer::Unknown);
    }

    void showsTheDoorBetweenTwoRooms()
    {
        const FillProof proof = proveFillable(drawnMap({"########", //
                                                        "#>.##..#", //
                                                        "#......#", //
                                                        "########"}));
        QCOMPARE(proof.reason, Reason::Bottleneck);
        QVERIFY(proof.faults == (std::vector<Cell>{{2, 2}, {3, 2}, {4, 2}, {5, 2}}));
    }

    void showsThreeRoomsWithOneDoorEach()
    {
        const FillProof proof = proveFillable(drawnMap({"##########", //
                                                        "#..#..#..#", //
                                                        "#..#..#..#", //
                                                        "#.##.###.#", //
                                                        "#>.......#", //
                                                        "##########"}));
        QCOMPARE(proof.reason, Reason::DeadEnds);
        QCOMPARE(proof.count, 3);
        QCOMPARE(proof.faults.size(), 9);
    }

    void showsCrowdedCellsThoughTheColoursAreEven()
    {
        // Each room has three cells too many of one colour, and the rooms' colours differ.
        const FillProof proof = proveFillable(drawnMap({"################", //
                                                        "#......##......#", //
                                                        "#.#.#..##..#.#.#", //
                                                        "#......>.......#", //
                                                        "#.#.#......#.#.#", //
                                                        "#......##......#", //
                                                        "#......##......#", //
                                                        "################"}));
        QCOMPARE(proof.reason, Reason::Crowded);
        QVERIFY(std::ranges::count(proof.faults, Cell{1, 2})
                    + std::ranges::count(proof.faults, Cell{14, 2})
                > 0);
    }

    void aStartInADeadEndMustFaceOut()
    {
        const auto reasonWith = [](const std::string& row) {
            return proveFillable(drawnMap({"#######", "#..####", row, "#######"})).reason;
        };
        QCOMPARE(reasonWith("#...<.#"), Reason::Cycle);
        QCOMPARE(reasonWith("#...>.#"), Reason::Trapped);
    }

    void isUndecidedWhenStopped()
    {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(proveFillable(emptyField({20, 20}), {.stop = source.get_token()}).reason,
                 Reason::Undecided);
    }
};

QTEST_APPLESS_MAIN(FillProofTest)
#include "fill_proof_test.moc"
