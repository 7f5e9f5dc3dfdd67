#include "core/platform/system.h"
#include "ui/console/terminal/painter.h"

#include <climits>
#include <cwchar>

namespace snake::console {
namespace {

/// More changes than this are a new screen, and not a move.
constexpr std::size_t kFewChanges = 8;

/// Some palettes make their own grey as dark as the paper.
constexpr int kGreyOf256 = 244;

/// Differs from every glyph of a canvas.
constexpr Glyph kUnknown{U'\n'};

/// In the locale's encoding, or question marks if the C library would not give it `columns`.
std::string encoded(char32_t character, int columns)
{
    const auto wide = static_cast<wchar_t>(character);
    std::string bytes(MB_LEN_MAX, '\0');
    std::mbstate_t state{};
    const std::size_t length = std::wcrtomb(bytes.data(), wide, &state);
    if (length > bytes.size() || wcwidth(wide) < 1 || wcwidth(wide) > columns) {
        return bytes.assign(static_cast<std::size_t>(columns), '?');
    }
    return bytes.substr(0, length);
}

/// Of two ways to do one thing, of which an empty one does not exist.
std::string shorter(std::string a, std::string b)
{
    return a.empty() || (!b.empty() && b.size() < a.size()) ? std::move(b) : std::move(a);
}

/// Adds the blanks beside each block that goes. Some fonts' blocks spill into them, and would leave
/// hairlines on the next screen.
std::vector<Cell> withBlanksBesideBlocks(const std::vector<Cell>& changed,
                                         const Grid<Glyph>& glyphs, const Grid<Glyph>& shown)
{
    std::vector<Cell> cells;
    for (const Cell cell : changed) {
        const bool wasBlock = std::u32string_view(U"▀▄█").contains(shown[cell].character);
        const auto addIfBlank = [&](Cell beside) {
            if (wasBlock && glyphs.size().contains(beside) && glyphs[beside] == Glyph{}
                && shown[beside] == Glyph{}) {
                cells.push_back(beside);
            }
        };
        addIfBlank(shifted(cell, Heading::Left));
        cells.push_back(cell);
        addIfBlank(shifted(cell, Heading::Right));
    }
    return cells;
}

} // namespace

Painter::Painter() : m_cornerScrolls(terminfo::flag("am") && !terminfo::flag("xenl"))
{
    const int colours = terminfo::number("colors");
    if (colours >= 8 && m_ink.exists() && environmentVariable("NO_COLOR").empty()) {
        m_colours = colours > 256 ? 8 : colours; // Direct colour has numbers for the first 8 only.
    }
}

std::string Painter::paint(const Canvas& canvas)
{
    const Grid<Glyph>& glyphs = canvas.glyphs();
    std::string bytes = m_shown.size() == glyphs.size() ? "" : clearScreen(glyphs.size());
    std::vector<Cell> changed;
    for (const Cell cell : glyphs.cells()) {
        if (glyphs[cell] != m_shown[cell] && !glyphs[cell].isRightHalf()) {
            changed.push_back(cell);
        }
    }
    if (changed.size() > kFewChanges) {
        changed = withBlanksBesideBlocks(changed, glyphs, m_shown);
    }
    for (const Cell cell : changed) {
        bytes += paintCell(canvas, cell);
    }
    m_shown = glyphs;
    return bytes + paintCursor(canvas.cursor());
}

std::string Painter::clearScreen(Size size)
{
    const bool clearsToPaper = !hasColour() || terminfo::flag("bce");
    m_shown = Grid<Glyph>(size, clearsToPaper ? Glyph{} : kUnknown);
    m_cursor.reset();
    m_pen = {};
    m_cursorIsShown = false;
    return m_hideCursor() + m_plain() + changePen(Glyph{}) + m_clear();
}

std::string Painter::paintCell(const Canvas& canvas, Cell cell)
{
    const Glyph glyph = canvas.glyphs()[cell];
    const int columns = canvas.isWideAt(cell) ? 2 : 1;
    const Cell next{cell.x + columns, cell.y};
    const bool endsRow = next.x == canvas.area().width;
    if (endsRow && m_cornerScrolls && cell.y == canvas.area().height - 1) {
        return {};
    }
    std::string bytes = moveCursor(m_cursor, cell);
    bytes += changePen(glyph);
    bytes += glyph.character < 0x80 ? std::string(1, static_cast<char>(glyph.character))
                                    : encoded(glyph.character, columns);
    // A letter such as `é` may be wide in this terminal, and must not push what follows it.
    const bool isWidthKnown = columns == 2 || Charset::isMeasured(glyph.character);
    m_cursor = endsRow || !isWidthKnown ? std::nullopt : std::optional(next);
    return bytes;
}

std::string Painter::paintCursor(std::optional<Cell> cursor)
{
    std::string bytes;
    if (cursor) {
        bytes = moveCursor(std::exchange(m_cursor, cursor), *cursor);
    }
    if (std::exchange(m_cursorIsShown, cursor.has_value()) != cursor.has_value()) {
        bytes += cursor ? m_showCursor() : m_hideCursor();
    }
    return bytes;
}

std::string Painter::moveCursor(std::optional<Cell> from, Cell to) const
{
    if (from == to) {
        return {};
    }
    std::string absolute = m_moveTo(to.y, to.x);
    if (!from || std::abs(to.y - from->y) > 1) {
        return absolute;
    }
    const int right = to.x - from->x;
    std::string across;
    if (right > 0) {
        across = shorter(m_rightBy(right), right == 1 ? m_right() : "");
    } else if (right < 0) {
        across = shorter(m_leftBy(-right), right == -1 ? m_left() : "");
    }
    std::string upOrDown;
    if (to.y != from->y) {
        upOrDown = to.y > from->y ? m_down() : m_up();
    }
    const bool isPossible = across.empty() == (right == 0) && upOrDown.empty() == (to.y == from->y);
    return isPossible ? shorter(upOrDown + across, std::move(absolute)) : absolute;
}

std::string Painter::changePen(Glyph glyph)
{
    Pen wanted = penFor(glyph.style);
    if (glyph.character == U' ') {
        wanted.ink = m_pen.ink;
        wanted.bold = m_pen.bold && !wanted.reverse;
    }
    std::string bytes;
    if ((m_pen.bold && !wanted.bold) || (m_pen.reverse && !wanted.reverse)) {
        bytes = m_plain();
        m_pen = {};
    }
    bytes += wanted.bold && !m_pen.bold ? m_bold() : "";
    bytes += wanted.reverse && !m_pen.reverse ? m_reverse() : "";
    bytes += wanted.ink != m_pen.ink ? m_ink(wanted.ink) : "";
    bytes += wanted.paper != m_pen.paper ? m_paper(wanted.paper) : "";
    m_pen = wanted;
    return bytes;
}

Painter::Pen Painter::penFor(Style style) const
{
    if (!hasColour()) {
        return {.bold = style.ink == Colour::White, .reverse = style.paper != Colour::Black};
    }
    const auto numberOf = [this](Colour colour) -> int {
        if (colour == Colour::Grey && m_colours == 256) {
            return kGreyOf256;
        }
        if (m_colours >= 16) {
            return std::to_underlying(colour);
        }
        return std::to_underlying(colour == Colour::Grey ? Colour::Silver : colour) % 8;
    };
    return {numberOf(style.ink), numberOf(style.paper), m_colours < 16 && style.ink > Colour::Grey};
}

} // namespace snake::console
