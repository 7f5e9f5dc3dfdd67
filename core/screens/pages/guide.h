#pragma once

#include "core/input/keymap.h"
#include "core/screens/hud/display.h"
#include "core/screens/pages/illustration.h"

#include <vector>

namespace snake {

/// One thing to know, beside a picture of it.
struct GuideFigure {
    Illustration picture;
    Text title;
    Text caption;
};

/// A part of the welcome or of "How to play". Any of its members may be empty.
struct GuideSection {
    Text heading;
    std::vector<Text> paragraphs;
    std::vector<KeyHint> table;         ///< Keys, or names, each with what it means.
    std::vector<GuideFigure> figures{}; ///< Between the paragraphs and the table.
};

/// A twist at work, with its name and its sentence.
[[nodiscard]] GuideFigure figureOf(Twist twist);

/// The first launch: a greeting, the aim, and the few keys needed to begin.
[[nodiscard]] GuideSection welcomeGuide(const Keymap& keymap);

[[nodiscard]] std::vector<GuideSection> howToPlayGuide(const Keymap& keymap);

} // namespace snake
