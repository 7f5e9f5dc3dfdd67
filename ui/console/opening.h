#pragma once

#include "core/options/launch_options.h"
#include "core/play/active_game.h"

#include <variant>

namespace snake::console {

class App;

/// What the program opens on, over its menu: nothing, a game or a replay.
using Opening = std::variant<std::monostate, std::unique_ptr<ActiveGame>, Recording>;

/// Done before the terminal is taken over, so that a refusal is an ordinary line in the shell.
[[nodiscard]] std::expected<Opening, Refusal> openingFor(const LaunchOptions& options,
                                                         Profile& profile);

/// Opens the menu, and over it the opening, or else the welcome on a first launch.
void openFirstScreens(App& app, Opening opening);

} // namespace snake::console
