#pragma once

#include "core/model/rules.h"
#include "core/text/text.h"

#include <chrono>
#include <string_view>

namespace snake {

/// The game of one UTC day. It follows from the date alone, so everyone has it with no server.
struct DailyChallenge {
    std::string_view mapId; ///< A built-in map.
    Rules rules;
    Seed seed{};

    /// The rules in a few words: "Dash · 3 foods · 3:00".
    [[nodiscard]] Text summary() const;
};

[[nodiscard]] DailyChallenge dailyChallenge(std::chrono::sys_days date);

} // namespace snake
