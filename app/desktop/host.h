#pragma once

#include "core/options/launch_options.h"

/// What a program with a window needs from each platform, beyond what Qt gives.
namespace snake::desktop {

/// Prints the text. On Windows, where such a program has no console, it goes in a message box
/// unless the output is redirected.
void report(const EarlyExit& exit);

/// From now on SIGTERM, SIGINT and SIGHUP do nothing but make the returned descriptor readable.
/// Nothing on Windows, which asks windows to close instead.
[[nodiscard]] std::optional<int> catchTermination();

} // namespace snake::desktop
