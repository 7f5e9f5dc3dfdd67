#pragma once

#include "ui/cli/command.h"

// What run, replay and solve share.

namespace snake::cli {

inline constexpr Option kTrace{"--trace", "", msg::cli::kTraceHelp};
inline constexpr Option kRecord{"--record", "FILE", msg::cli::kRecordHelp};

/// The game that the options choose. Prints any warnings about its map.
[[nodiscard]] std::expected<GameSetup, Failure> chosenSetup(const Call& call);

/// With `--trace`, prints the state.
void traceState(const Call& call, const Game& game);

/// Prints the last state as JSON or as a board, unless it has been traced.
void printLastState(const Call& call, const Game& game);

/// With `--record`, writes the game.
[[nodiscard]] Completion record(const Call& call, Recording recording, std::string_view player);

} // namespace snake::cli
