#pragma once

#include "core/formats/results_format.h"
#include "core/profile/profile.h"

/// A pack goes to a friend, and their results come back. See docs/reference/formats.md.
namespace snake {

/// The player's best pass of each level, under `name`. Refuses if there is none.
[[nodiscard]] Result<PackResults> resultsOn(LevelList& pack, const Profile& profile,
                                            std::string_view name);

/// A friend's results, played on the player's own copy of the pack.
struct PlayedResults {
    struct Pass {
        Text level;             ///< Its number and name.
        Result<Recording> game; ///< Or why it is left out. Give it to Profile::importGame().
    };

    std::string packId; ///< As PackLibrary::open() takes it.
    Text packName;
    std::vector<Pass> passes{};
};

/// Saves nothing. Refuses if the player has no such pack.
[[nodiscard]] Result<PlayedResults> playResults(const PackResults& results,
                                                const PackLibrary& packs);

/// The best pass of `level` under each name in its table but the player's own, the best first.
[[nodiscard]] std::vector<StoredGame> friendsOn(const Map& level, const Profile& profile,
                                                const LevelRecords& records);

} // namespace snake
