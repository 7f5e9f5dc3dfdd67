#pragma once

#include "core/formats/pack.h"

namespace snake::flow {

/// Its goal and what is special about its rules, on one line.
[[nodiscard]] Text rulesLineOf(const MapInfo& level);

/// `words`, and after them "by" and the author, if there is one.
[[nodiscard]] Text withAuthor(const Text& words, const std::string& author);

} // namespace snake::flow
