#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

#include <chrono>
#include <string_view>

namespace snake {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };

[[nodiscard]] Text nameOf(Medal medal);

/// What each medal of one day's game takes.
class MedalScores {
public:
    explicit MedalScores(Points gold) : m_gold(gold) {}

    [[nodiscard]] Points of(Medal medal) const;
    /// The best medal that `score` reaches.
    [[nodiscard]] std::optional<Medal> wonBy(Points score) const;
    /// The least medal that it does not.
    [[nodiscard]] std::optional<Medal> nextAfter(Points score) const;

private:
    Points m_gold;
};

/// The game of one UTC day. It follows from the date alone, so everyone has it with no server.
struct DailyChallenge {
    std::string_view mapId; ///< A built-in map.
    Rules rules;
    Seed seed{};
    MedalScores medals;

    /// The rules in a few words: "Dash · 3 foods · 3:00".
    [[nodiscard]] Text summary() const;
};

[[nodiscard]] DailyChallenge dailyChallenge(std::chrono::sys_days date);

/// Nothing unless the game is a daily challenge.
[[nodiscard]] std::optional<std::chrono::sys_days> dayOf(const GameSetup& setup);
[[nodiscard]] std::optional<MedalScores> medalsOf(const GameSetup& setup);

} // namespace snake
