#include "ui/qt/board/sprites/pixel_art.h"

#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/sprites/shapes.h"

#include <cmath>
#include <numbers>

namespace snake::qt {
namespace {

// clang-format off
constexpr DotRows kWall    {"######o", "######o", "######o", "ooooooo", "##o####", "##o####", "ooooooo"};
constexpr DotRows kOpenRim {".......", ".......", "......#", "......#", "......#", ".......", "......."};
constexpr DotRows kShutRim {"......#", "......#", "......#", "......#", "......#", "......#", "......#"};
constexpr DotRows kDisc    {".#####.", "#######", "#######", "#######", "#######", "#######", ".#####."};
constexpr DotRows kStart   {"#####..", "######.", "#######", "#######", "#######", "######.", "#####.."};
constexpr DotRows kArrow   {".......", ".......", "...#...", "....#..", "...#...", ".......", "......."};
constexpr DotRows kTarget  {"##...##", "#.....#", ".......", ".......", ".......", "#.....#", "##...##"};

// A body is a joint in the middle of the cell, and a link to each neighbour.
constexpr DotRows kJoint   {"ooooooo", "oo###oo", "o#####o", "o#####o", "o#####o", "oo###oo", "ooooooo"};
constexpr DotRows kLink    {".......", "....###", "....###", "....###", "....###", "....###", "......."};
constexpr DotRows kTail    {"ooooooo", "ooooo##", "ooo####", "#######", "ooo####", "ooooo##", "ooooooo"};

constexpr DotRows kThread  {".......", ".......", ".......", ".....#.", ".......", ".......", "......."};
constexpr DotRows kSmile   {".#####.", "##o#o##", "##o#o##", "#######", "#o###o#", "##ooo##", ".#####."};
constexpr DotRows kGate    {"....o##", "....o##", "....o##", "....o##", "....o##", "....o##", "....o##"};

constexpr EnumTable<Pattern, DotRows> kPatterns({
    {Pattern::Diamonds,   {".......", ".......", "...o...", "..ooo..", "...o...", ".......", "......."}},
    {Pattern::Bands,      {".......", "...o...", "...o...", "...o...", "...o...", "...o...", "......."}},
    {Pattern::Rings,      {".......", ".......", "..ooo..", "..o.o..", "..ooo..", ".......", "......."}},
    {Pattern::Chevrons,   {".......", "..o....", "...o...", "....o..", "...o...", "..o....", "......."}},
    {Pattern::Stripe,     {".......", ".......", ".......", ".ooooo.", ".......", ".......", "......."}},
    {Pattern::TwoStripes, {".......", ".......", ".ooooo.", ".......", ".ooooo.", ".......", "......."}},
    {Pattern::Spots,      {".......", ".......", ".oo....", ".oo.oo.", "....oo.", ".......", "......."}},
    {Pattern::Stars,      {".......", ".......", "..o.o..", "...o...", "..o.o..", ".......", "......."}},
    {Pattern::Rainbow,    {".......", ".......", "..oo...", ".o..o..", "o....oo", ".......", "......."}},
    {Pattern::Scales,     {".......", ".......", "..o..o.", ".o..o..", "..o..o.", ".......", "......."}},
});

constexpr EnumTable<FaceLook::Mood, DotRows> kHeads({
    {FaceLook::Mood::Calm,   {".####..", "##oo##.", "##oo###", "#######", "##oo###", "##oo##.", ".####.."}},
    {FaceLook::Mood::Hungry, {".######", "#oo####", "#oo##oo", "####ooo", "#oo##oo", "#oo####", ".######"}},
    {FaceLook::Mood::Dead,   {".#####.", "#o#o###", "##o####", "#######", "##o####", "#o#o###", ".#####."}},
});

constexpr EnumTable<Fruit, DotRows> kFruits({
    {Fruit::Apple,      {"....##.", "...#...", ".#####.", "#o#####", "#######", "#######", ".#####."}},
    {Fruit::Cherries,   {"....###", "...#.#.", "..#..#.", ".#...#.", "###.###", "###.###", "###.###"}},
    {Fruit::Orange,     {"...##..", "..###..", ".#ooo#.", "#ooo#o#", "#o#ooo#", ".#ooo#.", "..###.."}},
    {Fruit::Strawberry, {".#.#.#.", "..###..", "#######", "#o#o#o#", ".#####.", ".##o##.", "...#..."}},
    {Fruit::Grapes,     {"...##..", "##.#.##", "#######", ".#o#o#.", ".#####.", "..#o#..", "..###.."}},
    {Fruit::Watermelon, {".......", "#######", "#o#o#o#", "#ooooo#", ".#o#o#.", "..###..", "......."}},
    {Fruit::Shell,      {"..###..", ".#o#o#.", "#o#o#o#", "#o#o#o#", ".#####.", "..###..", ".#####."}},
    {Fruit::Star,       {"...#...", "...#...", "..###..", "#######", "..###..", "...#...", "...#..."}},
    {Fruit::Dumpling,   {".......", "..#.#..", ".#o#o#.", "#ooooo#", "#ooooo#", ".#####.", "......."}},
    {Fruit::Egg,        {"...#...", "..#o#..", ".#ooo#.", ".#ooo#.", ".#ooo#.", ".#ooo#.", "..###.."}},
});

constexpr DotRows kStar      {"...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."};
constexpr DotRows kHourglass {"#######", ".#ooo#.", "..#o#..", "...#...", "..#o#..", ".#####.", "#######"};
constexpr DotRows kScissors  {"#.....#", ".#...#.", "..#.#..", "...#...", "###.###", "#o#.#o#", "###.###"};

// These reach past their cell.
template <std::size_t Height>
using Stamp = std::array<std::string_view, Height>;
constexpr Stamp<7> kLabel   {"ooooo", "ooooo", "ooooo", "ooooo", "ooooo", "ooooo", "ooooo"};
constexpr Stamp<9> kSkull   {"oo#####oo", "o#######o", "#########", "##oo#oo##", "##oo#oo##", "####o####", "o#######o", ".o#o#o#o.", ".o#o#o#o."};
constexpr Stamp<9> kKey     {".###.", "##o##", "##o##", ".###.", "..#..", "..#..", "###..", "..#..", "###.."};
constexpr Stamp<11> kPadlock{"..###..", ".#ooo#.", ".#ooo#.", "#######", "#######", "#######", "#######", "#######", "#######", "#######", "......."};
// clang-format on

/// Calls `visit` with each dot of a circle round the origin, and its share of a turn from the top.
template <typename Visit>
void forEachDotOfRing(int radius, Visit visit)
{
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (qRound(std::hypot(x, y)) == radius) {
                visit(QPoint(x, y), 0.5 + std::atan2(-x, y) / (2 * std::numbers::pi));
            }
        }
    }
}

/// The part of a portal's solid ring, and of its dotted one, that falls in the picture.
void drawPortalRings(DotPicture& picture, QPoint centre)
{
    for (const int radius : {5, 7}) {
        forEachDotOfRing(radius, [&](QPoint dot, double /*turn*/) {
            const QPoint place = centre + dot;
            const bool isInside =
                std::max(std::abs(place.x()), std::abs(place.y())) <= kDotsPerCell / 2;
            if (isInside && (radius == 5 || (dot.x() + dot.y()) % 2 != 0)) {
                picture.set(place, '#');
            }
        });
    }
}

void drawPortalHalos(DotPicture& picture, const TileLook& look)
{
    for (std::size_t index = 0; index < kNeighbours.size(); ++index) {
        if (!look.portals.at(index).isPortal()) {
            continue;
        }
        drawPortalRings(picture, kNeighbours.at(index) * kDotsPerCell);
    }
}

} // namespace

QImage pixelSprite(const TileLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme);
    picture.fill(theme.board.floor);
    picture.dots().setPixelColor(picture.dots().rect().center(), theme.board.floorMark);
    if (look.tile.isWall()) {
        picture.draw(kWall);
        return picture.sprite(side);
    }
    for (const Heading edge : kHeadings) {
        if (has(look.rim, edge)) {
            picture.draw(has(look.openRim, edge) ? kOpenRim : kShutRim, edge);
        }
    }
    drawPortalHalos(picture, look);
    switch (look.tile.kind()) {
    case TileKind::Portal:
        picture.fill(theme.board.floor);
        picture.write(look.tile.symbol(), '#');
        break;
    case TileKind::Start:
        picture.draw(kStart, look.tile.heading());
        picture.write(static_cast<char>('1' + look.startIndex % 9), 'o');
        break;
    case TileKind::Food: picture.draw(kFruits[theme.board.fruit]); break;
    case TileKind::Exit:
    case TileKind::Door:
    case TileKind::Key:
    case TileKind::Plate:
    case TileKind::Arrow:
    case TileKind::Box:
    case TileKind::Wall:
    case TileKind::Floor: break;
    }
    return picture.sprite(side);
}

QImage pixelSprite(const BodyPiece& piece, int side, const Theme& theme)
{
    DotPicture picture(theme);
    if (piece.form == BodyPiece::Form::Sinking || piece.form == BodyPiece::Form::Emerging) {
        return picture.sprite(side);
    }
    if (piece.build == BodyPiece::Build::Gap) {
        picture.draw(kThread, opposite(piece.in));
        picture.draw(kThread, piece.out);
        return picture.sprite(side);
    }
    if (piece.toTail == 0 && piece.toHead > 0) {
        picture.draw(kTail, piece.out);
        return picture.sprite(side);
    }
    picture.draw(kJoint);
    picture.draw(kLink, opposite(piece.in));
    if (piece.toHead > 0) {
        picture.draw(kLink, piece.out);
        if (piece.form == BodyPiece::Form::Fed) {
            picture.draw(kDisc);
        }
        picture.draw(kPatterns[theme.board.snakes.at(std::to_underlying(piece.snake)).pattern],
                     piece.out);
    }
    return picture.sprite(side);
}

QImage pixelSprite(const GateLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme);
    picture.draw(kGate, look.side);
    return picture.sprite(side);
}

QImage pixelSprite(const FaceLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme, 3);
    const bool isSerene = look.isGentle != 0 && look.mood == FaceLook::Mood::Calm;
    // A smile is one only when it is upright.
    picture.draw(isSerene ? kSmile : kHeads[look.mood], isSerene ? Heading::Right : look.next);
    return picture.sprite(side);
}

QImage pixelSprite(const NumberLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme);
    picture.draw(kDisc);
    picture.write(static_cast<char>('1' + std::to_underlying(look.snake)), 'o');
    return picture.sprite(side);
}

QImage pixelSprite(const ItemLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme, 1 + 2 * reachOf(look.kind));
    const auto number = static_cast<char>('0' + look.mark);
    const auto label = [&](QPoint centre) {
        picture.stamp(kLabel, centre);
        picture.write(number, '#', centre);
    };
    switch (look.kind) {
    case Item::Kind::Food: picture.draw(kFruits[theme.board.fruit]); break;
    case Item::Kind::ExtraPoints: picture.draw(kStar); break;
    case Item::Kind::SlowDown: picture.draw(kHourglass); break;
    case Item::Kind::Shrink: picture.draw(kScissors); break;
    case Item::Kind::Poison: picture.stamp(kSkull); break;
    case Item::Kind::Key:
        picture.stamp(kKey, {-1, 0});
        label({3, 2});
        break;
    case Item::Kind::LockedFood:
        picture.stamp(kPadlock);
        picture.write(number, 'o', {0, 1});
        break;
    case Item::Kind::WarpFood:
        picture.draw(kFruits[theme.board.fruit]);
        forEachDotOfRing(5, [&](QPoint dot, double /*turn*/) { picture.set(dot, '#'); });
        label({6, 4});
        break;
    }
    if (kItemTypes[look.kind].role == ItemRole::Bonus) {
        forEachDotOfRing(6, [&](QPoint dot, double turn) {
            picture.set(dot, (1 - turn) * ItemLook::kWhole <= look.timeLeft ? '#' : '.');
        });
    }
    return picture.sprite(side);
}

QImage pixelSprite(const PlanLook& look, int side, const Theme& theme)
{
    DotPicture picture(theme);
    picture.draw(look.isLast != 0 ? kTarget : kArrow, look.heading);
    return picture.sprite(side);
}

} // namespace snake::qt
