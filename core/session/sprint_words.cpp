#include "core/session/sprint_words.h"

#include "core/text/messages/common.h"
#include "core/text/messages/session.h"

namespace snake {

namespace {

PanelRow leadRow(std::optional<Milliseconds> lead)
{
    PanelRow row{.field = PanelRow::Field::Lead,
                 .value = Text(lead ? marginText(*lead) : "–"),
                 .standing = standingOf(lead)};
    switch (row.standing) {
    case Standing::None: row.label = message("sprint", "Lead"); break;
    case Standing::Ahead: row.label = message("Ahead by"); break;
    case Standing::Level: row.label = message("A tie"); break;
    case Standing::Behind: row.label = message("Behind by"); break;
    }
    return row;
}

} // namespace

Text progressOf(const Outcome& outcome)
{
    return plural("%1 food in %2", "%1 foods in %2")(outcome.eaten, stopwatchText(outcome.elapsed));
}

Text nameOfSprint(std::optional<int> goal)
{
    return goal ? message("Sprint to %1")(*goal) : message("Sprint, all foods");
}

Text nameOfGoal(std::optional<int> goal)
{
    return goal ? msg::kNumberOfFoods(*goal) : message("All foods");
}

std::vector<PanelRow> sprintRows(const Game& game)
{
    const int eaten = game.tally().eaten;
    const int goal = goalOf(game);
    std::vector<PanelRow> rows{
        {PanelRow::Field::Stopwatch, msg::kTime, Text(stopwatchText(game.elapsed()))},
        {PanelRow::Field::Goal, msg::kGoal, msg::kOutOf(eaten, goal),
         PanelRow::Meter{eaten, goal}}};
    if (game.gear() != presetOf(game.setup().mode).rules.gear) {
        rows.push_back(
            {PanelRow::Field::Speed, msg::kSpeed, msg::kGearSpeed(game.gear().number())});
    }
    return rows;
}

void addHistory(std::vector<PanelRow>& rows, const Game& game, const SprintHistory& history,
                const SprintRun& rival)
{
    auto place = rows.insert(rows.begin() + 2,
                             {PanelRow::Field::Attempt, message("Attempt"), Text(history.attempt)});
    if (const auto best = history.best.finish) {
        rows.insert(place, {PanelRow::Field::Best, msg::kBest, Text(stopwatchText(*best))});
    }
    if (rival.finish || !rival.splits.empty()) {
        rows.insert(rows.begin() + 1, leadRow(leadOver(rival, game)));
    }
}

Banner sprintReadyBanner(const Game& game)
{
    const std::optional<int> goal = game.rules().goal;
    return {.title = nameOfSprint(goal),
            .detail = goal ? message("Eat %1 as fast as you can")(*goal)
                           : message("Fill the board as fast as you can"),
            .prompt = msg::kPressToStart};
}

void addSprintResult(Banner& banner, const Game& game)
{
    const Text progress = progressOf({.elapsed = game.elapsed(), .eaten = game.tally().eaten});
    banner.detail = progress;
    banner.facts.clear();
    if (game.status() == Status::Won && game.rules().goal) {
        banner = {.title = message("Finished in %1")(stopwatchText(game.elapsed())),
                  .detail = msg::kNumberOfFoods(game.tally().eaten)};
    }
}

void addHistory(Banner& banner, const Game& game, const SprintHistory& history)
{
    Text verdict;
    if (game.status() == Status::Won) {
        const std::optional<Milliseconds> lead = leadOver(history.best, game);
        const std::string margin = marginText(lead.value_or(Milliseconds(0)));
        switch (standingOf(lead)) {
        case Standing::None: verdict = message("Your first finish here"); break;
        case Standing::Level: verdict = message("Equal to your best"); break;
        case Standing::Behind: verdict = message("%1 behind your best")(margin); break;
        case Standing::Ahead:
            verdict = message("New best by %1")(margin);
            banner.feat = banner.feat.value_or(Feat::NewBest);
            break;
        }
    }
    const Text attempt = message("attempt %1")(history.attempt);
    if (verdict.empty() || !game.rules().goal) {
        banner.detail =
            msg::kPair(banner.detail, verdict.empty() ? attempt : msg::kPair(verdict, attempt));
    } else {
        banner.detail = msg::kPair(verdict, attempt);
    }
}

} // namespace snake
