#pragma once

#include "core/analysis/assessment.h"

#include <vector>

namespace snake {

struct FillProof;

[[nodiscard]] Text verdictOf(const FillProof& proof);

[[nodiscard]] Text nameOf(Grade grade);

/// How hard a level is, in a sentence or two; empty if no try came to an end.
[[nodiscard]] Text summaryOf(const Difficulty& difficulty);

/// Whether an arena is fair.
[[nodiscard]] Text summaryOf(const SeatWins& seats);

/// What there is to say of a level besides the verdict.
[[nodiscard]] std::vector<Text> remarksOn(const Assessment& assessment);

} // namespace snake
