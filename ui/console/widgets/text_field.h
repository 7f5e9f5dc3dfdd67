#pragma once

#include "ui/console/canvas/canvas.h"
#include "ui/console/terminal/event.h"

namespace snake::console {

/// One line being typed. What it starts with is a suggestion, which the first character replaces.
class TextField {
public:
    TextField(std::string_view suggestion, std::size_t maxCharacters);

    /// UTF-8.
    [[nodiscard]] std::string text() const;

    void press(const Keystroke& stroke);
    void draw(Canvas& canvas, Rect row) const;

private:
    std::u32string m_text;
    std::size_t m_maxCharacters;
    std::size_t m_caret;
    bool m_isSuggestion = true;
};

} // namespace snake::console
