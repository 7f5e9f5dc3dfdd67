#pragma once

#include "core/formats/pack/pack_reader.h"
#include "core/model/recording.h"

#include <chrono>
#include <stop_token>

namespace snake {

/// The most ticks of a solution that are played: fewer with rivals, who search the whole map in
/// each, so that no check takes more than about a second.
[[nodiscard]] Tick longestSolutionOf(const Map& level);

/// Plays the level's solution against its rivals. Gives the game, under the name of the level's
/// author, or why it does not pass. If `stop` cuts it short, the reason is not to be shown.
[[nodiscard]] Result<Recording> proofOf(const Map& level, const std::stop_token& stop = {});

/// Whether the level has a solution that passes it.
[[nodiscard]] bool isProved(const Map& level);

/// The warning that a solution has been dropped, for a reason that proofOf() gave.
[[nodiscard]] Text droppedSolution(const Text& reason);

/// Checks the solutions of one file, in a time that is in proportion to its size. Each cell and
/// each character of a solution earns credit, which playing spends. A solution that runs out of it
/// fails.
class SolutionChecker {
public:
    /// Drops a solution that does not pass, with a warning. Returns whether the map is proved.
    bool check(MapReading& reading);

private:
    /// Of playing for as long as longestSolutionOf() allows.
    static constexpr std::int64_t kPriceOfLongest = 4096;

    std::int64_t m_credit = 3 * kPriceOfLongest;
};

/// The same for a map on its own, which always has credit enough.
bool checkSolution(MapReading& reading);

/// The same for each map of a pack, and returns how many are proved. After any `timeout` the rest
/// keep their solutions unplayed, and are not counted: having a solution does not make them proved.
int checkSolutions(PackReading& reading, std::optional<std::chrono::seconds> timeout = {});

/// How long a player is kept waiting for that.
inline constexpr std::chrono::seconds kImportTimeout{3};

} // namespace snake
