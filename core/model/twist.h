#pragma once

#include "core/model/enum_table.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace snake {

/// A change to the rules of a game for one person; see docs/reference/rules.md.
enum class Twist : std::uint8_t { Peaceful, Walls, Warp, Poison, Keys, Gaps, Flip, Dark };

/// In options and files; never translated.
inline constexpr EnumTable<Twist, std::string_view> kTwistIds({
    {Twist::Peaceful, "peaceful"},
    {Twist::Walls, "walls"},
    {Twist::Warp, "warp"},
    {Twist::Poison, "poison"},
    {Twist::Keys, "keys"},
    {Twist::Gaps, "gaps"},
    {Twist::Flip, "flip"},
    {Twist::Dark, "dark"},
});

[[nodiscard]] constexpr std::optional<Twist> twistWithId(std::string_view id)
{
    for (const Twist twist : kEnumerators<Twist>) {
        if (kTwistIds[twist] == id) {
            return twist;
        }
    }
    return std::nullopt;
}

/// Any combination of twists.
class Twists {
public:
    constexpr Twists() = default;

    constexpr Twists(std::initializer_list<Twist> twists)
    {
        for (const Twist twist : twists) {
            m_bits |= bitOf(twist);
        }
    }

    /// One bit for each twist, the first lowest. Other bits are ignored.
    [[nodiscard]] static constexpr Twists fromBits(unsigned bits)
    {
        Twists twists;
        twists.m_bits = bits & ((1U << enumCount<Twist>()) - 1);
        return twists;
    }

    [[nodiscard]] constexpr unsigned bits() const { return m_bits; }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    [[nodiscard]] constexpr bool has(Twist twist) const { return (m_bits & bitOf(twist)) != 0; }
    [[nodiscard]] constexpr bool isWithin(Twists all) const { return (m_bits & ~all.m_bits) == 0; }
    [[nodiscard]] constexpr Twists with(Twist twist) const
    {
        return fromBits(m_bits | bitOf(twist));
    }
    [[nodiscard]] constexpr Twists without(Twist twist) const
    {
        return fromBits(m_bits & ~bitOf(twist));
    }

    /// In the order of the enumeration.
    [[nodiscard]] std::vector<Twist> list() const
    {
        std::vector<Twist> twists(kEnumerators<Twist>.begin(), kEnumerators<Twist>.end());
        std::erase_if(twists, [this](Twist twist) { return !has(twist); });
        return twists;
    }

    friend constexpr bool operator==(Twists, Twists) = default;

private:
    static constexpr unsigned bitOf(Twist twist) { return 1U << std::to_underlying(twist); }

    unsigned m_bits = 0;
};

} // namespace snake
