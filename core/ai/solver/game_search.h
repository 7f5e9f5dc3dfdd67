#pragma once

#include "core/ai/search/budget.h"
#include "core/model/game.h"

#include <limits>
#include <optional>
#include <vector>

namespace snake {

/// The first snake's key before each tick, if any.
using KeyLine = std::vector<std::optional<Heading>>;

/// What goes into the key by which a search knows a game that it has seen before.
enum class StateKey : std::uint8_t {
    OnTheBoard, ///< What can be seen. Two such games may yet get different food.
    Exact,      ///< Also all that decides where later food falls.
};

struct SearchLimits {
    int width = 1; ///< The games kept from one tick to the next.
    Tick ticks = std::numeric_limits<Tick>::max();
    StateKey stateKey = StateKey::OnTheBoard;
};

struct SearchResult {
    std::optional<KeyLine> win;
    bool triedAll = false; ///< Every game was followed to its end, or into one already seen.
};

/// A beam search for a win from `start`. It copies the game and presses keys, so it needs to know
/// no rule, and the rivals play as they would against a person.
[[nodiscard]] SearchResult searchGame(const Game& start, const SearchLimits& limits,
                                      const Budget& budget);

/// The widest search from `start` that fits in memory.
[[nodiscard]] int widestSearch(const Game& start);

} // namespace snake
