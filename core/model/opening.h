#pragma once

#include "core/model/position.h"
#include "core/model/rules.h"

namespace snake {

/// The snakes on the map's first starts, each body laid straight behind its head, and the map's
/// opening food.
[[nodiscard]] Position openingPosition(std::shared_ptr<const Board> board, const Rules& rules);

/// As above, with a snake on each of the first of `starts`.
[[nodiscard]] Position openingPosition(std::shared_ptr<const Board> board, const Rules& rules,
                                       std::span<const Start> starts);

} // namespace snake
