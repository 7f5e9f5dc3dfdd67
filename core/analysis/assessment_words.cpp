#include "core/analysis/assessment_words.h"

#include "core/ai/hamilton/fill_proof.h"

namespace snake {
namespace {

/// Of fewer matches than this with a winner, hardly any outcome is beyond chance.
constexpr int kFewestToJudge = 20;

bool needsHigherGear(const Recording& solution)
{
    const Rules& rules = solution.setup.rules;
    return rules.timeLimit
           && (solution.outcome.ticks - 1) * rules.gear.interval() >= *rules.timeLimit;
}

} // namespace

Text verdictOf(const FillProof& proof)
{
    using enum FillProof::Reason;
    switch (proof.reason) {
    case Cycle:
        return plural("This map can be filled: one cycle goes through its %1 food cell.",
                      "This map can be filled: one cycle goes through all its %1 food cells.")(
            proof.cycle.size());
    case Trapped:
        return message(
            "This map cannot be filled: the snake cannot get from its start to all the food.");
    case Colours:
        return plural("This map cannot be filled: a snake alternates between the colours of a "
                      "chequerboard, and one colour has %1 cell more.",
                      "This map cannot be filled: a snake alternates between the colours of a "
                      "chequerboard, and one colour has %1 cells more.")(proof.count);
    case DeadEnds:
        return plural("This map cannot be filled: %1 part has only one way in, and a snake has "
                      "only two ends.",
                      "This map cannot be filled: %1 parts have only one way in, and a snake has "
                      "only two ends.")(proof.count);
    case Crowded:
        return message("This map cannot be filled: some cells share too few neighbours for a snake "
                       "to pass through them all.");
    case NoPath: return message("This map cannot be filled: no path goes through every food cell.");
    case OneOver:
        return message("Filling the last cell may take luck: one colour of the chequerboard has a "
                       "cell more, so there is no cycle.");
    case Bottleneck:
        return message("Filling this map would take luck: a single cell is the only way between "
                       "two parts, so there is no cycle.");
    case NoCycle:
        return message("Filling this map would take luck: no cycle goes through every food cell.");
    case NoWayOn:
        return message("Filling this map may take luck: a cycle goes through every food cell, but "
                       "no way on to it was found that food cannot block.");
    case Undecided:
        return message(
            "No cycle through every food cell was found in the time, though there may be one.");
    }
    std::unreachable();
}

Text nameOf(Grade grade)
{
    constexpr EnumTable<Grade, Message> kNames({
        {Grade::Easy, message("of a level", "Easy")},
        {Grade::Medium, message("of a level", "Medium")},
        {Grade::Hard, message("of a level", "Hard")},
        {Grade::VeryHard, message("of a level", "Very hard")},
    });
    return kNames[grade];
}

Text summaryOf(const Difficulty& difficulty)
{
    if (difficulty.tries == 0) {
        return {};
    }
    const Text grade = nameOf(difficulty.grade());
    if (difficulty.outOfTime > 0) {
        return plural("%1: a slow player passed %2% of %3 try, and ran out of time in %4.",
                      "%1: a slow player passed %2% of %3 tries, and ran out of time in %4.")
            .countedBy(3)(grade, difficulty.percentPassed(), difficulty.tries,
                          difficulty.outOfTime);
    }
    return plural("%1: a slow player passed %2% of %3 try.",
                  "%1: a slow player passed %2% of %3 tries.")
        .countedBy(3)(grade, difficulty.percentPassed(), difficulty.tries);
}

Text summaryOf(const SeatWins& seats)
{
    if (const std::optional<SnakeId> seat = seats.oddSeat()) {
        const int number = std::to_underlying(*seat) + 1;
        const bool isAhead =
            seats.wins[std::to_underlying(*seat)] * std::ssize(seats.wins) > seats.decided();
        return isAhead ? message("This arena favours start %1.")(number)
                       : message("This arena is hard on start %1.")(number);
    }
    return seats.decided() < kFewestToJudge
               ? message("Too few matches were won to tell whether this arena is fair.")
               : message("This arena looks fair.");
}

std::vector<Text> remarksOn(const Assessment& assessment)
{
    std::vector<Text> remarks;
    if (!assessment.advice.empty()) {
        remarks.push_back(assessment.advice);
    }
    if (assessment.solution && needsHigherGear(*assessment.solution)) {
        remarks.emplace_back(
            message("To beat the time limit, the player has to change up a gear or more."));
    }
    if (!assessment.unused.empty()) {
        remarks.push_back(
            plural("The solution never touches %1 piece.",
                   "The solution never touches %1 pieces.")(assessment.unused.size()));
    }
    if (assessment.difficulty && assessment.difficulty->tries > 0
        && assessment.winnable != Winnable::No) {
        remarks.push_back(summaryOf(*assessment.difficulty));
    }
    return remarks;
}

} // namespace snake
