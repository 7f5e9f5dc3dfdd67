#include "core/session/game_setup.h"

#include "core/model/map_check.h"
#include "core/platform/system.h"
#include "core/session/level.h"
#include "core/session/sprint.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace snake {
namespace {

void seatBots(GameSetup& setup, int people, int bots, ControllerKind strength)
{
    setup.rules.snakes = people + bots;
    std::fill_n(setup.controllers.begin() + people, bots, strength);
}

bool isHeadOn(Start a, Start b)
{
    const Cell ahead = shifted(Cell{0, 0}, a.heading);
    const Cell apart{b.cell.x - a.cell.x, b.cell.y - a.cell.y};
    return b.heading == opposite(a.heading) && ahead.x * apart.y == ahead.y * apart.x
           && ahead.x * apart.x + ahead.y * apart.y > 0;
}

/// Whether a snake could start there, with floor behind it for its body and as much ahead.
bool isRoomy(const Tiles& tiles, Start start, int length)
{
    for (const Heading way : {start.heading, opposite(start.heading)}) {
        Cell cell = start.cell;
        for (int step = 0; step < length; ++step, cell = shifted(cell, way)) {
            if (!tiles.size().contains(cell) || tiles[cell] != Tile::floor()) {
                return false;
            }
        }
    }
    return true;
}

/// Two people in one lane would meet before they had found their keys, so the later one moves over
/// by a cell, if that leaves everyone their seat. A recording holds the map as it is after this.
void staggerPeople(GameSetup& setup, int people)
{
    std::vector<Start> starts = seatedStarts(setup.map);
    for (int seat = 1; seat < people && seat < std::ssize(starts); ++seat) {
        Start& start = starts[static_cast<std::size_t>(seat)];
        const Start was = start;
        if (std::ranges::none_of(starts | std::views::take(seat), std::bind_front(isHeadOn, was))) {
            continue;
        }
        const bool isAcross = was.heading == Heading::Left || was.heading == Heading::Right;
        start.cell = shifted(was.cell, isAcross ? Heading::Down : Heading::Right);
        Map map = setup.map;
        if (isRoomy(map.tiles, start, setup.rules.length)) {
            std::swap(map.tiles[was.cell], map.tiles[start.cell]);
        }
        if (seatedStarts(map) == starts) {
            setup.map = std::move(map);
        } else {
            start = was;
        }
    }
}

Result<> settleLevel(GameSetup& setup, const GameChoice& choice)
{
    const MapInfo& level = setup.map.info;
    if (!isLevel(setup.map)) {
        return failure(message("The map \"%1\" has no goal, so it cannot be played as a level")(
            safeText(nameOf(level))));
    }
    if (isPuzzle(setup.map)) {
        if (const MapReport report = checkMap(setup.map); !report.isPlayable()) {
            return failure(descriptionOf(report.problems.front()));
        }
        if (!choice.twists.isWithin(kPuzzleTwists)) {
            return failure(msg::maps::kPuzzleWithTwists);
        }
    }
    applyLevelRules(setup);
    return {};
}

/// A goal that the map cannot hold is all, so that the two share a table.
void settleGoal(GameSetup& setup, const GameChoice& choice)
{
    const int goal = choice.goal.value_or(setup.rules.goal.value_or(kAllFoods));
    setup.rules.goal.reset();
    if (goal != kAllFoods && goal <= goalOf(Game(setup))) {
        setup.rules.goal = goal;
    }
}

Result<> settleFreePlay(GameSetup& setup, const GameChoice& choice)
{
    if (isPuzzle(setup.map)) {
        return failure(message("The map \"%1\" is a puzzle, so it can only be played as a level")(
            safeText(nameOf(setup.map.info))));
    }
    if (choice.wrap) {
        setup.map.tiles = withoutBorder(setup.map.tiles);
    }
    setup.rules.foods = choice.foods.value_or(setup.rules.foods);
    setup.rules.length = choice.length.value_or(setup.rules.length);
    if (choice.seed) {
        setup.seed = *choice.seed;
        setup.seedOrigin = SeedOrigin::Chosen;
    }
    if (presetOf(choice.mode).seating == Seating::Match) {
        const int bots = botsIn(choice);
        if (!Limits{2, kMaxSnakes}.contains(choice.players + bots)) {
            return failure(
                message("Versus takes 2 to %1 snakes, not %2")(kMaxSnakes, choice.players + bots));
        }
        seatBots(setup, choice.players, bots, choice.botStrength);
        staggerPeople(setup, choice.players);
    }
    return {};
}

} // namespace

void applyPreferences(GameSetup& setup, const GameChoice& choice)
{
    if (choice.gear && !setsItsOwnGear(setup)
        && (setup.rules.pace == Pace::Gears || setup.rules.pace == Pace::Steady)) {
        setup.rules.gear = *choice.gear;
    }
    setup.controllers.front() =
        choice.autopilot ? ControllerKind::Autopilot : ControllerKind::Person;
}

Result<> checkTwists(const GameChoice& choice)
{
    return choice.twists.empty() || takesTwists(choice.mode)
               ? Result<>()
               : failure(message("%1 takes no twists")(nameOf(choice.mode)));
}

Result<GameSetup> setupOn(Map map, const GameChoice& choice)
{
    if (const Result<> allowed = checkTwists(choice); !allowed) {
        return failure(allowed.error());
    }
    map.info.solution.clear();
    GameSetup setup{.mode = choice.mode,
                    .map = std::move(map),
                    .rules = presetOf(choice.mode).rules,
                    .seed = Seed{randomNumber()}};
    const Result<> settled = presetOf(choice.mode).mapOrigin == MapOrigin::Level
                                 ? settleLevel(setup, choice)
                                 : settleFreePlay(setup, choice);
    if (!settled) {
        return failure(settled.error());
    }
    const auto starts = std::ssize(startsOf(setup.map.tiles));
    if (starts < setup.rules.snakes) {
        return failure(plural("%1 snake needs as many starts, and the map \"%2\" has %3",
                              "%1 snakes need as many starts, and the map \"%2\" has %3")(
            setup.rules.snakes, safeText(nameOf(setup.map.info)), starts));
    }
    if (isSprint(setup.mode)) {
        settleGoal(setup, choice);
    }
    setup.rules.twists = Twists::fromBits(setup.rules.twists.bits() | choice.twists.bits());
    applyPreferences(setup, choice);
    return setup;
}

GameSetup rematchOf(GameSetup setup)
{
    if (setup.seedOrigin == SeedOrigin::Random) {
        setup.seed = Seed{randomNumber()};
    }
    return setup;
}

} // namespace snake
