#include "core/ai/autopilot.h"
#include "core/ai/bot_controllers.h"
#include "core/model/replayer.h"
#include "tests/support/drawn_game.h"

#include <QTest>

#include <set>

using namespace snake;
using namespace snake::test;

namespace {

constexpr unsigned kCombinations = 255;
constexpr int kMapsEach = 2;
constexpr int kUnreached = 1'000;
constexpr Tick kTicksPerGame = 200;

/// A small map with random walls, portals, opening food and edges, and sometimes a rival.
GameSetup randomSetup(Twists twists, Random& random)
{
    GameSetup setup{.mode = Mode::Practice, .seed = Seed{random.next()}};
    setup.rules = {.pace = random.below(4) == 0 ? Pace::Arcade : Pace::Gears,
                   .length = 1 + random.below(8),
                   .foods = 1 + random.below(4),
                   .snakes = random.below(4) == 0 ? 2 : 1,
                   .twists = twists};
    setup.controllers = {ControllerKind::Autopilot, ControllerKind::EasyBot};
    setup.map = emptyField({6 + random.below(8), 6 + random.below(8)});
    Tiles& tiles = setup.map.tiles;
    if (random.below(3) == 0) {
        tiles = withoutBorder(tiles);
    }
    const auto place = [&](Tile tile) {
        for (;;) {
            if (Tile& old =
                    tiles[{random.below(tiles.size().width), random.below(tiles.size().height)}];
                old == Tile::floor()) {
                old = tile;
                return;
            }
        }
    };
    place(Tile::start(Heading::Down));
    place(Tile::food());
    if (random.below(2) == 0) {
        place(Tile::portal('A'));
        place(Tile::portal('A'));
    }
    for (int walls = random.below(tiles.size().area() / 10); walls > 0; --walls) {
        place(Tile::wall());
    }
    return setup;
}

/// The added walls and the items that kill.
std::set<Cell> deadlyCells(const Position& position)
{
    std::set<Cell> cells(position.addedWalls().begin(), position.addedWalls().end());
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell)) {
            cells.insert(item.cell);
        }
    }
    return cells;
}

/// Moves from the head to each cell that it can get to or run into, as if there were no bodies.
Grid<int> movesFromHead(const Position& position, const Board& board, const std::set<Cell>& solid)
{
    std::vector<Cell> queue{position.snake(kFirstSnake).head()};
    Grid<int> moves(board.size(), kUnreached);
    moves[queue.front()] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        for (const Heading heading : kHeadings) {
            const auto to = board.neighbour(from, heading);
            if (to && moves[*to] == kUnreached) {
                moves[*to] = moves[from] + 1;
                if (!solid.contains(*to)) {
                    queue.push_back(*to);
                }
            }
        }
    }
    return moves;
}

/// What is wrong with the things that have appeared since `before`, if anything.
QString faultOfNewThings(const Position& position, const Board& board, const std::set<Cell>& before)
{
    const std::set<Cell> deadly = deadlyCells(position);
    const Grid<int> onMap = movesFromHead(position, board, {});
    const Grid<int> roundWalls = movesFromHead(
        position, board, {position.addedWalls().begin(), position.addedWalls().end()});
    const Grid<int> roundAll = movesFromHead(position, board, deadly);
    for (const Cell cell : deadly) {
        if (!before.contains(cell) && roundWalls[cell] <= 3) {
            return "something deadly appeared within three moves";
        }
    }
    for (const Item& item : position.items()) {
        const bool isWanted = position.food().contains(item.cell) || item.kind == Item::Kind::Key;
        if (isWanted && onMap[item.cell] != kUnreached && roundAll[item.cell] == kUnreached) {
            return "a food or a key is shut in";
        }
        if (item.partner && !position.food().contains(*item.partner)) {
            return "an item has lost its partner";
        }
        if (item.kind == Item::Kind::LockedFood
            && std::ranges::none_of(position.items(), [&](const Item& key) {
                   return key.kind == Item::Kind::Key
                          && (key.partner == item.cell || key.partner == item.partner);
               })) {
            return "a locked food has no key";
        }
    }
    return {};
}

bool booksBalance(const Position& position)
{
    Grid<int> layers(position.board().size());
    for (const Snake& snake : position.snakes()) {
        for (const Cell cell : snake.body()) {
            ++layers[cell];
        }
    }
    return std::ranges::all_of(position.board().tiles().cells(), [&](Cell cell) {
        const int count = layers[cell];
        const bool isFree =
            position.foodCells().contains(cell) && count == 0 && position.itemAt(cell) == nullptr;
        return position.occupant(cell).has_value() == (count > 0)
               && position.isCrossing(cell) == (count > 1)
               && position.freeCells().contains(cell) == isFree;
    });
}

/// Tries every way on, the autopilot's first, and no position twice.
bool canBeFilled(const Game& game, std::set<Hash>& seen)
{
    if (game.isOver() || seen.size() > 20'000) {
        return game.status() == Status::Won;
    }
    Hasher state;
    state.add(game.snake().heading()).add(game.snake().restTicks());
    for (const Cell cell : game.snake().body()) {
        state.add(cell.x).add(cell.y);
    }
    for (const Item& item : game.position().items()) {
        state.add(item.kind).add(item.cell.x).add(item.cell.y);
    }
    if (!seen.insert(state.result()).second) {
        return false;
    }
    const Heading best = Autopilot().choose(game.position(), kFirstSnake);
    return std::ranges::any_of(
        std::array{best, clockwise(best), anticlockwise(best), opposite(best)},
        [&](Heading heading) {
            Game next = game;
            next.press(inputFor(heading));
            do {
                next.tick();
            } while (!next.isOver() && !next.snake().turns().empty());
            return canBeFilled(next, seen);
        });
}

QString describe(const Game& game)
{
    QString text = QString("twists %1, tick %2").arg(game.rules().twists.bits()).arg(game.ticks());
    for (const std::string& row : pictureOf(game)) {
        text += "\n" + QString::fromStdString(row);
    }
    return text + "\n";
}

} // namespace

/// What holds for all 255 combinations of twists.
class TwistPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void whatAppearsIsFairAndTheGameReplays()
    {
        Random random(Seed{1});
        std::set<Item::Kind> kindsSeen;
        std::size_t wallsSeen = 0;
        for (unsigned round = 0; round < kCombinations * kMapsEach; ++round) {
            const GameSetup setup =
                randomSetup(Twists::fromBits(1 + round % kCombinations), random);
            Recorder recorder(setup);
            BotControllers bots(setup);
            const Game& game = recorder.game();
            const Board board(setup.map.tiles);
            std::set<Cell> deadly;
            while (!game.isOver() && game.ticks() < kTicksPerGame) {
                if (game.ticks() == 0 || !game.events().empty()
                    || deadly != deadlyCells(game.position())) {
                    const QString fault = faultOfNewThings(game.position(), board, deadly);
                    QVERIFY2(fault.isEmpty(), qPrintable(describe(game) + fault));
                    QVERIFY2(booksBalance(game.position()), qPrintable(describe(game)));
                    std::ranges::transform(game.position().items(),
                                           std::inserter(kindsSeen, kindsSeen.end()), &Item::kind);
                }
                deadly = deadlyCells(game.position());
                bots.steer(recorder);
                recorder.tick();
            }
            wallsSeen += game.position().addedWalls().size();
            QVERIFY2(outcomeOf(replayed(recorder.recording())) == outcomeOf(game),
                     qPrintable(describe(game)));
        }
        QCOMPARE(kindsSeen.size(), enumCount<Item::Kind>());
        QVERIFY(wallsSeen > kCombinations);
    }

    void aGameGoesOnTheSameFromACheckpoint()
    {
        Random random(Seed{2});
        for (unsigned bits = 1; bits <= kCombinations; ++bits) {
            const GameSetup setup = randomSetup(Twists::fromBits(bits), random);
            Game whole(setup);
            Game restored(setup);
            BotControllers bots(setup);
            BotControllers restoredBots(setup);
            while (!whole.isOver() && whole.ticks() < 80) {
                bots.steer(whole);
                whole.tick();
                restoredBots.steer(restored);
                restored.tick();
                if (restored.ticks() % 7 == 0) {
                    restored = Checkpoint(restored).game();
                }
            }
            QVERIFY2(outcomeOf(restored) == outcomeOf(whole), qPrintable(describe(whole)));
        }
    }

    void aSmallBoardCanStillBeFilled()
    {
        for (unsigned bits = 1; bits <= kCombinations; ++bits) {
            const Game game({.map = emptyField({4, 4}),
                             .rules = {.length = 2, .twists = Twists::fromBits(bits)},
                             .seed = Seed{bits}});
            std::set<Hash> seen;
            QVERIFY2(canBeFilled(game, seen), qPrintable(describe(game)));
        }
    }
};

QTEST_GUILESS_MAIN(TwistPropertiesTest)
#include "twist_properties_test.moc"
