#pragma once

#include "core/model/enum_table.h"
#include "core/model/geometry.h"

#include <array>
#include <cassert>
#include <optional>
#include <string_view>

namespace snake {

/// The letters that name portal pairs. V is missing because it is a start heading down.
inline constexpr std::string_view kPortalLetters = "ABCDEFGHIJKLMNOPQRSTUWXYZ";

enum class TileKind : std::uint8_t {
    Wall,
    Floor,
    Start,
    Portal,
    Food,
    // The pieces; see puzzle_rules.h.
    Exit,
    Door,
    Key,
    Plate,
    Arrow,
    Box,
};

/// Which keys and plates go with which doors.
enum class DoorColour : std::uint8_t { First, Second, Third };

/// What the rules, the bots, the formats, the editor and the views know of a kind of tile.
struct TileType {
    /// What becomes of a head that enters.
    enum class Entry : std::uint8_t { Stays, IsBlocked, PassesThrough };

    /// As in a `.snakemap`. A kind has several if its tiles differ, as portals do by their letter.
    std::string_view symbols;
    Entry entry = Entry::Stays;
    bool hasHeading =
        false; ///< Its symbols are for up, right, down and left, and turn with the map.
    bool isOnlyOpening = false; ///< It says where something starts, and in play there is floor.
    bool hasColour = false;     ///< It has a symbol for each DoorColour.
};

inline constexpr EnumTable<TileKind, TileType> kTileTypes({
    {TileKind::Wall, {.symbols = "#", .entry = TileType::Entry::IsBlocked}},
    {TileKind::Floor, {.symbols = "."}},
    {TileKind::Start, {.symbols = "^>v<", .hasHeading = true, .isOnlyOpening = true}},
    {TileKind::Portal, {.symbols = kPortalLetters, .entry = TileType::Entry::PassesThrough}},
    {TileKind::Food, {.symbols = "*", .isOnlyOpening = true}},
    {TileKind::Exit, {.symbols = "@", .entry = TileType::Entry::IsBlocked}},
    {TileKind::Door, {.symbols = "123", .hasColour = true}},
    {TileKind::Key, {.symbols = "abc", .isOnlyOpening = true, .hasColour = true}},
    {TileKind::Plate, {.symbols = "xyz", .hasColour = true}},
    {TileKind::Arrow, {.symbols = "urdl", .hasHeading = true}},
    {TileKind::Box, {.symbols = "o", .isOnlyOpening = true}},
});

/// What a map says of one cell. Each tile has one symbol, the one written in a `.snakemap`.
class Tile {
public:
    using Kind = TileKind;

    constexpr Tile() = default;

    /// The one with the kind's first symbol.
    static constexpr Tile of(Kind kind) { return Tile(kTileTypes[kind].symbols.front()); }
    /// `kind` is one that has a colour.
    static constexpr Tile of(Kind kind, DoorColour colour)
    {
        return Tile(kTileTypes[kind].symbols[std::to_underlying(colour)]);
    }
    static constexpr Tile floor() { return of(Kind::Floor); }
    static constexpr Tile wall() { return of(Kind::Wall); }
    static constexpr Tile food() { return of(Kind::Food); }
    static constexpr Tile exit() { return of(Kind::Exit); }
    static constexpr Tile box() { return of(Kind::Box); }
    static constexpr Tile arrow(Heading to) { return of(Kind::Arrow).facing(to); }
    static constexpr Tile start(Heading to) { return of(Kind::Start).facing(to); }

    static constexpr Tile portal(char letter)
    {
        assert(kPortalLetters.contains(letter));
        return Tile(letter);
    }

    /// Also takes a space for floor and `V` for `v`. Nothing for a symbol that no kind has.
    static constexpr std::optional<Tile> fromSymbol(char symbol)
    {
        if (symbol == ' ') {
            return floor();
        }
        if (symbol == 'V') {
            return start(Heading::Down);
        }
        return kKinds[indexOf(symbol)] ? std::optional(Tile(symbol)) : std::nullopt;
    }

    [[nodiscard]] constexpr char symbol() const { return m_symbol; }
    [[nodiscard]] constexpr Kind kind() const { return *kKinds[indexOf(m_symbol)]; }
    [[nodiscard]] constexpr const TileType& type() const { return kTileTypes[kind()]; }

    [[nodiscard]] constexpr bool isWall() const { return kind() == Kind::Wall; }
    [[nodiscard]] constexpr bool isStart() const { return kind() == Kind::Start; }
    [[nodiscard]] constexpr bool isPortal() const { return kind() == Kind::Portal; }
    [[nodiscard]] constexpr bool isPiece() const { return kind() >= Kind::Exit; }

    /// Whether a snake can lie here.
    [[nodiscard]] constexpr bool isWalkable() const
    {
        return type().entry == TileType::Entry::Stays;
    }
    /// Whether a snake that runs into it crashes. An exit does, until a level opens it.
    [[nodiscard]] constexpr bool blocks() const
    {
        return type().entry == TileType::Entry::IsBlocked;
    }

    /// What lies here once a game has begun.
    [[nodiscard]] constexpr Tile inPlay() const { return type().isOnlyOpening ? floor() : *this; }

    [[nodiscard]] constexpr bool hasHeading() const { return type().hasHeading; }

    /// These two are only for a tile that hasHeading().
    [[nodiscard]] constexpr Heading heading() const
    {
        return kHeadings[type().symbols.find(m_symbol)];
    }
    [[nodiscard]] constexpr Tile facing(Heading to) const
    {
        return Tile(type().symbols[std::to_underlying(to)]);
    }

    [[nodiscard]] constexpr bool hasColour() const { return type().hasColour; }

    /// Only for a tile that hasColour().
    [[nodiscard]] constexpr DoorColour colour() const
    {
        return static_cast<DoorColour>(m_symbol - type().symbols.front());
    }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    /// By symbol. Two kinds that share one do not compile.
    static constexpr auto kKinds = [] {
        std::array<std::optional<Kind>, 256> kinds{};
        for (const Kind kind : kEnumerators<Kind>) {
            for (const char symbol : kTileTypes[kind].symbols) {
                std::optional<Kind>& entry = kinds[static_cast<unsigned char>(symbol)];
                if (entry) {
                    std::unreachable();
                }
                entry = kind;
            }
        }
        return kinds;
    }();

    static constexpr std::size_t indexOf(char symbol) { return static_cast<unsigned char>(symbol); }

    explicit constexpr Tile(char symbol) : m_symbol(symbol) {}

    char m_symbol = '.';
};

} // namespace snake
