#include "core/formats/map_reader.h"

#include "core/formats/import/other_games.h"
#include "core/formats/map/end_marks.h"
#include "core/formats/map/map_header.h"
#include "core/formats/map/snakemap_parser.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/share_code.h"
#include "core/model/map_check.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <limits>

namespace snake {
namespace {

constexpr Limits kFragmentSide{1, kMapSide.max};

ParsedMap parseAnyFormat(const MapSource& source, Limits sides)
{
    const SourceLines lines = source.lines();
    if (!isSigned(lines) && looksLikeNsnake(lines)) {
        return parseNsnake(source, sides);
    }
    if (!isSigned(lines) && looksLikeNibbles(lines)) {
        return parseNibbles(lines, sides);
    }
    return parseSnakemap(source, sides);
}

void addProblems(ParsedMap& parsed)
{
    Map& map = parsed.map;
    const MapReport report = checkMap(map);
    for (const MapProblem& problem : report.problems) {
        (problem.isFatal() ? parsed.errors : parsed.warnings)
            .push_back(parsed.noteAt(problem.cell, descriptionOf(problem)));
    }
    if (report.isPlayable() && report.starts == 0) {
        const Start start = *suggestedStart(map.tiles);
        map.tiles[start.cell] = Tile::start(start.heading);
    }
    const int starts = std::max(report.starts, 1);
    if (map.info.playerStart > starts) {
        parsed.warnings.push_back(
            {message("player-start is %1, but the last start is number %2, so it is ignored.")(
                map.info.playerStart, starts)});
        map.info.playerStart = 1;
    }
    if (map.info.rivals >= starts) {
        parsed.warnings.push_back({msg::maps::kTooFewStartsForRivals(map.info.rivals + 1, starts)});
    }
}

/// The top or the bottom row, if it is open while the other three sides are all wall.
std::optional<int> openRowOf(const Tiles& tiles)
{
    const auto [width, height] = tiles.size();
    int top = 0;
    int bottom = 0;
    for (int x = 0; x < width; ++x) {
        top += tiles[{x, 0}] == Tile::wall() ? 1 : 0;
        bottom += tiles[{x, height - 1}] == Tile::wall() ? 1 : 0;
    }
    for (int y = 0; y < height; ++y) {
        if (tiles[{0, y}] != Tile::wall() || tiles[{width - 1, y}] != Tile::wall()) {
            return std::nullopt;
        }
    }
    // A gap in a wall is drawn on purpose.
    if (std::max(top, bottom) < width || 2 * std::min(top, bottom) > width) {
        return std::nullopt;
    }
    return top < bottom ? 0 : height - 1;
}

/// For a map with no end marks, such as one that was typed by hand.
void warnIfCut(ParsedMap& parsed, std::string_view bytes)
{
    if (hasLoneFence(bytes)) {
        parsed.warnings.push_back({msg::maps::kLoneFence});
    }
    if (const std::optional<int> y = openRowOf(parsed.map.tiles)) {
        parsed.warnings.push_back(parsed.rows[static_cast<std::size_t>(*y)].note(
            message("The map has a wall on every side but this one, so a part may be missing.")));
    }
}

/// In the order of the file, and then those with no place.
std::vector<MapNote> sorted(std::vector<MapNote> notes)
{
    std::ranges::stable_sort(notes, {}, [](const MapNote& note) {
        return std::pair(note.line.value_or(std::numeric_limits<int>::max()), note.column);
    });
    return notes;
}

Result<Map> readUnchecked(std::string_view bytes, Limits sides)
{
    if (const auto shared = readCode(bytes, CodeKind::Map)) {
        return *shared ? readUnchecked(**shared, sides) : failure(shared->error());
    }
    if (bytes.size() > kMaxMapBytes) {
        return failure(msg::maps::kFileTooLarge);
    }
    const MapSource source(bytes);
    ParsedMap parsed = parseAnyFormat(source, sides);
    if (!parsed.errors.empty()) {
        return failure(parsed.errors.front().located());
    }
    return std::move(parsed.map);
}

/// If the text is a rectangle of symbols and nothing else.
std::optional<Tiles> bareGridOf(std::string_view bytes)
{
    const std::size_t width = bytes.find('\n');
    if (!kFragmentSide.contains(static_cast<int>(width)) || bytes.size() % (width + 1) != 0
        || !kFragmentSide.contains(static_cast<int>(bytes.size() / (width + 1)))) {
        return std::nullopt;
    }
    Tiles tiles({static_cast<int>(width), static_cast<int>(bytes.size() / (width + 1))});
    for (const Cell cell : tiles.cells()) {
        const std::string_view row = bytes.substr(static_cast<std::size_t>(cell.y) * (width + 1));
        const std::optional<Tile> tile = Tile::fromSymbol(row[static_cast<std::size_t>(cell.x)]);
        if (!tile || row[width] != '\n') {
            return std::nullopt;
        }
        tiles[cell] = *tile;
    }
    return tiles;
}

} // namespace

Result<Map> MapReading::result(std::string_view file) const
{
    if (map) {
        return *map;
    }
    return failure(errors.front().located(file));
}

MapReading readMap(std::string_view bytes, std::string_view fallbackName)
{
    if (const auto shared = readCode(bytes, CodeKind::Map)) {
        return *shared ? readMap(**shared, fallbackName)
                       : MapReading{.errors = {{shared->error()}}};
    }
    if (bytes.size() > kMaxMapBytes) {
        return {.errors = {{msg::maps::kFileTooLarge}}};
    }
    const MapSource source(bytes);
    ParsedMap parsed = parseAnyFormat(source, kMapSide);
    if (const std::optional<MapNote>& note = source.encodingNote()) {
        // The encoding is the likelier cause of a grid that cannot be read.
        std::vector<MapNote>& notes = parsed.errors.empty() ? parsed.warnings : parsed.errors;
        notes.insert(notes.begin(), *note);
    }
    if (parsed.errors.empty()) {
        if (!parsed.hasEndMarks) {
            warnIfCut(parsed, bytes);
        }
        addProblems(parsed);
    }

    if (!parsed.errors.empty() && looksLikePack(bytes)) {
        return {.errors = {{message("This is a pack of levels, not one map.")}}};
    }
    parsed.warnings.insert(parsed.warnings.end(), parsed.idleKeys.begin(), parsed.idleKeys.end());
    MapReading reading{.warnings = sorted(std::move(parsed.warnings)),
                       .errors = sorted(std::move(parsed.errors)),
                       .solutionLine = parsed.solutionLine,
                       .lacksRows = parsed.lacksRows};
    if (reading.errors.empty()) {
        reading.map = std::move(parsed.map);
        if (reading.map->info.name.empty()) {
            reading.map->info.name = trimmed(safeLine(fallbackName));
        }
    }
    return reading;
}

bool isLosslessMap(std::string_view bytes)
{
    if (bytes.size() > kMaxMapBytes) {
        return false;
    }
    const MapSource source(bytes);
    const ParsedMap parsed = parseAnyFormat(source, kMapSide);
    return parsed.isPlainSnakemap && parsed.warnings.empty() && parsed.errors.empty()
           && !source.encodingNote();
}

Result<Map> readDraft(std::string_view bytes)
{
    return readUnchecked(bytes, kMapSide);
}

Result<Tiles> readFragment(std::string_view bytes)
{
    // Pieces are letters, so a selection of them could be taken for words or for another format.
    if (std::optional<Tiles> tiles = bareGridOf(bytes); tiles && hasPieces(*tiles)) {
        return std::move(*tiles);
    }
    const Result<Map> map = readUnchecked(bytes, kFragmentSide);
    return map ? Result<Tiles>(map->tiles) : failure(map.error());
}

} // namespace snake
