#include "core/formats/import/other_games.h"
#include "core/formats/map/map_header.h"
#include "core/formats/map/parsed_map.h"
#include "core/text/messages/maps.h"

#include <algorithm>

namespace snake {
namespace {

constexpr Cell kDefaultHead{1, 1};

constexpr GridAlphabet kNsnakeAlphabet{
    [](char32_t c) { return std::optional(c == U'#' ? Tile::wall() : Tile::floor()); }};

SourceLines::iterator findWord(SourceLines lines, std::string_view word)
{
    return std::ranges::find_if(lines, [&](const SourceLine& line) {
        return line.text.size() == word.size() && line.lowered() == word;
    });
}

Cell headIn(SourceLines rows)
{
    Cell head = kDefaultHead;
    for (int y = 0; const SourceLine& row : rows) {
        if (const std::size_t x = row.text.rfind(U'@'); x != std::u32string_view::npos) {
            head = {static_cast<int>(x), y};
        }
        ++y;
    }
    return head;
}

void addRingAndHead(ParsedMap& parsed)
{
    Tiles& tiles = parsed.map.tiles;
    for (const Cell cell : tiles.cells()) {
        if (tiles.size().isOnEdge(cell)) {
            tiles[cell] = Tile::wall();
        }
    }
    const Cell head = headIn(parsed.rows);
    if (!tiles.size().contains(head)) {
        return;
    }
    if (tiles[head].isWall()) {
        parsed.warnings.push_back(parsed.noteAt(head, msg::maps::kNsnakeHeadInWall));
    } else {
        tiles[head] = Tile::start(Heading::Right);
    }
}

void readHeader(ParsedMap& parsed, std::array<SourceLines, 2> outside)
{
    HeaderReader header(parsed, std::nullopt);
    for (const SourceLines lines : outside) {
        for (const SourceLine& line : lines) {
            if (const auto field = splitHeader(line, U'=')) {
                header.read(*field);
            }
        }
        parsed.warnOfProse(lines, [](const SourceLine& line) {
            return !line.text.starts_with(U';') && !line.text.starts_with(U'#')
                   && !splitHeader(line, U'=');
        });
    }
}

} // namespace

bool looksLikeNsnake(SourceLines lines)
{
    // "Start" alone may be the title of another kind of map.
    const auto start = findWord(lines, "start");
    const SourceLines rest(start, lines.end());
    return start != lines.end() && (start->text == U"start" || findWord(rest, "end") != rest.end());
}

ParsedMap parseNsnake(const MapSource& source, Limits sides)
{
    const SourceLines lines = source.lines();
    ParsedMap parsed;
    const auto start = findWord(lines, "start");
    const SourceLines rest(start + 1, lines.end());
    const auto end = findWord(rest, "end");
    if (end == rest.end()) {
        parsed.errors.push_back(start->note(msg::maps::kNsnakeWithoutEnd));
        return parsed;
    }
    readHeader(parsed, {SourceLines(lines.begin(), start), SourceLines(end + 1, rest.end())});
    setRowsWithSpaces(parsed, SourceLines(rest.begin(), end), source);
    parseGrid(parsed, kNsnakeAlphabet, sides);
    if (parsed.errors.empty()) {
        addRingAndHead(parsed);
    }
    return parsed;
}

} // namespace snake
