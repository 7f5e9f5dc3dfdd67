#pragma once

#include "core/model/recording.h"
#include "core/session/game_choice.h"
#include "core/text/text.h"

#include <optional>
#include <vector>

namespace snake {

class MapLibrary;

/// A game ready for a PlaySession.
struct PreparedGame {
    GameSetup setup;
    std::optional<Recording> ghost;
    std::vector<Text> warnings; ///< About the map's file.
};

struct Refusal {
    enum class Blame : std::uint8_t { Choice, File };

    Blame blame = Blame::Choice; ///< A program exits with 2 for a wrong choice, 1 for a bad file.
    Text reason;
};

/// Finds the map, level, daily challenge or ghost that `choice` names, and settles the rules. A
/// seed that is left open is drawn at random.
[[nodiscard]] std::expected<PreparedGame, Refusal> prepareGame(const GameChoice& choice,
                                                               const MapLibrary& maps);

/// The same for a map in hand, such as the editor's. `choice.map` and `choice.field` are not used.
[[nodiscard]] Result<GameSetup> setupOn(Map map, const GameChoice& choice);

/// The id of the map that a mode is played on when none is chosen.
[[nodiscard]] std::string_view usualMapOf(Mode mode);

/// "Play again": the same game with a new seed, unless its seed was chosen.
[[nodiscard]] GameSetup rematchOf(GameSetup setup);

/// The campaign level that follows this game's, if there is one.
[[nodiscard]] std::optional<GameChoice> levelAfter(const GameSetup& setup);

} // namespace snake
