#pragma once

#include "core/text/text.h"

#include <functional>

class QWidget;

// Like those of ui/qt/common/prompts.h, these block their window and return at once.

namespace snake::qt {

struct Answer {
    Text label;
    std::function<void()> act = [] {};
};

/// Enter gives `safe`, and Esc gives `cancel`.
struct Answers {
    Answer safe;
    Answer destructive;
    Answer cancel;
};

void ask(QWidget* parent, const Text& question, const Answers& answers);

/// `use` gets a name that is not blank, in UTF-8.
void askForMapName(QWidget* parent, const Text& action, const std::string& suggestion,
                   const std::function<void(const std::string&)>& use);

} // namespace snake::qt
