#pragma once

#include "core/model/recording.h"
#include "core/session/game_setup.h"
#include "core/text/text.h"

#include <optional>
#include <vector>

namespace snake {

class MapLibrary;
class PackLibrary;

/// A game ready for a PlaySession.
struct PreparedGame {
    GameSetup setup;
    std::optional<Recording> ghost;
    std::vector<Text> warnings; ///< For the player.
    /// The level's, not yet checked. `setup` has none, so that no recording carries it.
    std::string solution{};
    std::optional<Recording> proof{}; ///< What checkSolution() made of that.
    std::vector<Text> mapWarnings{};  ///< For the map's maker.
    std::optional<GameChoice> next{}; ///< What follows it in its pack.
};

struct Refusal {
    enum class Category : std::uint8_t { Choice, File };

    Category category =
        Category::Choice; ///< A program exits with 2 for a wrong choice, 1 for a bad file.
    Text reason;
};

/// Finds the map, level, daily challenge or ghost that `choice` names, and settles the rules. A
/// seed that is left open is drawn at random. A map of a pack that has no goal is played in the
/// mode of `usual`: see onMap().
[[nodiscard]] std::expected<PreparedGame, Refusal>
prepareGame(const GameChoice& choice, const MapLibrary& maps, const GameChoice& usual = {});

/// A race against a recording in hand, whatever else `choice` names.
[[nodiscard]] std::expected<PreparedGame, Refusal> prepareRace(Recording ghost,
                                                               const GameChoice& choice);

/// Plays the level's solution, which gives its proof or a warning.
void checkSolution(PreparedGame& game);

/// Whether some choice of options gives this very game. A file can say anything, such as the rules
/// of one mode under the name of another, or an easy map as the day's challenge. This decides both
/// what is imported and what a race can earn.
[[nodiscard]] Result<> checkFairSetup(const GameSetup& setup, const MapLibrary& maps);

/// The id of the map that a mode is played on when none is chosen.
[[nodiscard]] std::string_view usualMapOf(Mode mode);

/// The level that follows this game's in its pack as that is now, if there is one.
[[nodiscard]] std::optional<GameChoice> levelAfter(const GameSetup& setup,
                                                   const PackLibrary& packs);

} // namespace snake
