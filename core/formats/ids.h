#pragma once

#include "core/model/enum_table.h"
#include "core/model/game.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

/// The words that stand for the model's values in files and in JSON. They are never translated.
namespace snake {

/// The id of each value of an enumeration, both ways.
template <typename Enum>
struct Ids {
    std::array<std::string_view, enumCount<Enum>()> ids;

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

template <typename Enum, std::size_t Count>
consteval Ids<Enum> idsOf(const EnumRows<Enum, std::string_view, Count>& rows)
{
    return {EnumTable<Enum, std::string_view>(rows).values()};
}

inline constexpr auto kStatusIds = idsOf<Status>({{Status::Running, "running"},
                                                  {Status::Won, "won"},
                                                  {Status::Dead, "dead"},
                                                  {Status::TimeUp, "timeup"},
                                                  {Status::Abandoned, "abandoned"},
                                                  {Status::Beaten, "beaten"}});
inline constexpr auto kCauseIds = idsOf<Cause>({{Cause::Wall, "wall"},
                                                {Cause::Self, "self"},
                                                {Cause::Snake, "snake"},
                                                {Cause::Poison, "poison"}});
inline constexpr auto kPaceIds = idsOf<Pace>({{Pace::Gears, "gears"},
                                              {Pace::Dash, "dash"},
                                              {Pace::Arcade, "arcade"},
                                              {Pace::Steady, "steady"},
                                              {Pace::Steps, "steps"}});
inline constexpr auto kWorldIds = idsOf<World>({{World::Garden, "garden"},
                                                {World::Sea, "sea"},
                                                {World::Stars, "stars"},
                                                {World::Town, "town"},
                                                {World::Pit, "pit"}});
inline constexpr auto kControllerIds =
    idsOf<ControllerKind>({{ControllerKind::Person, "person"},
                           {ControllerKind::Autopilot, "autopilot"},
                           {ControllerKind::EasyBot, "easy"},
                           {ControllerKind::NormalBot, "normal"},
                           {ControllerKind::HardBot, "hard"}});
inline constexpr auto kSeedOriginIds =
    idsOf<SeedOrigin>({{SeedOrigin::Random, "random"}, {SeedOrigin::Chosen, "chosen"}});

inline constexpr auto kModeIds = [] {
    Ids<Mode> modes{};
    std::ranges::transform(kModes, modes.ids.begin(), &ModePreset::id);
    return modes;
}();

} // namespace snake
