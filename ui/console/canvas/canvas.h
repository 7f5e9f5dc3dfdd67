#pragma once

#include "core/model/grid.h"
#include "core/text/text.h"
#include "ui/console/canvas/charset.h"
#include "ui/console/canvas/rect.h"
#include "ui/console/canvas/style.h"

#include <optional>
#include <vector>

namespace snake::console {

/// What a terminal can show at this moment.
struct Display {
    Size size;
    Charset charset;
    bool hasColour = false;
};

/// One column of one row.
struct Glyph {
    /// Stands in the second column of a wide character.
    static constexpr char32_t kRightHalf = 0;

    char32_t character = U' ';
    Style style;

    [[nodiscard]] bool isRightHalf() const { return character == kRightHalf; }

    friend bool operator==(Glyph, Glyph) = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// The cell buffer. A screen draws all of itself on a blank one for each frame, and the terminal
/// sends only what differs from the last. What falls outside is cut off, and no control character
/// ever gets in.
class Canvas {
public:
    Canvas(const Display& display, Language language);

    [[nodiscard]] const Display& display() const { return m_display; }
    [[nodiscard]] Rect area() const { return {0, 0, m_display.size.width, m_display.size.height}; }
    [[nodiscard]] const Grid<Glyph>& glyphs() const { return m_glyphs; }

    /// Whether the character at `cell` takes the next column too.
    [[nodiscard]] bool isWideAt(Cell cell) const;

    /// Where text is being typed, if it is.
    [[nodiscard]] std::optional<Cell> cursor() const { return m_cursor; }
    void placeCursor(Cell cell);

    [[nodiscard]] int columnsOf(const Text& text) const;

    /// Breaks `text` at spaces, and between Chinese characters, into lines of at most `columns`.
    [[nodiscard]] std::vector<Text> wrap(const Text& text, int columns) const;

    /// Returns the columns that the character took.
    int put(Cell cell, char32_t character, Style style);
    void fill(Rect rect, char32_t character, Style style);

    /// Writes on the first row of `rect`, with an ellipsis if it is too long. Returns the columns
    /// that it took.
    int write(Rect rect, const Text& text, Style style, Align align = Align::Left);

    /// Writes on as many rows of `rect` as it needs, and returns how many.
    int writeWrapped(Rect rect, const Text& text, Style style, Align align = Align::Left);

    /// A line along the edge of `rect`, with the inside cleared.
    void frame(Rect rect, Style style);

private:
    void splitWideAt(Cell cell);

    Display m_display;
    Language m_language;
    Grid<Glyph> m_glyphs;
    std::optional<Cell> m_cursor;
};

} // namespace snake::console
