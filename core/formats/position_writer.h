#pragma once

#include "core/model/position.h"

#include <string>

namespace snake {

/// The board in a map's symbols, a line for each row. A head is an arrow, a bonus `$`, and a body
/// `o`, or its snake's number if there are several.
[[nodiscard]] std::string writePosition(const Position& position);

} // namespace snake
