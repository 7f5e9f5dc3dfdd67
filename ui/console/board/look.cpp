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

constexpr std::array<Colour, kItemMarks> kMarkColours{Colour::BrightYellow,  Colour::BrightCyan,
                                                      Colour::White,         Colour::BrightBlue,
                                                      Colour::BrightMagenta, Colour::Cyan};

constexpr std::array kDoorColours{Colour::BrightYellow, Colour::BrightCyan, Colour::BrightMagenta};

struct ItemLook {
    std::optional<Colour> colour; ///< With none it is that of its mark.
    /// In black on its colour, in every look. With none it is the look's food. A single character
    /// is followed by the item's mark.
    Sprite label;
};

constexpr EnumTable<Item::Kind, ItemLook> kItemLooks({
    {Item::Kind::Food, {Colour::BrightRed}},
    {Item::Kind::ExtraPoints, {Colour::BrightYellow, U"$$"}},
    {Item::Kind::SlowDown, {Colour::BrightCyan, U"zz"}},
    {Item::Kind::Shrink, {Colour::BrightMagenta, U"><"}},
    {Item::Kind::Poison, {Colour::Magenta, U"!!"}},
    {Item::Kind::Key, {std::nullopt, U"k"}},
    {Item::Kind::LockedFood, {std::nullopt, U"L"}},
    {Item::Kind::WarpFood, {Colour::BrightRed, U"@"}},
});

/// Empty for any piece but an item that has one.
Sprite labelOf(Piece piece)
{
    return piece.kind == Kind::Item ? kItemLooks[Item::Kind{piece.which}].label : Sprite();
}

/// A box or a snake that presses a plate takes on the plate's colour and number.
bool isOnPlate(Piece piece)
{
    return piece.mark > 0
           && (piece.kind == Kind::Box || piece.kind == Kind::Body || piece.kind == Kind::Head);
}

std::u32string spriteOf(Piece piece, const Sprites& sprites, bool hasColour)
{
    const auto mark = static_cast<char32_t>(U'0' + piece.mark);
    if (isOnPlate(piece)) {
        const char32_t ofSnake = piece.kind == Kind::Head ? U'O' : U'o';
        return {piece.kind == Kind::Box ? U'[' : ofSnake, mark};
    }
    const auto number = static_cast<char32_t>(U'1' + piece.which);
    switch (piece.kind) {
    case Kind::Floor: return U"  ";
    case Kind::Plan: return U"· ";
    case Kind::Ghost: return std::u32string(sprites.ghost);
    case Kind::Wall: return std::u32string(sprites.wall);
    case Kind::Portal: return {char32_t{piece.which}, U' '};
    case Kind::Item:
        return labelOf(piece).empty() ? std::u32string(sprites.food)
                                      : std::u32string(labelOf(piece)) + mark;
    case Kind::Door: return {U'#', mark};
    case Kind::OpenDoor: return {U':', mark};
    case Kind::DoorKey: return {U'k', mark};
    case Kind::Plate: return {U'_', mark};
    case Kind::Box: return U"[]";
    case Kind::Exit: return U"|x";
    case Kind::OpenExit: return U"|>";
    case Kind::Arrow: return std::u32string(Sprite(U"↑↑→→↓↓←←").substr(piece.which * 2UZ, 2));
    case Kind::LitFloor: return U". ";
    case Kind::Outline: return U"..";
    case Kind::Warp: return U"()";
    case Kind::NewWall: return U"/\\";
    case Kind::Gap: return U"~ ";
    case Kind::GentleHead: return U"^^";
    case Kind::RestingHead: return U"OO";
    case Kind::Body: return std::u32string(sprites.bodies[piece.which]);
    case Kind::Crash: return {U'X', piece.hasRivals ? number : U' '};
    case Kind::Head: break;
    }
    if (piece.hasRivals) {
        return {number, U' '};
    }
    return std::u32string(hasColour && !piece.isInPuzzle ? sprites.head
                                                         : sprites.headWithoutColour);
}

/// Whether the piece's colour is its paper, and not its ink.
bool isSolid(Piece piece, Look look)
{
    switch (piece.kind) {
    case Kind::Portal:
    case Kind::Door:
    case Kind::Box:
    case Kind::Exit:
    case Kind::OpenExit:
    case Kind::GentleHead:
    case Kind::RestingHead: return true;
    case Kind::OpenDoor:
    case Kind::DoorKey:
    case Kind::Plate:
    case Kind::Arrow:
    case Kind::Plan:
    case Kind::LitFloor:
    case Kind::Outline:
    case Kind::Warp:
    case Kind::Gap: return false;
    default:
        return look == Look::Blocks || !labelOf(piece).empty() || isOnPlate(piece)
               || (piece.kind == Kind::Head && piece.hasRivals);
    }
}

/// Black is hard to read on the darker colours, as some terminals show them.
Style solid(Colour paper)
{
    using enum Colour;
    const bool isDark = paper == Grey || paper == Magenta || paper == BrightMagenta
                        || paper == BrightBlue || paper == BrightRed;
    return {isDark ? White : Black, paper};
}

Style styleOf(Piece piece, Look look, bool hasColour)
{
    if (piece.isBumped) { // With no colour, all that can change is reverse video.
        return hasColour || !isSolid(piece, look) ? solid(Colour::BrightRed) : style::kPlain;
    }
    // Blue suits a whole half block, but not a speck.
    const Colour colour = piece.kind == Kind::LitFloor ? Colour::Silver : colourOf(piece);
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
    if (isOnPlate(piece)) {
        return kDoorColours.at(piece.mark - 1U);
    }
    switch (piece.kind) {
    case Kind::Floor: return Colour::Black;
    case Kind::Door:
    case Kind::OpenDoor:
    case Kind::DoorKey:
    case Kind::Plate: return kDoorColours.at(piece.mark - 1U);
    case Kind::Box: return Colour::Silver;
    case Kind::Exit: return Colour::Grey;
    case Kind::OpenExit: return Colour::BrightGreen;
    case Kind::Arrow: return Colour::White;
    case Kind::Plan: return Colour::BrightCyan;
    case Kind::Outline:
    case Kind::Ghost: return Colour::Grey;
    case Kind::LitFloor: return Colour::Blue;
    case Kind::Warp: return Colour::BrightCyan;
    case Kind::NewWall: return Colour::BrightYellow;
    case Kind::Wall: return Colour::Yellow;
    case Kind::Portal: return kPortalColours[piece.which % kPortalColours.size()];
    case Kind::Item:
        return kItemLooks[Item::Kind{piece.which}].colour.value_or(
            kMarkColours.at((piece.mark + kMarkColours.size() - 1) % kMarkColours.size()));
    case Kind::Gap:
    case Kind::Body: return kSnakeColours[piece.which];
    case Kind::GentleHead:
    case Kind::Head: return piece.hasRivals ? kHeadColours[piece.which] : Colour::BrightGreen;
    case Kind::RestingHead:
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
