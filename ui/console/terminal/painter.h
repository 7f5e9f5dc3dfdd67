#pragma once

#include "ui/console/canvas/canvas.h"
#include "ui/console/terminal/terminfo.h"

namespace snake::console {

/// Turns each canvas into the bytes that paint its changes, in the terminal's own sequences.
///
/// ncurses' refresh would do this too, but it resets the colours after every frame, which costs
/// more bytes than the move itself, and it cannot be told that `●` was measured at two columns.
class Painter {
public:
    /// ncurses must have opened the terminal.
    Painter();

    [[nodiscard]] bool hasColour() const { return m_colours > 0; }

    /// Makes the next paint() start from a cleared screen.
    void forget() { m_shown = {}; }

    [[nodiscard]] std::string paint(const Canvas& canvas);

private:
    struct Pen {
        int ink = -1; ///< -1 for the terminal's own.
        int paper = -1;
        bool bold = false;
        bool reverse = false;
    };

    [[nodiscard]] std::string clearScreen(Size size);
    [[nodiscard]] std::string paintCell(const Canvas& canvas, Cell cell);
    [[nodiscard]] std::string paintCursor(std::optional<Cell> cursor);
    [[nodiscard]] std::string moveCursor(std::optional<Cell> from, Cell to) const;
    [[nodiscard]] std::string changePen(Glyph glyph);
    [[nodiscard]] Pen penFor(Style style) const;

    terminfo::Sequence m_clear{"clear"};
    terminfo::Sequence m_moveTo{"cup"};
    terminfo::Sequence m_up{"cuu1"};
    terminfo::Sequence m_down{"cud1"};
    terminfo::Sequence m_left{"cub1"};
    terminfo::Sequence m_leftBy{"cub"};
    terminfo::Sequence m_right{"cuf1"};
    terminfo::Sequence m_rightBy{"cuf"};
    terminfo::Sequence m_ink{"setaf"};
    terminfo::Sequence m_paper{"setab"};
    terminfo::Sequence m_bold{"bold"};
    terminfo::Sequence m_reverse{"rev"};
    terminfo::Sequence m_plain{"sgr0"};
    terminfo::Sequence m_hideCursor{"civis"};
    terminfo::Sequence m_showCursor{"cnorm"};
    int m_colours = 0;
    bool m_cornerScrolls = false;

    Grid<Glyph> m_shown;
    std::optional<Cell> m_cursor; ///< Where the terminal has it, if that is known.
    Pen m_pen;
    bool m_cursorIsShown = true;
};

} // namespace snake::console
