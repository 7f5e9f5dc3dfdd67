#include "core/model/fingerprint.h"

namespace snake {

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
        hasher.add(setup.driverOf(static_cast<SnakeId>(snake)));
    }
    hasher.add(setup.map.size().width).add(setup.map.size().height);
    for (const Cell cell : setup.map.tiles.cells()) {
        hasher.add(static_cast<unsigned char>(setup.map.tiles[cell].symbol()));
    }
    if (!rules.twists.empty()) {
        hasher.add("twists").add(rules.twists.bits());
    }
    if (setup.map.info.playerStart != 1) {
        hasher.add("player-start").add(setup.map.info.playerStart);
    }
    return hasher.result();
}

} // namespace snake
