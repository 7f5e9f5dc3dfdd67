#pragma once

#include "core/ai/solver/trial.h"
#include "core/analysis/assessment.h"
#include "core/library/map_library.h"
#include "core/model/game.h"
#include "ui/cli/reports.h"

#include <span>
#include <string>

/// The JSON of docs/reference/cli.md, which programs rely on: add to it, but change nothing. Each
/// function gives one line, with its newline.
namespace snake::cli {

[[nodiscard]] std::string jsonOf(const Game& game);
[[nodiscard]] std::string jsonOf(std::span<const MapCheck> checks, Language language);

/// None of `maps` is broken.
[[nodiscard]] std::string jsonOf(std::span<const MapSummary> maps);
[[nodiscard]] std::string jsonOf(std::span<const PackRow> packs);
[[nodiscard]] std::string jsonOf(std::span<const ScoreRow> rows);
[[nodiscard]] std::string jsonOf(const TrialReport& report);
[[nodiscard]] std::string jsonOf(const Assessment& proof, Language language);

/// The keys and values of the JSON, as comma-separated values under a header row.
[[nodiscard]] std::string csvOf(std::span<const ScoreRow> rows);

} // namespace snake::cli
