#include "core/model/map_check.h"

#include "core/model/food.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <tuple>

namespace snake {
namespace {

using Kind = MapProblem::Kind;

/// A suggested start is as good as any other once it has this much room.
constexpr int kRoomAhead = 8;
constexpr int kRoomBehind = 4;

template <typename Predicate>
std::vector<Cell> cellsWhere(const Tiles& tiles, Predicate predicate)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(tiles.cells(), std::back_inserter(cells), predicate);
    return cells;
}

int countOf(const auto& range)
{
    return static_cast<int>(range.size());
}

/// One flood for each room over one shared grid, so that many small rooms cost no more than one.
std::vector<Cell> largestRoom(const Board& board)
{
    Grid<bool> seen(board.size());
    std::vector<Cell> largest;
    std::vector<Cell> room;
    for (const Cell origin : board.tiles().cells()) {
        if (seen[origin] || !board.tiles()[origin].isWalkable()) {
            continue;
        }
        room.assign(1, origin);
        seen[origin] = true;
        for (std::size_t visited = 0; visited < room.size(); ++visited) {
            for (const Heading heading : kHeadings) {
                const auto next = board.neighbour(room[visited], heading);
                if (next && !seen[*next]) {
                    seen[*next] = true;
                    room.push_back(*next);
                }
            }
        }
        if (room.size() > largest.size()) {
            largest.swap(room);
        }
    }
    return largest;
}

int roomFrom(const Board& board, Cell cell, Heading heading, int enough)
{
    int room = 0;
    for (auto next = board.neighbour(cell, heading); next && room < enough; ++room) {
        next = board.neighbour(*next, heading);
    }
    return room;
}

std::optional<Start> bestStart(const Board& board)
{
    const auto merit = [&](Start start) {
        const auto [cell, heading] = start;
        const int ahead = roomFrom(board, cell, heading, kRoomAhead);
        const int offCentre = std::abs(2 * cell.x + 1 - board.size().width)
                              + std::abs(2 * cell.y + 1 - board.size().height);
        return std::tuple(ahead > 0, board.tiles()[cell] == Tile::floor(), ahead,
                          roomFrom(board, cell, opposite(heading), kRoomBehind), -offCentre,
                          heading == Heading::Right);
    };
    std::optional<Start> best;
    decltype(merit({})) bestMerit{};
    for (const Cell cell : largestRoom(board)) {
        for (const Heading heading : kHeadings) {
            if (const auto candidate = merit({cell, heading}); !best || candidate > bestMerit) {
                best = Start{cell, heading};
                bestMerit = candidate;
            }
        }
    }
    return best;
}

void checkPortals(const Tiles& tiles, MapReport& report)
{
    std::array<std::vector<Cell>, kPortalLetters.size()> ends;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell].isPortal()) {
            ends[kPortalLetters.find(tiles[cell].symbol())].push_back(cell);
        }
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const int count = countOf(ends[i]);
        if (count == 1) {
            report.problems.push_back({Kind::LonePortal, ends[i][0], count, kPortalLetters[i]});
        } else if (count == 2) {
            ++report.portalPairs;
        } else if (count > 2) {
            report.problems.push_back({Kind::ExtraPortal, ends[i][2], count, kPortalLetters[i]});
        }
    }
}

void checkPuzzle(const Map& map, MapReport& report)
{
    const MapInfo& info = map.info;
    const int foods = countOf(map.tiles, TileKind::Food);
    const auto addIf = [&](bool isSo, MapProblem problem) {
        if (isSo) {
            report.problems.push_back(problem);
        }
    };
    addIf(info.rivals > 0, {Kind::PuzzleWithRivals});
    addIf(!info.twists.isWithin(kPuzzleTwists), {Kind::PuzzleWithTwists});
    addIf(info.foods > 0, {Kind::PuzzleWithRandomFood});
    addIf(foods + countOf(map.tiles, TileKind::Exit) == 0, {Kind::PuzzleWithNoAim});
    addIf(info.goal > foods, {Kind::GoalAboveFood, std::nullopt, foods});
    addIf(info.timeLimit && info.pace == Pace::Steps, {Kind::TimeLimitInSteps});
}

void checkDoors(const Board& board, MapReport& report)
{
    for (const DoorColour colour : kEnumerators<DoorColour>) {
        const auto doors = board.cellsOf(Tile::of(TileKind::Door, colour));
        const auto keys = board.cellsOf(Tile::of(TileKind::Key, colour));
        const auto openers = keys.empty() ? board.cellsOf(Tile::of(TileKind::Plate, colour)) : keys;
        if (doors.empty() != openers.empty()) {
            const Cell cell = (doors.empty() ? openers : doors).front();
            report.problems.push_back({doors.empty() ? Kind::IdleOpener : Kind::IdleDoor, cell, 1,
                                       board.tiles()[cell].symbol()});
        }
    }
}

void checkExits(const Map& map, const Board& board, const CellSet& reachable, MapReport& report)
{
    const std::span<const Cell> exits = board.cellsOf(Tile::exit());
    if (!exits.empty() && !isLevel(map)) {
        report.problems.push_back({Kind::ExitWithNoGoal, exits.front()});
    }
    const auto cutOff = std::ranges::find_if(exits, [&](Cell exit) {
        return std::ranges::none_of(
            kHeadings, [&](Heading way) { return reachable.contains(board.target(exit, way)); });
    });
    if (cutOff != exits.end()) {
        report.problems.push_back({Kind::ExitCutOff, *cutOff});
    }
}

void checkStarts(const Board& board, std::span<const Start> starts, Pace pace, MapReport& report)
{
    // Every way leads back, so starts that all reach the first reach each other.
    const auto fromFirst =
        starts.size() > 1 ? std::optional(reachableCells(board, std::array{starts.front().cell}))
                          : std::nullopt;
    for (const Start& start : starts.first(std::min<std::size_t>(starts.size(), kMaxSnakes))) {
        if (fromFirst && !fromFirst->contains(start.cell)) {
            report.problems.push_back({Kind::StartCutOff, start.cell});
        }
        if (pace != Pace::Steps && !board.neighbour(start.cell, start.heading)) {
            report.problems.push_back({Kind::StartFacesWall, start.cell});
        }
    }
}

void checkReach(const Tiles& tiles, const CellSet& reachable, MapReport& report)
{
    report.unreachable = cellsWhere(
        tiles, [&](Cell cell) { return tiles[cell].isWalkable() && !reachable.contains(cell); });
    if (!report.unreachable.empty()) {
        report.problems.push_back(
            {Kind::UnreachableFloor, report.unreachable.front(), countOf(report.unreachable)});
    }
}

void checkDeadEnds(const Board& board, const CellSet& reachable, MapReport& report)
{
    const Tiles& tiles = board.tiles();
    const CellSet open = withoutDeadEnds(board, reachable);
    const bool mostlyDeadEnds = isMostlyDeadEnds(reachable, open);
    const CellSet& food = mostlyDeadEnds ? reachable : open;

    report.deadEnds = cellsWhere(
        tiles, [&](Cell cell) { return reachable.contains(cell) && !open.contains(cell); });
    const std::vector<Cell> stranded = cellsWhere(
        tiles, [&](Cell cell) { return tiles[cell] == Tile::food() && !food.contains(cell); });

    if (!stranded.empty()) {
        report.problems.push_back({Kind::StrandedFood, stranded.front(), countOf(stranded)});
    }
    if (mostlyDeadEnds) {
        report.problems.push_back({Kind::MostlyDeadEnds, std::nullopt, countOf(report.deadEnds)});
    }
}

} // namespace

MapReport checkMap(const Tiles& tiles)
{
    return checkMap(Map{.tiles = tiles});
}

MapReport checkMap(const Map& map)
{
    const Tiles& tiles = map.tiles;
    MapReport report;
    const Board board(tiles);
    std::vector<Start> starts = startsOf(tiles);
    report.starts = countOf(starts);

    checkPortals(tiles, report);
    if (report.starts > kMaxSnakes) {
        report.problems.push_back({Kind::ExtraStart, starts[kMaxSnakes].cell, report.starts});
    }
    if (!starts.empty()) {
        checkStarts(board, starts, map.info.pace, report);
    } else if (const auto suggested = bestStart(board)) {
        report.problems.push_back({Kind::NoStart});
        starts.push_back(*suggested);
    } else {
        report.problems.push_back({Kind::NoFloor});
    }
    std::vector<Cell> origins;
    std::ranges::transform(starts, std::back_inserter(origins), &Start::cell);
    const CellSet reachable = reachableCells(board, origins);
    checkReach(tiles, reachable, report);
    checkExits(map, board, reachable, report);
    if (isPuzzle(map)) {
        checkPuzzle(map, report);
        checkDoors(board, report);
    } else {
        checkDeadEnds(board, reachable, report);
    }

    std::ranges::sort(report.problems, {}, [](const MapProblem& problem) {
        return std::pair(problem.kind, problem.cell);
    });
    return report;
}

std::optional<Start> suggestedStart(const Tiles& tiles)
{
    return bestStart(Board(tiles));
}

} // namespace snake
