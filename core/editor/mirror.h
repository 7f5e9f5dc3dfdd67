#pragma once

#include "core/model/tile.h"

#include <array>
#include <span>

namespace snake::editor {

/// A flip about the middle of an area: one way, the other, both or neither.
struct Reflection {
    bool swapsLeftRight = false;
    bool swapsTopBottom = false;

    [[nodiscard]] constexpr Cell of(Cell cell, Size size) const
    {
        return {swapsLeftRight ? size.width - 1 - cell.x : cell.x,
                swapsTopBottom ? size.height - 1 - cell.y : cell.y};
    }

    [[nodiscard]] constexpr Heading of(Heading heading) const
    {
        const bool isLevel = heading == Heading::Left || heading == Heading::Right;
        const bool turnsRound = isLevel ? swapsLeftRight : swapsTopBottom;
        return turnsRound ? opposite(heading) : heading;
    }

    [[nodiscard]] constexpr Tile of(Tile tile) const
    {
        return tile.hasHeading() ? tile.facing(of(tile.heading())) : tile;
    }
};

inline constexpr Reflection kLeftRight{.swapsLeftRight = true};
inline constexpr Reflection kTopBottom{.swapsTopBottom = true};
inline constexpr Reflection kHalfTurn{.swapsLeftRight = true, .swapsTopBottom = true};

/// Where each stroke is repeated.
enum class Mirror : std::uint8_t { Off, LeftRight, TopBottom, HalfTurn, FourWays };

/// The stroke itself first. Opposite corners are neighbours in the list, so that portals drawn four
/// ways pair up across the middle.
[[nodiscard]] inline std::span<const Reflection> reflectionsOf(Mirror mirror)
{
    static constexpr std::array kAcross{Reflection{}, kLeftRight};
    static constexpr std::array kDown{Reflection{}, kTopBottom};
    static constexpr std::array kAll{Reflection{}, kHalfTurn, kLeftRight, kTopBottom};
    switch (mirror) {
    case Mirror::Off: return std::span(kAll).first(1);
    case Mirror::LeftRight: return kAcross;
    case Mirror::TopBottom: return kDown;
    case Mirror::HalfTurn: return std::span(kAll).first(2);
    case Mirror::FourWays: return kAll;
    }
    std::unreachable();
}

} // namespace snake::editor
