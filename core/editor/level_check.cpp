#include "core/editor/level_check.h"

#include "core/text/messages/editor.h"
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
    if (!level.stars) {
        return problems;
    }
    const auto [three, two] = *level.stars;
    if (three > two) {
        problems.push_back(msg::editor::kStarsOutOfOrder(three, two));
    }
    if (!level.goal) {
        problems.emplace_back(msg::editor::kStarsWithoutGoal);
    } else if (const Tick fewest = std::min(three, two); std::cmp_less(fewest, *level.goal)) {
        problems.push_back(msg::editor::kTooFewMoves(*level.goal, fewest));
    }
    return problems;
}

} // namespace snake::editor
