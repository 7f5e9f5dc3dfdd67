#pragma once

#include "core/screens/form.h"
#include "core/session/game_choice.h"

namespace snake::screens {

class Navigator;

using ChoiceChanged = std::function<void(const GameChoice&)>;

/// The fields that make up a game of `choice`'s mode, for a new game and for the settings.
[[nodiscard]] Form choiceForm(const GameChoice& choice, Navigator& navigator,
                              const ChoiceChanged& changed);

[[nodiscard]] Field modeField(const GameChoice& choice, const ChoiceChanged& changed);

} // namespace snake::screens
