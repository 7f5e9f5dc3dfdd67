#pragma once

#include "core/model/recording.h"
#include "core/session/sprint.h"

/// What the panel and the banners say of a sprint.
namespace snake {

/// "12 foods in 0:31.22".
[[nodiscard]] Text progressOf(const Outcome& outcome);

/// "Sprint to 25". With no goal, it is to a full board.
[[nodiscard]] Text nameOfSprint(std::optional<int> goal);

/// "25 foods", or "All foods".
[[nodiscard]] Text nameOfGoal(std::optional<int> goal);

/// The time and the foods, which lead the panel.
[[nodiscard]] std::vector<PanelRow> sprintRows(const Game& game);

/// Puts the lead over `rival` under the time, and the player's best and attempt after the foods.
void addHistory(std::vector<PanelRow>& rows, const Game& game, const SprintHistory& history,
                const SprintRun& rival);

[[nodiscard]] Banner sprintReadyBanner(const Game& game);

/// Gives a closing banner the sprint's time, in place of its score.
void addSprintResult(Banner& banner, const Game& game);

/// Adds how the time stands to the player's best before this sprint.
void addHistory(Banner& banner, const Game& game, const SprintHistory& history);

} // namespace snake
