#pragma once

#include "ui/console/canvas/charset.h"

#include <string>

namespace snake::console {

/// Finds out what a Unix terminal can show. It starts from the locale, and corrects that as the
/// terminal says where each group of glyphs left the cursor, so start-up never waits for it.
class GlyphProbe {
public:
    /// Sets the C library's character type from the environment.
    GlyphProbe();

    [[nodiscard]] const Charset& charset() const { return m_charset; }

    /// What to write to a terminal of so many columns, before clearing it. Empty once it has been
    /// asked, or if there is nothing to measure or no room.
    [[nodiscard]] std::string questions(int columns);

    [[nodiscard]] bool awaitsAnswer() const { return m_answered < m_asked; }
    void answer(int column);

private:
    Charset m_charset;
    std::size_t m_asked = 0;
    std::size_t m_answered = 0;
};

} // namespace snake::console
