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

/// The same for sprints, which take no room from other games. The latest stays, and so does the
/// longest if it has lasted a minute.
[[nodiscard]] std::vector<KeptGame> surplusOfSprints(std::vector<KeptGame> latestFirst,
                                                     const std::filesystem::path& justLeft);

/// Whether so much of a sprint has been run that its player may want it back.
[[nodiscard]] bool isLongSprint(const KeptGame& sprint);

} // namespace snake
