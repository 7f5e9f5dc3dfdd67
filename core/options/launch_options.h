#pragma once

#include "core/options/exit_status.h"
#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/text/language.h"

#include <expected>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace snake {

/// What the command line asks of `snake-desktop` or `snake-console`.
struct LaunchOptions {
    /// The game to open on, ready to start, in place of the menu.
    std::optional<GameChoice> game;

    /// A map or a recording to open, as after a double-click.
    std::optional<std::filesystem::path> file;

    /// From `--lang` only. Without it the setting decides, and then the system.
    std::optional<Language> language;

    /// From `--data-dir`, the environment or the platform's usual place.
    std::filesystem::path dataFolder;

    /// Lines for standard error, about options that have no effect.
    std::string warnings{};
};

/// The program should print `text` and stop: on standard output for ExitStatus::Done (`--help`,
/// `--version`), and otherwise on standard error.
struct EarlyExit {
    ExitStatus status = ExitStatus::Done;
    std::string
        text; ///< UTF-8, in the player's language, safe for a terminal, with a final newline.
};

/// `arguments` are UTF-8, without the program's name.
[[nodiscard]] std::expected<LaunchOptions, EarlyExit>
parseLaunchOptions(Edition edition, std::span<const std::string> arguments);

} // namespace snake
