#include "core/formats/map/parsed_map.h"

#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace snake {
namespace {

using namespace msg::maps;

/// Enough to mend typing errors in one go, and few enough not to bury the first.
constexpr std::size_t kMaxErrors = 10;

/// A character that is not ASCII may be invisible, or look like one that is, so it gets its number.
Text shown(char32_t character)
{
    if (character == U'\t') {
        return message("(a tab)");
    }
    if (character > U' ' && character <= U'~') {
        return message("“%1”")(toUtf8(character));
    }
    std::string code;
    for (char32_t rest = character; rest != 0 || code.size() < 4; rest /= 16) {
        code.insert(code.begin(), "0123456789ABCDEF"[rest % 16]);
    }
    return message("“%1” (U+%2)")(safeLine(toUtf8(character)), code);
}

std::string symbolsBesidesPortals(bool withPieces)
{
    std::string list;
    for (const TileKind kind : kEnumerators<TileKind>) {
        const bool isListed = kind != TileKind::Portal && (withPieces || !Tile::of(kind).isPiece());
        for (const char symbol : isListed ? kTileTypes[kind].symbols : "") {
            list.append(list.empty() ? "" : " ").push_back(symbol);
        }
    }
    return list;
}

std::optional<MapNote> sizeError(SourceLines rows, Size size, Limits sides)
{
    if (sides.contains(size.width) && sides.contains(size.height)) {
        return std::nullopt;
    }
    const Text problem = message("The grid is %1×%2, but each side must be %3 to %4 cells.")(
        size.width, size.height, sides.min, sides.max);
    const auto tooWide =
        std::ranges::find_if(rows, [&](const SourceLine& row) { return row.width() > sides.max; });
    if (tooWide != rows.end()) {
        return tooWide->noteAt(sides.max, problem);
    }
    return rows[size.height > sides.max ? static_cast<std::size_t>(sides.max) : 0].note(problem);
}

/// Where the grid lies across the page.
struct Columns {
    int first = 1;
    int end = 1;
};

Columns columnsOf(SourceLines rows, const MapSource& source, bool hasSpacesForFloor)
{
    const auto lengthOf = [&](const SourceLine& row) {
        return source.wholeLine(row.number).width();
    };
    if (hasSpacesForFloor
        && std::ranges::adjacent_find(rows, std::not_equal_to(), lengthOf) == rows.end()) {
        // Typed as a rectangle, in which no row need reach both edges.
        return {std::ranges::min(rows, {}, &SourceLine::firstColumn).firstColumn,
                std::ranges::max(rows, {}, &SourceLine::endColumn).endColumn()};
    }
    // The last of the widest, since a chat takes the indent off the first line.
    const SourceLine widest = std::ranges::max(rows | std::views::reverse, {}, &SourceLine::width);
    return {widest.firstColumn, widest.endColumn()};
}

/// The part of `whole` within `columns`, if that is `row` with only spaces round it.
std::optional<SourceLine> widened(const SourceLine& row, const SourceLine& whole, Columns columns)
{
    if (row.firstColumn < columns.first || row.endColumn() > columns.end) {
        return std::nullopt;
    }
    const auto offset = static_cast<std::size_t>(columns.first - 1);
    const auto count = static_cast<std::size_t>(columns.end - columns.first);
    const SourceLine wide{whole.text.substr(offset, count), whole.typed.substr(offset, count),
                          whole.number, columns.first};
    const auto added = std::ranges::count(wide.text, U' ') - std::ranges::count(row.text, U' ');
    return added == wide.width() - row.width() ? std::optional(wide) : std::nullopt;
}

} // namespace

MapNote ParsedMap::noteAt(std::optional<Cell> cell, Text message) const
{
    if (!cell) {
        return {std::move(message)};
    }
    return rows[static_cast<std::size_t>(cell->y)].noteAt(cell->x, std::move(message));
}

void ParsedMap::warnOfProse(SourceLines lines, const LineTest& isProse)
{
    bool inProse = false;
    for (const SourceLine& line : lines) {
        const bool wasInProse = std::exchange(inProse, isProse(line));
        if (inProse && !wasInProse) {
            warnings.push_back(line.noteAt(0, kProse));
        }
    }
}

MapNote noteOfIgnored(const SourceLine& line)
{
    constexpr std::size_t kLongestShown = 40;
    return line.note(kIgnoredLine(safeLine(toUtf8(line.typed), kLongestShown)));
}

void parseGrid(ParsedMap& parsed, const GridAlphabet& alphabet, Limits sides)
{
    parsed.lacksRows = std::ssize(parsed.rows) < sides.min;
    if (parsed.rows.empty()) {
        parsed.errors.push_back({kNoGrid});
        return;
    }
    const Size size{std::ranges::max(parsed.rows, {}, &SourceLine::width).width(),
                    static_cast<int>(parsed.rows.size())};
    if (const auto error = sizeError(parsed.rows, size, sides)) {
        parsed.errors.push_back(*error);
        return;
    }

    parsed.map.tiles = Tiles(size);
    for (int y = 0; const SourceLine& row : parsed.rows) {
        const auto unknown = std::ranges::find_if_not(
            row.text, [&](char32_t character) { return alphabet.tileOf(character).has_value(); });
        if (unknown == row.text.end()) {
            for (int x = 0; const char32_t character : row.text) {
                parsed.map.tiles[{x++, y}] = *alphabet.tileOf(character);
            }
            if (row.width() < size.width) {
                parsed.warnings.push_back(
                    row.note(plural("This row has %1 cell, not %2, so it is padded with floor.",
                                    "This row has %1 cells, not %2, so it is padded with floor.")(
                        row.width(), size.width)));
            }
        } else if (parsed.errors.size() < kMaxErrors) {
            const auto x = unknown - row.text.begin();
            const Text character = shown(row.typed[static_cast<std::size_t>(x)]);
            parsed.errors.push_back(row.noteAt(
                static_cast<int>(x),
                alphabet.unknownCharacter(character, symbolsBesidesPortals(alphabet.hasPieces))));
        }
        ++y;
    }
}

std::optional<int> setRowsWithSpaces(ParsedMap& parsed, SourceLines rows, const MapSource& source)
{
    if (rows.empty()) {
        return std::nullopt;
    }
    const auto has = [rows](char32_t symbol) {
        return std::ranges::any_of(
            rows, [=](const SourceLine& row) { return row.text.contains(symbol); });
    };
    const bool hasSpacesForFloor = has(U' ') && !has(U'.');
    const Columns columns = columnsOf(rows, source, hasSpacesForFloor);
    const auto rowOfSpaces = [&](int number) {
        const SourceLine whole = source.wholeLine(number);
        const bool fits = hasSpacesForFloor && whole.endColumn() == columns.end;
        return fits && whole.part(0).text.empty()
                   ? widened({.firstColumn = columns.first}, whole, columns)
                   : std::nullopt;
    };

    int first = rows.front().number;
    while (rowOfSpaces(first - 1)) {
        --first;
    }
    const bool mayHaveLostRows = hasSpacesForFloor && lineSpacingOf(rows) == 1;
    std::optional<int> lostRow;
    for (int number = first; !rows.empty() || rowOfSpaces(number); ++number) {
        if (!rows.empty() && rows.front().number == number) {
            parsed.rows.push_back(
                widened(rows.front(), source.wholeLine(number), columns).value_or(rows.front()));
            rows = rows.subspan(1);
        } else if (const auto row = rowOfSpaces(number)) {
            parsed.rows.push_back(*row);
        } else if (mayHaveLostRows && !lostRow) {
            lostRow = number;
        }
    }
    return lostRow;
}

SourceLines rowsAmong(SourceLines lines, const LineTest& isRow)
{
    const auto first = std::ranges::find_if(lines, isRow);
    if (first == lines.end()) {
        return lines.last(0);
    }
    return {first, std::ranges::find_if(lines | std::views::reverse, isRow).base()};
}

int lineSpacingOf(SourceLines lines)
{
    int spacing = lines.size() > 1 ? lines[1].number - lines[0].number : 1;
    for (std::size_t i = 2; i < lines.size(); ++i) {
        spacing = std::min(spacing, lines[i].number - lines[i - 1].number);
    }
    return spacing;
}

bool isMostly(const SourceLine& line, std::u32string_view symbols)
{
    const auto matching =
        std::ranges::count_if(line.text, [&](char32_t c) { return symbols.contains(c); });
    return 2 * matching > std::ssize(line.text) - std::ranges::count(line.text, U' ');
}

std::array<SourceLines, 2> linesRound(SourceLines rows, SourceLines lines)
{
    const auto above = static_cast<std::size_t>(rows.data() - lines.data());
    return {lines.first(above), lines.subspan(above + rows.size())};
}

} // namespace snake
