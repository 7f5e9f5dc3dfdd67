#include "core/formats/import/other_games.h"
#include "core/formats/map/snakemap_parser.h"
#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <map>

namespace snake {
namespace {

using namespace msg::maps;

constexpr std::u32string_view kNewSymbols = U".+┃━┗┛┏┓┻┣┫┳╋▲◀▼▶";
constexpr std::u32string_view kOldSymbols = U"abcdefghijklmnop";
constexpr std::u32string_view kWalls = U"bcdefghijkl┃━┗┛┏┓┻┣┫┳╋";
constexpr std::u32string_view kFloor = U"a.+QRSTUVWXYZrstuvwxyz"; // Warps are laid afterwards.
constexpr std::u32string_view kStarts = U"mpon▲▶▼◀";              // In the order of Heading, twice.

constexpr char32_t kRandomWarpLetter = U'Q';
constexpr char32_t kLastWarpLetter = U'Z';

/// From a warp's letter to each of its cells, so ordered that the opposite corner is as far from
/// the end.
constexpr std::array kWarpCorners{Cell{-1, -1}, Cell{0, -1}, Cell{-1, 0}, Cell{0, 0}};

std::optional<Tile> nibblesTileOf(char32_t character)
{
    if (kFloor.contains(character)) {
        return Tile::floor();
    }
    if (kWalls.contains(character)) {
        return Tile::wall();
    }
    if (const std::size_t start = kStarts.find(character); start != std::u32string_view::npos) {
        return Tile::start(kHeadings.at(start % kHeadings.size()));
    }
    return std::nullopt;
}

constexpr GridAlphabet kNibblesAlphabet{nibblesTileOf, kUnknownNibblesCharacter};

bool isNewRow(const SourceLine& line)
{
    return isMostly(line, kNewSymbols);
}

/// Most words are mostly the letters a to p, but a row has no spaces.
bool isOldRow(const SourceLine& line)
{
    return isMostly(line, kOldSymbols)
           && line.text.find_first_of(U" :") == std::u32string_view::npos;
}

/// A row of dots alone could be either format's.
bool isOnlyNibbles(const SourceLine& line)
{
    return isNewRow(line) && line.text.find_first_of(kNewSymbols.substr(1)) != std::string::npos
           && !line.text.contains(U'#');
}

bool isOnlySnakemap(const SourceLine& line)
{
    return isSnakemapRow(line) && line.text.find_first_of(U"#*^<>") != std::string::npos;
}

/// Old rows look like words, so they count only as far as they share one width.
SourceLines oldRowsIn(SourceLines lines)
{
    std::map<int, int> rowsOfWidth;
    for (const SourceLine& line : lines) {
        rowsOfWidth[line.width()] += isOldRow(line) ? 1 : 0;
    }
    const auto commonest =
        std::ranges::max_element(rowsOfWidth, {}, [](const auto& entry) { return entry.second; });
    if (commonest == rowsOfWidth.end() || commonest->second < kMapSide.min - 1) {
        return lines.last(0);
    }
    return rowsAmong(lines, [&](const SourceLine& line) {
        return isOldRow(line) && 2 * line.width() > commonest->first;
    });
}

class WarpLayer {
public:
    explicit WarpLayer(ParsedMap& parsed) : m_parsed(parsed) {}

    void lay(char32_t letter)
    {
        const std::vector<Cell> ends = cellsWith(letter);
        const std::vector<Cell> exits = cellsWith(letter - U'A' + U'a');
        const std::string name = toUtf8(letter);
        if (ends.empty() && exits.empty()) {
            return;
        }
        const Cell place = ends.empty() ? exits.front() : ends.front();
        if (letter == kRandomWarpLetter) {
            warn(place, kRandomWarp);
        } else if (ends.size() != 2) {
            warn(place, kOneWayWarp(name));
        } else if (m_letters.size() < kWarpCorners.size()) {
            warn(place, kNoLettersForWarp(name));
        } else if (!join(ends[0], ends[1])) {
            warn(place, kCrampedWarp(name));
        }
    }

private:
    [[nodiscard]] std::vector<Cell> cellsWith(char32_t character) const
    {
        std::vector<Cell> cells;
        for (int y = 0; const SourceLine& row : m_parsed.rows) {
            for (int x = 0; x < row.width(); ++x) {
                if (row.text[static_cast<std::size_t>(x)] == character) {
                    cells.push_back({x, y});
                }
            }
            ++y;
        }
        return cells;
    }

    /// Pairs each cell with the opposite corner of the other block, so that a snake comes out on
    /// that block's far side. Changes nothing unless all eight cells are plain floor.
    bool join(Cell first, Cell second)
    {
        Tiles tiles = m_parsed.map.tiles;
        for (std::size_t i = 0; i < kWarpCorners.size(); ++i) {
            const Cell corner = kWarpCorners.at(i);
            const Cell farCorner = kWarpCorners.at(kWarpCorners.size() - 1 - i);
            for (const Cell cell : {Cell{first.x + corner.x, first.y + corner.y},
                                    Cell{second.x + farCorner.x, second.y + farCorner.y}}) {
                if (!tiles.size().contains(cell) || tiles[cell] != Tile::floor()) {
                    return false;
                }
                tiles[cell] = Tile::portal(m_letters[i]);
            }
        }
        m_parsed.map.tiles = std::move(tiles);
        m_letters.remove_prefix(kWarpCorners.size());
        return true;
    }

    void warn(Cell cell, Text message)
    {
        m_parsed.warnings.push_back(m_parsed.noteAt(cell, std::move(message)));
    }

    ParsedMap& m_parsed;
    std::string_view m_letters = kPortalLetters; ///< Those not yet used.
};

} // namespace

bool looksLikeNibbles(SourceLines lines)
{
    const auto newRows = std::ranges::count_if(lines, isOnlyNibbles);
    return newRows > std::ranges::count_if(lines, isOnlySnakemap)
           || std::ssize(oldRowsIn(lines)) > std::ranges::count_if(lines, isSnakemapRow);
}

ParsedMap parseNibbles(SourceLines lines, Limits sides)
{
    ParsedMap parsed;
    const SourceLines rows = std::ranges::max({rowsAmong(lines, isNewRow), oldRowsIn(lines)}, {},
                                              [](SourceLines found) { return found.size(); });
    parsed.rows.assign(rows.begin(), rows.end());
    parseGrid(parsed, kNibblesAlphabet, sides);
    if (!parsed.errors.empty()) {
        return parsed;
    }
    for (const SourceLines outside : linesRound(rows, lines)) {
        parsed.warnOfProse(outside, [](const SourceLine&) { return true; });
    }
    WarpLayer warps(parsed);
    for (char32_t letter = kRandomWarpLetter; letter <= kLastWarpLetter; ++letter) {
        warps.lay(letter);
    }
    return parsed;
}

} // namespace snake
