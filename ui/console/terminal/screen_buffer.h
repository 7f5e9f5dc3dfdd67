#pragma once

#include "ui/console/canvas/canvas.h"

namespace snake::console {

/// A Win32 console screen buffer of the game's own. The shell's buffer, with its text, colours and
/// cursor, is never touched, and comes back when this one goes.
class ScreenBuffer {
public:
    ScreenBuffer();
    ScreenBuffer(const ScreenBuffer&) = delete;
    ScreenBuffer& operator=(const ScreenBuffer&) = delete;
    ~ScreenBuffer();

    [[nodiscard]] bool isOpen() const { return m_handle != nullptr; }
    [[nodiscard]] Display display() const { return {m_window.size(), m_charset, m_hasColour}; }

    /// The HANDLE of the buffer that was shown before, for a crash to put back.
    [[nodiscard]] void* shellBuffer() const { return m_shellBuffer; }

    /// Follows the window, which may be anywhere in a taller buffer. Returns whether it changed.
    bool followWindow();

    /// Makes the next show() send every cell.
    void forget() { m_shown = {}; }
    void show(const Canvas& canvas);

private:
    [[nodiscard]] int columnsTakenBy(std::u32string_view text) const;
    void writeRow(const Canvas& canvas, Rect span) const;
    void showCursor(const Canvas& canvas);

    void* m_shellBuffer;
    void* m_handle = nullptr; ///< A HANDLE.
    Rect m_window;
    Charset m_charset = Charset::unicode();
    bool m_hasColour = true;
    bool m_countsWideAsOne = false; ///< As Wine does, though it shows them two columns wide.
    bool m_cursorIsShown = true;
    std::uint16_t m_shellAttributes = 0;
    Grid<Glyph> m_shown;
};

} // namespace snake::console
