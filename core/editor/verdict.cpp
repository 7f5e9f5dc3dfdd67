#include "core/editor/verdict.h"

#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"

namespace snake::editor {

Text headlineOf(const Map& map, const Assessment& found)
{
    if (found.solution) {
        return plural("Solved in %1 move", "Solved in %1 moves")(found.solution->outcome.ticks);
    }
    if (isLevel(map)) {
        return found.winnable == Winnable::No ? message("No solution")
                                              : message("No solution found yet");
    }
    if (found.seats) {
        return found.seats->oddSeat() ? message("An uneven arena") : message("No start stands out");
    }
    constexpr EnumTable<Winnable, Message> kOfFilling({
        {Winnable::Yes, message("A snake can fill it")},
        {Winnable::No, message("No snake can fill it")},
        {Winnable::Unknown, message("Filling it may take luck")},
    });
    return kOfFilling[found.winnable];
}

std::vector<Text> detailsOf(const Map& map, const Assessment& found)
{
    if (isPuzzle(map) && found.winnable != Winnable::Unknown) {
        return {};
    }
    std::vector<Text> details;
    if (const std::optional<SeatWins>& seats = found.seats) {
        details = {summaryOf(*seats),
                   plural("Equal bots played %1 match of one round, and drew %2.",
                          "Equal bots played %1 matches of one round, and drew %2.")(
                       seats->matches, seats->matches - seats->decided())};
        for (int number = 0; const int wins : seats->wins) {
            details.push_back(message("Wins from start %1: %2")(++number, wins));
        }
    }
    if (!found.solution) {
        details.push_back(found.verdict);
    }
    if (!found.seats) {
        std::ranges::copy(remarksOn(found), std::back_inserter(details));
    }
    return details;
}

bool canHoldSolution(const Map& map)
{
    return isPuzzle(map) || (map.info.goal && map.info.seed);
}

MapInfo provedInfo(const Map& map, const Assessment& found)
{
    MapInfo info = map.info;
    const bool isKept = found.solution && canHoldSolution(map)
                        && found.solution->outcome.ticks <= longestSolutionOf(map);
    info.solution = isKept ? withProof(info, *found.solution).solution : "";
    // Stars that an edit has put out of reach were those of the earlier drawing.
    const bool isReplaced =
        isKept && !map.info.solution.empty() && info.solution != map.info.solution;
    if (isPuzzle(map)
        || (isReplaced && info.stars && info.stars->threeStars < found.solution->outcome.ticks)) {
        info.stars = found.stars;
    }
    return info;
}

} // namespace snake::editor
