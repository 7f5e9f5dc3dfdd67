#pragma once

#include "core/model/random.h"
#include "core/screens/descriptions.h"
#include "core/screens/page.h"
#include "core/session/game_choice.h"

namespace snake::screens {

class Navigator;

/// Things to switch on and off in any combination, each with a picture and a sentence.
struct Chooser {
    struct Option {
        GuideFigure figure;
        Toggle toggle;
    };

    Text title;
    Text summary; ///< Of what is switched on.
    std::vector<Option> options;
    std::vector<Button> buttons;
    std::function<void()> start;
};

using ChooserPage = DescribedPage<Chooser>;

/// It edits `choice`, which outlives the description.
[[nodiscard]] Chooser twistChooser(Navigator& navigator, GameChoice& choice);

/// What leads to the chooser from a new game's page, and says what is chosen.
[[nodiscard]] Text twistsLabel(Twists twists);

/// One to three twists, never the same set as `current`.
[[nodiscard]] Twists surpriseTwists(Twists current, Random random);

} // namespace snake::screens
