#pragma once

#include "core/profile/profile.h"
#include "core/session/sprint.h"

namespace snake {

/// The quickest row that has the player's name or none, so that a friend's imported run is not
/// taken for theirs. Failing that, it is the quickest of all.
[[nodiscard]] std::optional<StoredGame> ownBestIn(const Profile& profile, const TableId& table);

/// For a sprint that is about to start, or to be continued. A race has the best on its food, which
/// may be the player's own `ghost`.
[[nodiscard]] SprintHistory historyOf(const Profile& profile, const Game& game,
                                      const std::optional<Recording>& ghost);

} // namespace snake
