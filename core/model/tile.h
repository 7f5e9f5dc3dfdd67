#pragma once

#include "core/model/geometry.h"

#include <optional>
#include <string_view>

namespace snake {

/// The letters that name portal pairs. V is missing because it is a start heading down.
inline constexpr std::string_view kPortalLetters = "ABCDEFGHIJKLMNOPQRSTUWXYZ";

/// What a map says of one cell. Each tile has one symbol, the one written in a `.snakemap`.
class Tile {
public:
    enum class Kind : std::uint8_t { Floor, Wall, Food, Start, Portal };

    constexpr Tile() = default;

    static constexpr Tile floor() { return Tile('.'); }
    static constexpr Tile wall() { return Tile('#'); }
    static constexpr Tile food() { return Tile('*'); }
    static constexpr Tile start(Heading to) { return Tile(kStartSymbols[std::to_underlying(to)]); }

    /// `letter` is one of kPortalLetters.
    static constexpr Tile portal(char letter) { return Tile(letter); }

    /// Also takes a space for floor and `V` for `v`.
    static constexpr std::optional<Tile> fromSymbol(char symbol)
    {
        if (symbol == ' ') {
            return floor();
        }
        if (symbol == 'V') {
            return start(Heading::Down);
        }
        if (std::string_view(".#*").contains(symbol) || kStartSymbols.contains(symbol)
            || kPortalLetters.contains(symbol)) {
            return Tile(symbol);
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr char symbol() const { return m_symbol; }

    [[nodiscard]] constexpr Kind kind() const
    {
        switch (m_symbol) {
        case '.': return Kind::Floor;
        case '#': return Kind::Wall;
        case '*': return Kind::Food;
        default: return m_symbol >= 'A' && m_symbol <= 'Z' ? Kind::Portal : Kind::Start;
        }
    }

    [[nodiscard]] constexpr bool isWall() const { return kind() == Kind::Wall; }
    [[nodiscard]] constexpr bool isStart() const { return kind() == Kind::Start; }
    [[nodiscard]] constexpr bool isPortal() const { return kind() == Kind::Portal; }

    /// Whether a snake can lie here: plain floor, opening food or a start.
    [[nodiscard]] constexpr bool isWalkable() const { return !isWall() && !isPortal(); }

    /// Only for a start.
    [[nodiscard]] constexpr Heading heading() const
    {
        return kHeadings[kStartSymbols.find(m_symbol)];
    }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    static constexpr std::string_view kStartSymbols = "^>v<";

    explicit constexpr Tile(char symbol) : m_symbol(symbol) {}

    char m_symbol = '.';
};

} // namespace snake
