#pragma once

#include "core/model/map_check.h"
#include "core/text/text.h"

namespace snake {

/// One sentence, which leaves out the place: a file gives it as a line, the editor as a cell.
[[nodiscard]] Text descriptionOf(const MapProblem& problem);

} // namespace snake
