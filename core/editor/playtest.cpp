#include "core/editor/playtest.h"

#include "core/editor/special_tiles.h"
#include "core/library/prepare_game.h"
#include "core/text/messages/maps.h"

#include <algorithm>
#include <utility>

namespace snake::editor {

namespace {

int freeRun(const Tiles& tiles, Cell from, Heading heading)
{
    int run = 0;
    for (Cell cell = wrapped(from, heading, tiles.size());
         cell != from && !tiles[cell].blocks() && !tiles[cell].isStart();
         cell = wrapped(cell, heading, tiles.size())) {
        ++run;
    }
    return run;
}

} // namespace

Mode testModeOf(const Map& map)
{
    if (isLevel(map)) {
        return Mode::Campaign;
    }
    return startsOf(map.tiles).size() > 1 ? Mode::Versus : Mode::Classic;
}

Result<GameSetup> testSetup(const Map& map, std::optional<Gear> usualGear)
{
    return setupOn(map, {.mode = testModeOf(map),
                         .gear = usualGear,
                         .bots = static_cast<int>(startsOf(map.tiles).size()) - 1,
                         .botStrength = map.info.rivalStrength.value_or(GameChoice().botStrength)});
}

Result<Map> startedAt(Map map, Cell cell)
{
    if (!map.tiles[cell].isWalkable()) {
        return failure(message("A snake cannot start at %1, %2. Point at floor.")(cell.x, cell.y));
    }
    if (!map.tiles[cell].isStart()) {
        if (const std::optional<Cell> player = playerCell(map)) {
            map.tiles[*player] = Tile::floor();
        }
        map.tiles[cell] = Tile::start(std::ranges::max(
            kHeadings, {}, [&](Heading heading) { return freeRun(map.tiles, cell, heading); }));
    }
    map.info.playerStart = SeatedTiles{map.tiles, cell}.playerStart();
    map.info.solution = {};
    return map;
}

std::vector<Text> levelProblems(const Map& map, int starts)
{
    if (isPuzzle(map)) {
        return {}; // checkMap() knows its rules, and its stars follow from its solution.
    }
    const MapInfo& level = map.info;
    std::vector<Text> problems;
    if (level.rivals >= std::max(starts, 1)) {
        problems.push_back(msg::maps::kTooFewStartsForRivals(level.rivals + 1, starts));
    }
    const bool hasRules =
        level.gear || level.length || level.foods || level.timeLimit || !level.twists.empty();
    if (hasRules && !level.goal) {
        problems.emplace_back(message("A level's rules apply only on a map that has a goal."));
    }
    if (!level.stars) {
        return problems;
    }
    const auto [three, two] = *level.stars;
    if (three > two) {
        problems.push_back(
            message("Three stars allow more moves (%1) than two stars do (%2).")(three, two));
    }
    if (!level.goal) {
        problems.emplace_back(message("Stars are only given on a map that has a goal."));
    } else if (const Tick fewest = std::min(three, two); std::cmp_less(fewest, *level.goal)) {
        problems.push_back(message("Each food takes at least one move, so a goal of %1 cannot be "
                                   "met with a move limit of %2.")(*level.goal, fewest));
    }
    if (level.goal && !level.seed) {
        problems.emplace_back(message("With no seed the food lies elsewhere in each game, so the "
                                      "stars are a matter of luck."));
    }
    return problems;
}

} // namespace snake::editor
