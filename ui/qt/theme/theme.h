#pragma once

#include "core/model/enum_table.h"
#include "core/model/units.h"
#include "core/text/text.h"

#include <QColor>

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

class QByteArray;

namespace snake::qt {

/// The colours of windows and their controls.
struct WindowColours {
    QColor window;
    QColor card;    ///< Cards, menus and fields, which lie on the window.
    QColor control; ///< Buttons.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent; ///< Also readable as text, as are `danger` and `warning`.
    QColor textOnAccent;
    QColor danger;
    QColor warning;
    QColor star;
};

enum class Ground : std::uint8_t { Plain, Lawn, Water, Stars, Paving, Sand };
enum class Walls : std::uint8_t { Brick, Hedge, Coral, Crystal, Roof, Rock };
enum class Pattern : std::uint8_t {
    Diamonds,
    Bands,
    Rings,
    Chevrons,
    Stripe,
    TwoStripes,
    Spots,
    Stars,
    Rainbow,
    Scales
};

enum class Fruit : std::uint8_t {
    Apple,
    Cherries,
    Orange,
    Strawberry,
    Grapes,
    Watermelon,
    Shell,
    Star,
    Dumpling,
    Egg,
};

/// As in a theme's file and in the settings.
inline constexpr EnumTable<Fruit, std::string_view> kFruitIds({
    {Fruit::Apple, "apple"},
    {Fruit::Cherries, "cherries"},
    {Fruit::Orange, "orange"},
    {Fruit::Strawberry, "strawberry"},
    {Fruit::Grapes, "grapes"},
    {Fruit::Watermelon, "watermelon"},
    {Fruit::Shell, "shell"},
    {Fruit::Star, "star"},
    {Fruit::Dumpling, "dumpling"},
    {Fruit::Egg, "egg"},
});

struct SnakeColours {
    QColor body;
    QColor marking;
    QColor outline;
    Pattern pattern = Pattern::Diamonds; ///< Each seat has its own.
};

/// The styles and colours of a map and of all that lies on it.
struct BoardColours {
    Ground ground = Ground::Plain;
    Walls walls = Walls::Brick;
    Fruit fruit = Fruit::Apple;
    QColor floor;
    QColor otherFloor; ///< Every second cell.
    QColor floorMark;  ///< Tufts, ripples and the like.
    QColor wall;
    QColor wallLight; ///< The edge of a wall that faces up.
    QColor wallShade; ///< The edge that faces down.
    QColor shadow;    ///< Translucent.
    QColor openEdge;
    QColor food;
    QColor leaf;
    QColor eye;
    QColor pupil;
    QColor ink; ///< Words and marks on the floor.
    QColor impact;
    std::array<QColor, 3> bonuses; ///< By bonusIndexOf().
    std::array<QColor, 6> portals;
    std::array<SnakeColours, kMaxSnakes> snakes;
};

/// One file of resources/themes; see docs/dev/front-ends.md.
struct Theme {
    std::string id; ///< In the settings.
    Text name;
    int order = 0;        ///< In the menu.
    double roundness = 1; ///< Of walls and controls, from square (0) to fully rounded (1).
    bool isPixelArt =
        false; ///< The board is square pixels of `ink` on `floor`, and nothing glides.
    WindowColours ui;
    BoardColours board;
    std::vector<BoardColours> worlds; ///< Of the campaign. With none, every level has `board`.
    std::map<Fruit, QColor> fruits;   ///< A fruit that is not here has the board's `food` colour.
};

[[nodiscard]] Result<Theme> parseTheme(std::string id, const QByteArray& json);

/// The built-in themes, in the order of a menu.
[[nodiscard]] std::span<const Theme> themes();

/// Null if there is none, as for "system".
[[nodiscard]] const Theme* themeWithId(std::string_view id);

} // namespace snake::qt
