#pragma once

#include "core/ai/bot.h"

namespace snake {

/// The autopilot for a snake that is alone on a map without lanes.
///
/// It finds a Hamiltonian cycle of the food cells, or the longest cycle that it can, and brings the
/// snake on to it. A greedy bot steers until then, and fetches food that the cycle cannot take in.
[[nodiscard]] std::unique_ptr<Bot> makeCycleBot(const Position& position);

/// Whether the snake is owed so much growth that its tail will never move again, on a floor with an
/// odd number of cells. Only a path through every free cell can then win.
[[nodiscard]] bool needsHamiltonianPath(const Position& position, SnakeId id);

/// A bot that follows such a path. Nothing if a short search finds none.
[[nodiscard]] std::unique_ptr<Bot> makePathBot(const Position& position, SnakeId id);

} // namespace snake
