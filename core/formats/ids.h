#pragma once

#include "core/model/game.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

/// The words that stand for the model's values in files and in JSON. They are never translated.
namespace snake {

/// One id for each value of an enumeration, in its order.
template <typename Enum, std::size_t Count>
struct Ids {
    std::array<std::string_view, Count> ids;

    [[nodiscard]] std::string write(Enum value) const
    {
        return std::string(ids[std::to_underlying(value)]);
    }

    [[nodiscard]] std::optional<Enum> read(std::string_view id) const
    {
        const auto found = std::ranges::find(ids, id);
        return found == ids.end() ? std::nullopt
                                  : std::optional(static_cast<Enum>(found - ids.begin()));
    }
};

inline constexpr Ids<Status, 5> kStatusIds{{"running", "won", "dead", "timeup", "abandoned"}};
inline constexpr Ids<Cause, 3> kCauseIds{{"wall", "self", "snake"}};
inline constexpr Ids<Pace, 4> kPaceIds{{"gears", "dash", "arcade", "steady"}};
inline constexpr Ids<Driver, 5> kDriverIds{{"person", "autopilot", "easy", "normal", "hard"}};
inline constexpr Ids<SeedOrigin, 2> kSeedOriginIds{{"random", "chosen"}};

inline constexpr auto kModeIds = [] {
    Ids<Mode, kModes.size()> modes{};
    std::ranges::transform(kModes, modes.ids.begin(), &ModePreset::id);
    return modes;
}();

} // namespace snake
