#pragma once

#include "core/bots/circuit.h"

namespace snake {

// Changes to a circuit, each of which leaves the snake on a cycle.

/// Tries changes to the way to `goal`, and keeps each that makes it no longer. The cycle keeps all
/// its nodes. Says whether the goal came nearer.
bool bendTowards(Circuit& circuit, Node goal, int tries);

/// Tries once to bring `spare` on to the way, for a cycle that is at most `loss` shorter.
bool takeIn(Circuit& circuit, Node spare, int loss);

/// Tries one change at random that makes the cycle no shorter, so that no two laps are alike.
void stir(Circuit& circuit);

/// Tries to take spares into the cycle, with `goal` kept on the way if it is there. Says whether
/// the cycle grew.
bool regrow(Circuit& circuit, Node goal, int tries);

} // namespace snake
