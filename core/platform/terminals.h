#pragma once

#include <string>
#include <vector>

namespace snake {

/// A program and its arguments.
using Words = std::vector<std::string>;

[[nodiscard]] Words joined(Words first, const Words& rest);

/// Unix terminal emulators, in order of preference. Each takes a command after its last word.
[[nodiscard]] std::vector<Words> terminalsToTry();

} // namespace snake
