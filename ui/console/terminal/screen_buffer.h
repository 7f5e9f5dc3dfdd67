#pragma once

#include "ui/console/canvas/canvas.h"

#include <atomic>
#include <string>

namespace snake::console {

/// A Win32 console screen of the game's own: a second buffer in the classic window, and the
/// alternate screen in a terminal. The shell's text, colours and cursor come back when it goes.
class ScreenBuffer {
public:
    ScreenBuffer();
    ScreenBuffer(const ScreenBuffer&) = delete;
    ScreenBuffer& operator=(const ScreenBuffer&) = delete;
    ~ScreenBuffer();

    [[nodiscard]] bool isOpen() const { return m_handle != nullptr; }
    [[nodiscard]] Display display() const { return {m_window.size(), m_charset, m_hasColour}; }

    /// Shows the shell's screen again. A crash handler may call it, from any thread.
    void leave();

    /// Follows the window, which may be anywhere in a taller buffer. Returns whether it changed.
    bool followWindow();

    /// Makes the next show() send every cell.
    void forget() { m_shown = {}; }
    void show(const Canvas& canvas);

private:
    void write(std::wstring_view text) const;
    [[nodiscard]] int columnsTakenBy(std::u32string_view text) const;
    void writeRow(const Canvas& canvas, Rect span) const;
    void showCursor(const Canvas& canvas);

    void* m_shellBuffer;
    void* m_handle = nullptr; ///< A HANDLE.
    bool m_isInTerminal;
    std::atomic<bool> m_isShown = false;
    unsigned long m_shellMode = 0;
    std::u32string m_missingGlyphs;
    Rect m_window;
    Charset m_charset = Charset::unicode();
    bool m_hasColour = true;
    bool m_countsWideAsOne = false; ///< As Wine does, though it shows them two columns wide.
    bool m_cursorIsShown = true;
    std::uint16_t m_shellAttributes = 0;
    Grid<Glyph> m_shown;
};

} // namespace snake::console
