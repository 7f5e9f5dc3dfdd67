#pragma once

#include "core/ai/puzzle/lower_bound.h"
#include "core/ai/search/budget.h"

namespace snake {

/// Whether `start` leads nowhere even for a snake whose body is never in the way, and presses every
/// plate that it is long enough for. Such a snake has far fewer states, since it has no shape, and
/// most puzzles that their boxes spoil are spoilt for it too. False if time or memory runs out.
[[nodiscard]] bool isHopelessWithNoBody(const PackedPuzzle& puzzle, PackedState start,
                                        LowerBound& bound, const Budget& budget, std::size_t bytes);

} // namespace snake
