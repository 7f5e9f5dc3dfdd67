#pragma once

#include "core/session/game_choice.h"
#include "ui/console/widgets/menu.h"

// The choices that make up a game, as the new-game screen and the settings both offer them.

namespace snake {
class MapLibrary;
}

namespace snake::console {

class App;

using ChoiceChanged = std::function<void(const GameChoice&)>;

/// The map that `choice` would be played on, if it can be read.
[[nodiscard]] std::optional<Map> mapOf(const GameChoice& choice, const MapLibrary& maps);
[[nodiscard]] Text mapLabel(const GameChoice& choice, const Map& map);

/// The items that matter in `choice`'s mode. `map` is mapOf(`choice`).
[[nodiscard]] std::vector<MenuItem> choiceItems(App& app, const GameChoice& choice,
                                                const std::optional<Map>& map,
                                                const ChoiceChanged& changed);

} // namespace snake::console
