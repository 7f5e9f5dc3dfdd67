#pragma once

#include "core/options/command_line.h"
#include "core/session/game_choice.h"

#include <filesystem>

/// The options that all three programs take.
namespace snake {

/// Those that choose a game: `--mode`, `--map` and the rest.
[[nodiscard]] std::span<const Option> gameOptions();

/// Nothing if no game option was given.
[[nodiscard]] Result<std::optional<GameChoice>> gameChoiceOf(const CommandLine& line);

/// A warning for each option that was accepted, but changes nothing in the game `choice`.
[[nodiscard]] std::vector<Text> warningsAbout(const CommandLine& line, const GameChoice& choice,
                                              const std::filesystem::path& dataFolder);

/// `--lang`, `--data-dir`, `--help` and `--version`.
[[nodiscard]] std::span<const Option> generalOptions();

struct GeneralOptions {
    std::optional<Language> language;
    std::filesystem::path dataFolder;
    bool wantsHelp = false;
    bool wantsVersion = false;
};

[[nodiscard]] Result<GeneralOptions> generalOptionsOf(const CommandLine& line);

/// The language to answer `arguments` in, even if they are wrong: `--lang`, otherwise the setting,
/// otherwise the system's.
[[nodiscard]] Language languageFor(std::span<const std::string> arguments);

/// "snake-cli 1.0.0", with a newline.
[[nodiscard]] std::string versionLine(std::string_view program);

} // namespace snake
