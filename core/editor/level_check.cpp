#include "core/editor/level_check.h"

#include "core/text/messages/maps.h"

#include <algorithm>
#include <utility>

namespace snake::editor {

std::vector<Text> levelProblems(const MapInfo& level, int starts)
{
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

MapInfo seededForStars(const MapInfo& before, MapInfo edited, Seed spare)
{
    if (edited.stars && !before.stars && !edited.seed) {
        edited.seed = spare;
    }
    return edited;
}

} // namespace snake::editor
