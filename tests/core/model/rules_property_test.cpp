#include "core/model/food.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "tests/support/drawn_game.h"

#include <QTest>
#include <rapidcheck.h>

#include <set>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kTicksPerGame = 300;

/// Any mode on a small map with random walls, portals, opening food and up to six snakes.
GameSetup randomSetup(Random& random)
{
    const ModePreset& preset = kModes[static_cast<std::size_t>(random.below(int{kModes.size()}))];
    GameSetup setup{.mode = preset.mode, .rules = preset.rules, .seed = Seed{random.next()}};
    setup.rules.length = 1 + random.below(8);
    setup.rules.foods = 1 + random.below(12);
    if (preset.mode == Mode::Versus || preset.mode == Mode::Campaign) {
        setup.rules.snakes = 2 + random.below(kMaxSnakes - 1);
    }
    if (preset.mode == Mode::Campaign) {
        setup.rules.goal = 1 + random.below(20);
    }

    Tiles& tiles = setup.map.tiles;
    tiles = Tiles({4 + random.below(10), 4 + random.below(10)});
    const auto place = [&](Tile tile) {
        Cell cell{random.below(tiles.size().width), random.below(tiles.size().height)};
        while (tiles[cell] != Tile::floor()) {
            cell = {random.below(tiles.size().width), random.below(tiles.size().height)};
        }
        tiles[cell] = tile;
    };
    for (int i = 0; i < kMaxSnakes; ++i) {
        place(Tile::start(kHeadings[static_cast<std::size_t>(random.below(4))]));
    }
    for (const char letter :
         std::string_view("AABB").substr(0, 2 * static_cast<std::size_t>(random.below(3)))) {
        place(Tile::portal(letter));
    }
    place(Tile::food());
    for (int walls = random.below(tiles.size().area() / 4); walls > 0; --walls) {
        place(Tile::wall());
    }
    return setup;
}

/// Mostly dodges, so that games last; now and then presses any key at all.
void pressKeys(Recorder& recorder, Random& random)
{
    const Position& position = recorder.game().position();
    for (const Snake& snake : position.snakes()) {
        for (int tries = 0; snake.alive() && snake.turns().empty() && tries < 6; ++tries) {
            const auto input = static_cast<Input>(random.below(6));
            const auto next = position.board().neighbour(
                snake.head(), headingOf(input).value_or(snake.heading()));
            if (random.below(200) == 0 || (next && !position.occupant(*next))) {
                recorder.press(input, snake.id());
            }
        }
    }
}

/// Calls `check` with the game before and after each tick of a random game, and returns the game.
template <typename Check>
Recorder playRandomGame(Check check)
{
    Random random(Seed{*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())});
    Recorder recorder(randomSetup(random));
    while (!recorder.game().isOver() && recorder.game().ticks() < kTicksPerGame) {
        pressKeys(recorder, random);
        const Game before = recorder.game();
        recorder.tick();
        check(before, recorder.game());
    }
    return recorder;
}

void checkBodies(const Game& /*before*/, const Game& game)
{
    const Position& position = game.position();
    std::set<Cell> covered;
    for (const Snake& snake : position.snakes()) {
        for (int i = 0; i < snake.length(); ++i) {
            const Segment segment = snake.segment(i);
            RC_ASSERT(covered.insert(segment.cell).second);
            RC_ASSERT(position.occupant(segment.cell) == snake.id());
            RC_ASSERT(position.board().tiles()[segment.cell].isWalkable());
            if (i + 1 < snake.length()) {
                RC_ASSERT(position.board().neighbour(snake.segment(i + 1).cell, segment.heading)
                          == segment.cell);
            }
        }
    }
    const auto occupied = std::ranges::count_if(position.board().tiles().cells(), [&](Cell cell) {
        return position.occupant(cell).has_value();
    });
    RC_ASSERT(occupied == std::ssize(covered));
}

void checkFood(const Game& /*before*/, const Game& game)
{
    const Position& position = game.position();
    for (const Cell cell : position.board().tiles().cells()) {
        const bool hasBonus = position.bonus() && position.bonus()->cell == cell;
        const int uses = int{position.food().contains(cell)} + int{hasBonus}
                         + int{position.freeCells().contains(cell)};
        RC_ASSERT(uses == int{position.foodCells().contains(cell) && !position.occupant(cell)});
    }
    if (!game.isOver() && !game.isRoundOver()) {
        RC_ASSERT(position.food().count() >= game.rules().foods || position.freeCells().empty());
    }
}

void checkSums(const Game& before, const Game& game)
{
    if (before.isRoundOver()) {
        return;
    }
    RC_ASSERT(game.elapsed() == before.elapsed() + before.interval());
    for (const Snake& snake : game.position().snakes()) {
        const Snake& was = before.snake(snake.id());
        const bool tookBonus =
            std::ranges::count(game.events(), GameEvent::Kind::TookBonus, &GameEvent::kind) > 0;
        if (snake.length() == 0 || tookBonus) {
            continue;
        }
        const int ate = int{snake.alive() && before.position().food().contains(snake.head())};
        RC_ASSERT(game.tally(snake.id()).score
                  == before.tally(snake.id()).score + ate * before.foodPoints());
        RC_ASSERT(snake.length() + snake.growth() == was.length() + was.growth() + ate);
    }
}

void checkChanges(const Game& before, const Game& game)
{
    const Rows was = pictureOf(before);
    const Rows is = pictureOf(game);
    for (const Cell cell : game.position().board().tiles().cells()) {
        const auto [x, y] =
            std::pair(static_cast<std::size_t>(cell.x), static_cast<std::size_t>(cell.y));
        RC_ASSERT(was[y][x] == is[y][x] || game.position().changes().contains(cell)
                  || before.isRoundOver());
    }
}

} // namespace

class RulesPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void bodyCellsAreDistinctAndJoined()
    {
        QVERIFY(rc::check([] { playRandomGame(checkBodies); }));
    }
    void foodIsOnlyOnFreeFoodCells()
    {
        QVERIFY(rc::check([] { playRandomGame(checkFood); }));
    }
    void scoreLengthAndTimeAddUp()
    {
        QVERIFY(rc::check([] { playRandomGame(checkSums); }));
    }
    void everyChangedCellIsReported()
    {
        QVERIFY(rc::check([] { playRandomGame(checkChanges); }));
    }

    void everyWayLeadsBack()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(Seed{seed});
            const Board board(randomSetup(random).map.tiles);
            const std::array origin{startsOf(board.tiles()).front().cell};
            for (const Cell cell : reachableCells(board, origin)) {
                for (const Heading heading : kHeadings) {
                    const auto next = board.neighbour(cell, heading);
                    if (next) {
                        RC_ASSERT(board.neighbour(*next, opposite(heading)) == cell);
                    }
                }
            }
        }));
    }

    void aRecordingReplaysAndRewindsToTheSameStates()
    {
        QVERIFY(rc::check([] {
            std::vector<Outcome> states;
            Recorder recorder = playRandomGame(
                [&](const Game&, const Game& game) { states.push_back(outcomeOf(game)); });
            RC_PRE(!states.empty());
            recorder.abandon();
            const Recording recording = recorder.recording();
            RC_ASSERT(outcomeOf(replayed(recording)) == recording.outcome);

            const Outcome& middle = states[states.size() / 2];
            Replayer replayer(recording);
            replayer.finish();
            replayer.seek(0);
            replayer.seek(middle.ticks);
            RC_ASSERT(outcomeOf(replayer.game()) == middle);
            recorder.rewindTo(middle.ticks);
            RC_ASSERT(outcomeOf(recorder.game()) == middle);
        }));
    }
};

QTEST_APPLESS_MAIN(RulesPropertyTest)
#include "rules_property_test.moc"
