#pragma once

#include "core/storage/kept_games.h"

#include <filesystem>
#include <vector>

namespace snake {

/// The games to end so that kMaxKeptGames remain: first those with nothing in them, then the brief
/// ones, then the oldest. `latestFirst` are the games that wait under Continue.
///
/// The game in the file `justLeft`, which may be empty, is never among them. If it has less in it
/// than five others it stays as a sixth, until another game is kept.
[[nodiscard]] std::vector<KeptGame> surplusOf(std::vector<KeptGame> latestFirst,
                                              const std::filesystem::path& justLeft);

} // namespace snake
