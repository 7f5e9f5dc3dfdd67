#include "ui/console/widgets/text_field.h"

#include "core/text/unicode.h"

namespace snake::console {

TextField::TextField(std::string_view suggestion, std::size_t maxCharacters)
    : m_text(toUtf32(suggestion).substr(0, maxCharacters))
    , m_maxCharacters(maxCharacters)
    , m_caret(m_text.size())
{
}

std::string TextField::text() const
{
    return toUtf8(m_text);
}

void TextField::press(const Keystroke& stroke)
{
    if (!isControl(stroke.character)) {
        if (m_isSuggestion) {
            m_text.clear();
            m_caret = 0;
        }
        if (m_text.size() < m_maxCharacters) {
            m_text.insert(m_caret++, 1, stroke.character);
        }
    } else if (stroke.key == Key::Backspace && m_caret > 0) {
        m_text.erase(--m_caret, 1);
    } else if (stroke.key == Key::Delete) {
        m_text.erase(m_caret, 1);
    } else if (stroke.key == Key::Left && m_caret > 0) {
        --m_caret;
    } else if (stroke.key == Key::Right) {
        m_caret = std::min(m_caret + 1, m_text.size());
    } else if (stroke.key == Key::Home || stroke.key == Key::End) {
        m_caret = stroke.key == Key::Home ? 0 : m_text.size();
    } else {
        return;
    }
    m_isSuggestion = false;
}

void TextField::draw(Canvas& canvas, Rect row) const
{
    const Charset& charset = canvas.display().charset;
    const Rect inside = row.inset(1, 0);
    std::u32string_view shown = m_text;
    int caret = charset.columnsOf(shown.substr(0, m_caret));
    while (caret > 0 && caret >= inside.width) {
        caret -= charset.shown(shown.front()).columns;
        shown.remove_prefix(1);
    }
    canvas.fill(row, U' ', style::kField);
    canvas.write(inside, Text(toUtf8(shown)), m_isSuggestion ? style::kSelected : style::kField);
    canvas.placeCursor({inside.x + caret, inside.y});
}

} // namespace snake::console
