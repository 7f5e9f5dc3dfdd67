#include "core/formats/map/snakemap_parser.h"

#include "core/formats/map/end_marks.h"
#include "core/formats/map/map_header.h"
#include "core/formats/map/parsed_map.h"
#include "core/text/messages/maps.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace snake {
namespace {

std::optional<Tile> tileOf(char32_t character)
{
    return character <= U'~' ? Tile::fromSymbol(static_cast<char>(character)) : std::nullopt;
}

std::optional<Tile> tileBeforePuzzlesOf(char32_t character)
{
    const std::optional<Tile> tile = tileOf(character);
    return tile && tile->isPiece() ? std::nullopt : tile;
}

GridAlphabet alphabetOf(int version)
{
    return version < kPuzzlesVersion ? GridAlphabet{tileBeforePuzzlesOf}
                                     : GridAlphabet{.tileOf = tileOf, .hasPieces = true};
}

static_assert(
    std::ranges::none_of(kTileTypes.values(),
                         [](const TileType& type) {
                             return type.symbols.find_first_of(" V:;[`~") != std::string_view::npos;
                         }),
    "That symbol is taken: by a space or V, a header, a comment, a chat's stamp or a code fence.");

/// The symbols that are no letters or pieces, and so tell a row from a line of words.
const std::u32string& gridSigns()
{
    static const std::u32string signs = [] {
        std::u32string all;
        for (const TileType& type : kTileTypes.values()) {
            all += toUtf32(asciiLowered(type.symbols));
        }
        std::erase_if(all,
                      [](char32_t c) { return (c >= U'a' && c <= U'z') || tileOf(c)->isPiece(); });
        return all;
    }();
    return signs;
}

bool isComment(const SourceLine& line)
{
    return line.text.starts_with(U';');
}

bool isDrawnIn(const GridAlphabet& alphabet, const SourceLine& line)
{
    return std::ranges::all_of(line.text,
                               [&](char32_t c) { return alphabet.tileOf(c).has_value(); });
}

/// Tells a title in capitals from a row of portals, whose letters each have their twin.
class TitleTest {
public:
    TitleTest(SourceLines lines, const GridAlphabet& alphabet)
    {
        for (const SourceLine& line : lines) {
            if (isDrawnIn(alphabet, line)) {
                std::ranges::for_each(line.text, [&](char32_t c) { ++m_uses.at(c); });
            }
        }
    }

    /// `line` has only grid characters.
    [[nodiscard]] bool isTitle(const SourceLine& line) const
    {
        const auto isUnpaired = [&](char32_t c) {
            return tileOf(c)->isPortal() && m_uses.at(c) != 2;
        };
        return std::ranges::all_of(line.text,
                                   [](char32_t c) { return c == U' ' || (c >= U'A' && c <= U'Z'); })
               && std::ranges::any_of(line.text, isUnpaired);
    }

private:
    std::array<int, 128> m_uses{};
};

/// A line of `*`, as above a mail's signature. It is a row of food only where it touches the grid.
bool isDivider(const SourceLine& line)
{
    return line.text.find_first_not_of(U"* ") == std::u32string_view::npos;
}

/// `rows`, which are some of `lines`, and the lines above and below for as long as each `joins` the
/// row next to it.
SourceLines extended(SourceLines rows, SourceLines lines, const auto& joins)
{
    std::size_t first = linesRound(rows, lines)[0].size();
    std::size_t end = first + rows.size();
    while (first > 0 && joins(lines[first - 1], lines[first])) {
        --first;
    }
    while (end < lines.size() && joins(lines[end], lines[end - 1])) {
        ++end;
    }
    return lines.subspan(first, end - first);
}

/// Takes in the rows above and below that are all food, or mostly portals, pieces or starts.
SourceLines withAdjoiningRows(SourceLines rows, SourceLines lines, const GridAlphabet& alphabet)
{
    const int width = std::ranges::max(rows, {}, &SourceLine::width).width();
    const int spacing = lineSpacingOf(rows);
    const TitleTest titles(lines, alphabet);
    return extended(rows, lines, [&](const SourceLine& line, const SourceLine& row) {
        const int distance = std::abs(line.number - row.number);
        if (isDivider(line)) {
            return distance <= spacing;
        }
        return line.width() == width && isDrawnIn(alphabet, line)
               && (distance <= 1 || !titles.isTitle(line));
    });
}

bool isProse(const SourceLine& line)
{
    return !isComment(line) && !versionIn(line) && !splitHeader(line, U':');
}

/// For a grid that is too low. Its other rows may be drawn in symbols that the game does not know,
/// and then the error must name the symbol, not the height.
SourceLines withUnknownRows(SourceLines rows, SourceLines lines)
{
    return extended(rows, lines, [](const SourceLine& line, const SourceLine& row) {
        return line.width() == row.width() && isProse(line);
    });
}

/// The first lines that have the shape of a grid and few kinds of character, whatever those are.
SourceLines rowsInUnknownSymbols(SourceLines lines)
{
    constexpr std::size_t kMostKinds = 8;
    while (!lines.empty()) {
        const SourceLines rows = withUnknownRows(lines.first(1), lines);
        std::set<char32_t> kinds;
        for (const SourceLine& row : rows) {
            kinds.insert(row.text.begin(), row.text.end());
        }
        if (std::ssize(rows) >= kMapSide.min && rows.front().width() >= kMapSide.min
            && kinds.size() <= kMostKinds) {
            return rows;
        }
        lines = lines.subspan(rows.size());
    }
    return lines;
}

SourceLines gridIn(SourceLines lines, Limits sides, const GridAlphabet& alphabet)
{
    const auto isSureRow = [](const SourceLine& line) {
        return isSnakemapRow(line) && !isDivider(line);
    };
    if (const SourceLines sure = rowsAmong(lines, isSureRow); !sure.empty()) {
        const SourceLines rows = withAdjoiningRows(sure, lines, alphabet);
        return std::ssize(rows) < sides.min ? withUnknownRows(rows, lines) : rows;
    }
    // A small map or a fragment may be all food, or mostly portals, in every row.
    const SourceLines rows =
        rowsAmong(lines, [&](const SourceLine& line) { return isDrawnIn(alphabet, line); });
    const bool isGrid =
        std::ssize(rows) >= sides.min && std::ranges::all_of(rows, [&](const SourceLine& row) {
            return row.width() == rows.front().width() && isDrawnIn(alphabet, row);
        });
    return isGrid ? rows : rowsInUnknownSymbols(lines);
}

/// A file that does not say has no pieces, as before there were any. A fragment never says.
int versionOf(SourceLines lines, Limits sides)
{
    for (const SourceLine& line : lines) {
        if (const auto version = versionIn(line); version && !version->empty()) {
            return parseNumber<int>(version->substr(0, version->find('.'))).value_or(0);
        }
    }
    return sides.min < kMapSide.min ? kMapFormatVersion : kPuzzlesVersion - 1;
}

std::optional<MapNote> versionError(SourceLines lines)
{
    for (const SourceLine& line : lines) {
        if (const auto version = versionIn(line);
            version && isUnknownVersion(*version, kMapFormatVersion)) {
            const std::string shown = safeLine(*version, kLongestVersionShown);
            return line.noteAt(line.width() - static_cast<int>(version->size()),
                               message("This map is in version %1 of the format, and this program "
                                       "knows only versions up to %2. "
                                       "Open it in a newer Snake.")(shown, kMapFormatVersion));
        }
    }
    return std::nullopt;
}

/// Whether it ends as a row does, as when a chat has put the sender's name before one.
bool endsInRow(const SourceLine& line, int width)
{
    if (line.width() <= width || width < kMapSide.min || isComment(line)) {
        return false;
    }
    const auto offset = static_cast<std::size_t>(line.width() - width);
    const SourceLine end = line.part(offset);
    return line.text[offset - 1] == U' ' && isDrawnIn({tileOf}, end) && isSnakemapRow(end);
}

/// The lines from the map's first to its last. What lies round them is a friend's message.
SourceLines ownLines(SourceLines rows, SourceLines lines, int width)
{
    const SourceLines own = rowsAmong(lines, [&](const SourceLine& line) {
        return (&line >= &rows.front() && &line <= &rows.back()) || versionIn(line)
               || splitHeader(line, U':') || endsInRow(line, width)
               || EndMarks::ofMap().isMark(line) || EndMarks::ofPack().isMark(line);
    });
    // Right under a header, a line may be the rest of it, which a mail has wrapped.
    const SourceLines below = linesRound(own, lines)[1];
    const bool mayBeWrapped = splitHeader(own.back(), U':') && !below.empty()
                              && below.front().number == own.back().number + 1;
    return {own.data(), own.size() + (mayBeWrapped ? 1 : 0)};
}

void readRoundGrid(ParsedMap& parsed, SourceLines rows, SourceLines lines, int version)
{
    const int width = parsed.map.size().width;
    const SourceLines own = ownLines(rows, lines, width);
    for (const SourceLines outside : linesRound(own, lines)) {
        parsed.warnOfProse(outside, isProse);
    }
    HeaderReader header(parsed, version);
    for (const SourceLines part : linesRound(rows, own)) {
        for (const SourceLine& line : part) {
            if (const auto field = splitHeader(line, U':')) {
                header.read(*field);
                if (endsInRow(line, width) && !isKnownKey(field->key)) {
                    parsed.idleKeys.push_back(line.note(
                        message("This line is kept as a header, though it ends like a row.")));
                }
            } else if (isProse(line)) {
                parsed.warnings.push_back(noteOfIgnored(line));
            }
        }
    }
}

} // namespace

bool isSigned(SourceLines lines)
{
    return std::ranges::any_of(lines,
                               [](const SourceLine& line) { return versionIn(line).has_value(); });
}

bool isSnakemapRow(const SourceLine& line)
{
    return !isComment(line) && isMostly(line, gridSigns()) && !splitHeader(line, U':');
}

ParsedMap parseSnakemap(const MapSource& source, Limits sides)
{
    const SourceLines lines = source.lines();
    ParsedMap parsed;
    // Nothing else in a newer file can be trusted to mean what it means now.
    if (const auto error = versionError(lines)) {
        parsed.errors.push_back(*error);
        return parsed;
    }
    const int version = versionOf(lines, sides);
    const GridAlphabet alphabet = alphabetOf(version);
    const SourceLines rows = gridIn(lines, sides, alphabet);
    if (const std::optional<int> lostRow = setRowsWithSpaces(parsed, rows, source)) {
        parsed.warnings.push_back(
            {message("This empty line is ignored. If it is a row of floor, write it with dots."),
             lostRow});
    }
    EndMarks marks = EndMarks::ofMap();
    for (const SourceLine& line : lines) {
        marks.read(line);
    }
    if (const auto missing =
            marks.missingPart(static_cast<int>(parsed.rows.size()), isSigned(lines))) {
        parsed.errors.push_back(*missing);
        return parsed;
    }
    parsed.hasEndMarks = marks.hasAny();
    parsed.isPlainSnakemap = std::ranges::none_of(
        lines, [&](const SourceLine& line) { return isComment(line) && !marks.isMark(line); });
    parseGrid(parsed, alphabet, sides);
    if (!parsed.errors.empty() && !alphabet.hasPieces
        && std::ranges::any_of(
            rows, [](const SourceLine& row) { return !isDrawnIn({tileBeforePuzzlesOf}, row); })
        && std::ranges::all_of(rows,
                               [](const SourceLine& row) { return isDrawnIn({tileOf}, row); })) {
        Text& error = parsed.errors.front().message;
        error = message("two sentences", "%1 %2")(
            error, message("The pieces of a puzzle need the line “snakemap %1”.")(kPuzzlesVersion));
    }
    if (!parsed.rows.empty()) {
        readRoundGrid(parsed, rows, lines, version);
    }
    return parsed;
}

} // namespace snake
