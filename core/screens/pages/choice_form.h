#pragma once

#include "core/screens/form.h"
#include "core/session/game_choice.h"

namespace snake::screens {

class Navigator;

/// The exact map and numbers of a game, for what the shelves do not offer.
[[nodiscard]] Form choiceForm(const GameChoice& choice, Navigator& navigator);

} // namespace snake::screens
