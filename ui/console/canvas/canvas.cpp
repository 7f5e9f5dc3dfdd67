#include "ui/console/canvas/canvas.h"

#include "core/text/unicode.h"

namespace snake::console {
namespace {

/// No line of Chinese starts with one of these.
constexpr std::u32string_view kClosingMarks = U"，。；：！？、）”";

/// How many characters of `text` fit in `columns`.
std::size_t fittingLength(const Charset& charset, std::u32string_view text, int columns)
{
    std::size_t length = 0;
    for (const char32_t character : text) {
        columns -= charset.shown(character).columns;
        if (columns < 0) {
            break;
        }
        ++length;
    }
    return length;
}

std::size_t lineLength(const Charset& charset, std::u32string_view text, int columns)
{
    const std::size_t fitting = std::max<std::size_t>(1, fittingLength(charset, text, columns));
    if (fitting == text.size()) {
        return fitting;
    }
    for (std::size_t end = fitting; end > 0; --end) {
        const bool isChinese = charset.shown(text[end]).columns == 2;
        if (text[end] == U' ' || (isChinese && !kClosingMarks.contains(text[end]))) {
            return end;
        }
    }
    return fitting;
}

} // namespace

Canvas::Canvas(const Display& display, Language language)
    : m_display(display)
    , m_language(language)
    , m_glyphs(display.size)
{
}

bool Canvas::isWideAt(Cell cell) const
{
    const Cell next = shifted(cell, Heading::Right);
    return area().contains(next) && m_glyphs[next].isRightHalf();
}

void Canvas::placeCursor(Cell cell)
{
    m_cursor = area().contains(cell) ? std::optional(cell) : std::nullopt;
}

int Canvas::columnsOf(const Text& text) const
{
    return m_display.charset.columnsOf(toUtf32(text.in(m_language)));
}

std::vector<Text> Canvas::wrap(const Text& text, int columns) const
{
    const std::u32string characters = toUtf32(text.in(m_language));
    std::vector<Text> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::size_t length =
            lineLength(m_display.charset, rest.substr(0, rest.find(U'\n')), columns);
        lines.emplace_back(toUtf8(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U" \n", length), rest.size()));
    }
    return lines;
}

int Canvas::put(Cell cell, char32_t character, Style style)
{
    const auto [shown, columns] = m_display.charset.shown(character);
    const Cell last{cell.x + columns - 1, cell.y};
    if (columns == 0 || !area().contains(cell) || !area().contains(last)) {
        return columns;
    }
    if (shown == U' ') {
        style.ink = Style().ink; // Two blanks on one paper are then equal, and are not sent again.
    }
    splitWideAt(cell);
    splitWideAt(shifted(last, Heading::Right));
    m_glyphs[last] = {Glyph::kRightHalf, style};
    m_glyphs[cell] = {shown, style};
    return columns;
}

/// Blanks a wide character that straddles the left edge of `cell`.
void Canvas::splitWideAt(Cell cell)
{
    if (area().contains(cell) && m_glyphs[cell].isRightHalf()) {
        const Glyph blank{.style = {.paper = m_glyphs[cell].style.paper}};
        m_glyphs[cell] = blank;
        m_glyphs[shifted(cell, Heading::Left)] = blank;
    }
}

void Canvas::fill(Rect rect, char32_t character, Style style)
{
    for (const Cell cell : CellRange(rect.size())) {
        put({rect.x + cell.x, rect.y + cell.y}, character, style);
    }
}

int Canvas::write(Rect rect, const Text& text, Style style, Align align)
{
    const Charset& charset = m_display.charset;
    const int ellipsis = charset.shown(U'…').columns;
    if (rect.height <= 0 || rect.width <= 0) {
        return 0;
    }
    std::u32string characters = toUtf32(text.in(m_language));
    if (charset.columnsOf(characters) > rect.width) {
        characters.resize(fittingLength(charset, characters, rect.width - ellipsis));
        characters += ellipsis <= rect.width ? U"…" : U"";
    }
    const int columns = charset.columnsOf(characters);
    Cell cell = rect.corner();
    if (align != Align::Left) {
        cell.x += (rect.width - columns) / (align == Align::Centre ? 2 : 1);
    }
    for (const char32_t character : characters) {
        cell.x += put(cell, character, style);
    }
    return columns;
}

int Canvas::writeWrapped(Rect rect, const Text& text, Style style, Align align)
{
    const std::vector<Text> lines = wrap(text, rect.width);
    int rows = 0;
    for (const Text& line : lines) {
        const bool isCut = rows + 1 == rect.height && std::ssize(lines) > rect.height;
        write(rect.below(rows++), isCut ? Text(line.in(m_language) + "…") : line, style, align);
    }
    return std::min(rows, rect.height);
}

void Canvas::frame(Rect rect, Style style)
{
    fill(rect, U'─', style);
    fill(rect.inset(0, 1), U'│', style);
    fill(rect.inset(1, 1), U' ', style);
    put(rect.corner(), U'┌', style);
    put({rect.right() - 1, rect.y}, U'┐', style);
    put({rect.x, rect.bottom() - 1}, U'└', style);
    put({rect.right() - 1, rect.bottom() - 1}, U'┘', style);
}

} // namespace snake::console
