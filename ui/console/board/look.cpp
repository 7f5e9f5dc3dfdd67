#include "ui/console/board/look.h"

namespace snake::console {
namespace {

using Kind = Piece::Kind;

/// Two characters, of which the second is dropped if the first turns out to be wide.
using Sprite = std::u32string_view;

struct Sprites {
    std::string_view id;
    Sprite wall;
    Sprite food;
    Sprite ghost;
    Sprite head;
    Sprite headWithoutColour;
    std::array<Sprite, kMaxSnakes> bodies; ///< No two snakes differ by colour alone.
};

constexpr EnumTable<Look, Sprites> kSprites({
    {Look::Shapes,
     {"shapes", U"□ ", U"★ ", U"○ ", U"● ", U"◎ ", {U"● ", U"■ ", U"◆ ", U"▲ ", U"◎ ", U"◇ "}}},
    {Look::Retro,
     {"retro", U"##", U"@ ", U"□ ", U"■ ", U"◆ ", {U"■ ", U"● ", U"◆ ", U"▲ ", U"◎ ", U"◇ "}}},
    {Look::Blocks,
     {"blocks", U"  ", U"  ", U"  ", U"  ", U"  ", {U"  ", U"::", U"//", U"==", U"++", U"<>"}}},
    {Look::Ascii,
     {"ascii", U"##", U"* ", U"::", U"O ", U"O ", {U"o ", U"= ", U"+ ", U"% ", U"& ", U"s "}}},
});

constexpr std::array kSnakeColours{Colour::Green,      Colour::Cyan,   Colour::BrightMagenta,
                                   Colour::BrightBlue, Colour::Silver, Colour::BrightYellow};
constexpr std::array kHeadColours{Colour::BrightGreen, Colour::BrightCyan, Colour::BrightMagenta,
                                  Colour::BrightBlue,  Colour::White,      Colour::BrightYellow};
constexpr std::array kPortalColours{Colour::Magenta, Colour::Cyan, Colour::BrightBlue,
                                    Colour::Silver};

struct ItemLook {
    Colour colour;
    Sprite label; ///< In black on its colour, in every look. With none it is the look's food.
};

constexpr EnumTable<Item::Kind, ItemLook> kItemLooks({
    {Item::Kind::Food, {Colour::BrightRed}},
    {Item::Kind::ExtraPoints, {Colour::BrightYellow, U"$$"}},
    {Item::Kind::SlowDown, {Colour::BrightCyan, U"zz"}},
    {Item::Kind::Shrink, {Colour::BrightMagenta, U"><"}},
    {Item::Kind::Poison, {Colour::BrightMagenta, U"!!"}},
    {Item::Kind::Key, {Colour::BrightYellow, U"o-"}},
    {Item::Kind::LockedFood, {Colour::BrightRed, U"[]"}},
    {Item::Kind::WarpFood, {Colour::BrightRed}},
});

/// Empty for any piece but an item that has one.
Sprite labelOf(Piece piece)
{
    return piece.kind == Kind::Item ? kItemLooks[Item::Kind{piece.which}].label : Sprite();
}

std::u32string spriteOf(Piece piece, const Sprites& sprites, bool hasColour)
{
    const auto number = static_cast<char32_t>(U'1' + piece.which);
    switch (piece.kind) {
    case Kind::Floor: return U"  ";
    case Kind::Plan: return U"· ";
    case Kind::Ghost: return std::u32string(sprites.ghost);
    case Kind::Wall: return std::u32string(sprites.wall);
    case Kind::Portal: return {char32_t{piece.which}, U' '};
    case Kind::Item: return std::u32string(labelOf(piece).empty() ? sprites.food : labelOf(piece));
    case Kind::Body: return std::u32string(sprites.bodies[piece.which]);
    case Kind::Crash: return {U'X', piece.hasRivals ? number : U' '};
    case Kind::Head: break;
    }
    if (piece.hasRivals) {
        return {number, U' '};
    }
    return std::u32string(hasColour ? sprites.head : sprites.headWithoutColour);
}

/// Whether the piece's colour is its paper, and not its ink.
bool isSolid(Piece piece, Look look)
{
    return piece.kind == Kind::Portal || !labelOf(piece).empty()
           || (piece.kind == Kind::Head && piece.hasRivals)
           || (look == Look::Blocks && piece.kind != Kind::Plan);
}

/// Black is hard to read on the darker colours, as some terminals show them.
Style solid(Colour paper)
{
    using enum Colour;
    const bool isDark =
        paper == Magenta || paper == BrightMagenta || paper == BrightBlue || paper == BrightRed;
    return {isDark ? White : Black, paper};
}

Style styleOf(Piece piece, Look look, bool hasColour)
{
    const Colour colour = colourOf(piece);
    // A red glyph alone would be a dark speck.
    const bool isFood = piece.kind == Kind::Item && hasColour;
    return isSolid(piece, look) || isFood ? solid(colour) : Style{colour};
}

} // namespace

std::string_view idOf(Look look)
{
    return kSprites[look].id;
}

Look lookWithId(std::string_view id)
{
    const auto found = std::ranges::find(kLooks, id, idOf);
    return found != kLooks.end() ? *found : Look::Shapes;
}

Look lookFor(const Display& display, Look wanted)
{
    const bool canShow =
        wanted == Look::Blocks ? display.hasColour : display.charset.trusts(GlyphGroup::Shapes);
    return canShow ? wanted : Look::Ascii;
}

Colour colourOf(Piece piece)
{
    switch (piece.kind) {
    case Kind::Floor: return Colour::Black;
    case Kind::Plan: return Colour::BrightCyan;
    case Kind::Ghost: return Colour::Grey;
    case Kind::Wall: return Colour::Yellow;
    case Kind::Portal: return kPortalColours[piece.which % kPortalColours.size()];
    case Kind::Item: return kItemLooks[Item::Kind{piece.which}].colour;
    case Kind::Body: return kSnakeColours[piece.which];
    case Kind::Head: return piece.hasRivals ? kHeadColours[piece.which] : Colour::BrightGreen;
    case Kind::Crash: return Colour::White;
    }
    std::unreachable();
}

void drawPiece(Canvas& canvas, Cell at, Piece piece, Look wanted)
{
    const Look look = lookFor(canvas.display(), wanted);
    const std::u32string sprite = spriteOf(piece, kSprites[look], canvas.display().hasColour);
    const Style style = styleOf(piece, look, canvas.display().hasColour);
    if (canvas.put(at, sprite[0], style) == 1) {
        canvas.put(shifted(at, Heading::Right), sprite[1], style);
    }
}

} // namespace snake::console
