#include "core/model/recording.h"

#include "core/model/pieces.h"

#include <algorithm>

namespace snake {
namespace {

// Stored games are checked against this hash, so what goes into it must never change.
Hash stateHashOf(const Game& game)
{
    Hasher hasher;
    hasher.add(game.ticks()).add(game.elapsed().count()).add(game.interval().count());
    for (const Snake& snake : game.position().snakes()) {
        const Tally& tally = game.tally(snake.id());
        hasher.add(tally.score).add(tally.roundsWon).add(snake.alive()).add(snake.growth());
        hasher.add(snake.heading()).add(snake.turns().size()).add(snake.length());
        for (const Heading turn : snake.turns()) {
            hasher.add(turn);
        }
        for (const Cell cell : snake.body()) {
            hasher.add(cell.x).add(cell.y);
        }
    }
    std::vector<Cell> food(game.position().food().begin(), game.position().food().end());
    std::ranges::sort(food);
    for (const Cell cell : food) {
        hasher.add(cell.x).add(cell.y);
    }
    if (const auto& bonus = game.position().bonus()) {
        hasher.add(bonusIndexOf(bonus->kind))
            .add(bonus->cell.x)
            .add(bonus->cell.y)
            .add(bonus->ticksLeft);
    }
    if (!game.rules().twists.empty()) {
        for (const Item& item : game.position().items()) {
            hasher.add(item.kind).add(item.cell.x).add(item.cell.y);
        }
        for (const Cell cell : game.position().addedWalls()) {
            hasher.add(cell.x).add(cell.y);
        }
    }
    if (game.rules().isPuzzle()) {
        for (const TileKind kind : {TileKind::Key, TileKind::Box}) {
            for (const Cell cell : cellsWith(game.position(), kind)) {
                hasher.add(kind).add(cell.x).add(cell.y);
            }
        }
    }
    return hasher.result();
}

} // namespace

Outcome outcomeOf(const Game& game)
{
    return {.status = game.status(),
            .ticks = game.ticks(),
            .elapsed = game.elapsed(),
            .score = game.tally().score,
            .length = game.snake().length(),
            .eaten = game.tally().eaten,
            .cause = game.snake().death().transform([](Death death) { return death.cause; }),
            .stateHash = stateHashOf(game)};
}

bool isRanked(const GameSetup& setup)
{
    return presetOf(setup.mode).ranked && setup.controllerOf(kFirstSnake) == ControllerKind::Person;
}

int starsEarned(const MapInfo& level, const Outcome& outcome)
{
    if (outcome.status != Status::Won) {
        return 0;
    }
    if (!level.stars || outcome.ticks <= level.stars->threeStars) {
        return 3;
    }
    return outcome.ticks <= level.stars->twoStars ? 2 : 1;
}

// Recordings and score tables carry this hash, so it must never change for a setup that can be
// played today: a new rule goes in only when it is switched on.
Hash fingerprintOf(const GameSetup& setup)
{
    const Rules& rules = setup.rules;
    Hasher hasher;
    hasher.add(presetOf(setup.mode).id).add(setup.seed);
    hasher.add(rules.pace).add(rules.gear.number()).add(rules.length).add(rules.foods);
    hasher.add(rules.goal.value_or(0)).add(rules.timeLimit.value_or(Milliseconds(0)).count());
    hasher.add(rules.roundsToWin.value_or(0)).add(rules.snakes);
    for (int snake = 0; snake < rules.snakes; ++snake) {
        hasher.add(setup.controllerOf(static_cast<SnakeId>(snake)));
    }
    hasher.add(setup.map.size().width).add(setup.map.size().height);
    for (const Cell cell : setup.map.tiles.cells()) {
        hasher.add(static_cast<unsigned char>(setup.map.tiles[cell].symbol()));
    }
    if (!rules.twists.empty()) {
        hasher.add("twists").add(rules.twists.bits());
    }
    if (rules.rivalsRace) {
        hasher.add("rivals-race");
    }
    if (setup.map.info.playerStart != 1) {
        hasher.add("player-start").add(setup.map.info.playerStart);
    }
    return hasher.result();
}

} // namespace snake
