#include "core/platform/system.h"
#include "ui/console/terminal/screen_buffer.h"
#include "ui/console/terminal/windows_host.h"

#include <windows.h>

namespace snake::console {
namespace {

constexpr std::wstring_view kEnterAlternateScreen = L"\x1B[?1049h";
constexpr std::wstring_view kLeaveAlternateScreen = L"\x1B[?1049l";
constexpr std::wstring_view kShowCursor = L"\x1B[?25h";
constexpr std::wstring_view kHideCursor = L"\x1B[?25l";

COORD coordOf(int x, int y)
{
    return {static_cast<SHORT>(x), static_cast<SHORT>(y)};
}

/// Standard output would not do: it may stand for whichever buffer is shown when it is used.
HANDLE openShownBuffer()
{
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       nullptr, OPEN_EXISTING, 0, nullptr);
}

/// Windows has red and blue the other way round from ANSI.
unsigned bitsOf(Colour colour)
{
    const unsigned ansi = std::to_underlying(colour);
    return (ansi & 0b1010U) | (ansi & 1U) << 2U | (ansi & 4U) >> 2U;
}

unsigned colouredAttributes(Style style, bool isInTerminal)
{
    // A terminal is told black paper as "your own background", which may be white. Black ink in
    // reverse video is black everywhere.
    if (isInTerminal && style.paper == Colour::Black) {
        return bitsOf(style.ink) << 4U | COMMON_LVB_REVERSE_VIDEO;
    }
    return bitsOf(style.ink) | bitsOf(style.paper) << 4U;
}

unsigned plainAttributes(Style style, unsigned shell)
{
    const unsigned swapped = (shell & 0x0FU) << 4U | (shell & 0xF0U) >> 4U;
    return style.paper == Colour::Black ? shell & 0xFFU : swapped;
}

/// From the first changed column of a row to the last, with no wide character cut in half.
Rect changedSpan(const Canvas& canvas, const Grid<Glyph>& shown, int y)
{
    const Grid<Glyph>& glyphs = canvas.glyphs();
    int first = 0;
    int end = glyphs.size().width;
    while (first < end && glyphs[{first, y}] == shown[{first, y}]) {
        ++first;
    }
    while (end > first && glyphs[{end - 1, y}] == shown[{end - 1, y}]) {
        --end;
    }
    if (first < end && canvas.isWideAt({end - 1, y})) {
        ++end;
    }
    return {first, y, end - first, 1};
}

int wideBefore(const Grid<Glyph>& glyphs, Cell end)
{
    int count = 0;
    for (int x = 0; x < end.x; ++x) {
        count += glyphs[{x, end.y}].isRightHalf() ? 1 : 0;
    }
    return count;
}

} // namespace

ScreenBuffer::ScreenBuffer()
    : m_shellBuffer(openShownBuffer())
    , m_isInTerminal(isPseudoConsole())
    , m_hasColour(environmentVariable("NO_COLOR").empty())
{
    // A terminal has no second buffer: on leaving one, the console would paint the shell's screen
    // again, in sixteen colours.
    HANDLE handle = m_isInTerminal
                        ? openShownBuffer()
                        : CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                                    FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                    CONSOLE_TEXTMODE_BUFFER, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return;
    }
    m_handle = handle;
    if (m_isInTerminal) {
        GetConsoleMode(m_handle, &m_shellMode);
        SetConsoleMode(m_handle,
                       m_shellMode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        write(kEnterAlternateScreen);
    }
    CONSOLE_SCREEN_BUFFER_INFO info{};
    GetConsoleScreenBufferInfo(m_handle, &info);
    m_shellAttributes = info.wAttributes;

    // A second buffer is still hidden, and has the font of the one that is shown.
    for (const GlyphGroup group : kGlyphGroups) {
        m_charset.measure(group, columnsTakenBy(glyphsOf(group)));
        m_missingGlyphs += missingFromFont(m_shellBuffer, glyphsOf(group));
    }
    m_countsWideAsOne = columnsTakenBy(U"蛇") == 1;
    DWORD cleared = 0;
    FillConsoleOutputCharacterW(m_handle, L' ', static_cast<DWORD>(info.dwSize.X), {}, &cleared);
    SetConsoleCursorPosition(m_handle, {});
    if (!m_isInTerminal) {
        SetConsoleActiveScreenBuffer(m_handle);
    }
    m_isShown = true;
    followWindow();
}

ScreenBuffer::~ScreenBuffer()
{
    leave();
    if (isOpen()) {
        CloseHandle(m_handle);
    }
    CloseHandle(m_shellBuffer);
}

void ScreenBuffer::leave()
{
    if (!m_isShown.exchange(false)) {
        return;
    }
    if (m_isInTerminal) {
        write(kLeaveAlternateScreen);
        write(kShowCursor);
        SetConsoleMode(m_handle, m_shellMode);
    } else {
        SetConsoleActiveScreenBuffer(m_shellBuffer);
    }
}

void ScreenBuffer::write(std::wstring_view text) const
{
    DWORD written = 0;
    WriteConsoleW(m_handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

int ScreenBuffer::columnsTakenBy(std::u32string_view text) const
{
    CONSOLE_SCREEN_BUFFER_INFO info{};
    SetConsoleCursorPosition(m_handle, {});
    write(std::wstring(text.begin(), text.end()));
    GetConsoleScreenBufferInfo(m_handle, &info);
    return info.dwCursorPosition.Y * info.dwSize.X + info.dwCursorPosition.X;
}

bool ScreenBuffer::followWindow()
{
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleScreenBufferInfo(m_handle, &info) == FALSE) {
        return false;
    }
    const SMALL_RECT& edges = info.srWindow;
    const Rect window{edges.Left, edges.Top, edges.Right - edges.Left + 1,
                      edges.Bottom - edges.Top + 1};
    if (std::exchange(m_window, window) == window) {
        return false;
    }
    forget();
    return true;
}

void ScreenBuffer::show(const Canvas& canvas)
{
    const bool isAfresh = m_shown.size() != canvas.glyphs().size();
    const int width = canvas.area().width;
    for (int y = 0; y < canvas.area().height; ++y) {
        const Rect row = canvas.area().row(y);
        const Rect span = isAfresh ? row : changedSpan(canvas, m_shown, y);
        if (span.width == 0) {
            continue;
        }
        // Where a wide character is one cell, all that follows it on its row has shifted.
        const bool shifts =
            m_countsWideAsOne && !isAfresh
            && wideBefore(canvas.glyphs(), {width, y}) + wideBefore(m_shown, {width, y}) > 0;
        writeRow(canvas, shifts ? row : span);
    }
    m_shown = canvas.glyphs();
    showCursor(canvas);
}

/// Windows wants a wide character in both of its cells, marked as the leading and the trailing one.
void ScreenBuffer::writeRow(const Canvas& canvas, Rect span) const
{
    const auto cellOf = [this](Glyph glyph, unsigned half) {
        CHAR_INFO cell{};
        cell.Char.UnicodeChar = static_cast<WCHAR>(glyph.character);
        cell.Attributes =
            static_cast<WORD>(half
                              | (m_hasColour ? colouredAttributes(glyph.style, m_isInTerminal)
                                             : plainAttributes(glyph.style, m_shellAttributes)));
        return cell;
    };
    std::vector<CHAR_INFO> cells;
    for (Cell at = span.corner(); at.x < span.right(); at.x += canvas.isWideAt(at) ? 2 : 1) {
        const Glyph glyph = canvas.glyphs()[at];
        // A cell holds one UTF-16 unit.
        if (glyph.character > 0xFFFF || m_missingGlyphs.contains(glyph.character)) {
            const char32_t standIn = Charset().shown(glyph.character).character;
            cells.insert(cells.end(), canvas.isWideAt(at) ? 2 : 1,
                         cellOf({standIn, glyph.style}, 0));
        } else if (canvas.isWideAt(at) && !m_countsWideAsOne) {
            cells.push_back(cellOf(glyph, COMMON_LVB_LEADING_BYTE));
            cells.push_back(cellOf(glyph, COMMON_LVB_TRAILING_BYTE));
        } else {
            cells.push_back(cellOf(glyph, 0));
        }
    }
    // Under Wine the row is a cell short for each wide character. Spaces would run past the
    // terminal's edge and scroll it.
    constexpr char32_t kZeroWidthSpace = 0x200B;
    cells.resize(static_cast<std::size_t>(span.width), cellOf({kZeroWidthSpace}, 0));
    const COORD first = coordOf(m_window.x + span.x, m_window.y + span.y);
    SMALL_RECT region{first.X, first.Y, static_cast<SHORT>(first.X + span.width - 1), first.Y};
    WriteConsoleOutputW(m_handle, cells.data(), coordOf(span.width, 1), {}, &region);
}

void ScreenBuffer::showCursor(const Canvas& canvas)
{
    const std::optional<Cell> cursor = canvas.cursor();
    if (cursor) {
        SetConsoleCursorPosition(m_handle, coordOf(m_window.x + cursor->x, m_window.y + cursor->y));
    }
    if (std::exchange(m_cursorIsShown, cursor.has_value()) == cursor.has_value()) {
        return;
    }
    if (m_isInTerminal) {
        write(cursor ? kShowCursor : kHideCursor);
    } else {
        constexpr DWORD kPercentOfCell = 25;
        const CONSOLE_CURSOR_INFO info{kPercentOfCell, cursor ? TRUE : FALSE};
        SetConsoleCursorInfo(m_handle, &info);
    }
}

} // namespace snake::console
