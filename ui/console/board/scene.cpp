#include "ui/console/board/scene.h"

#include "core/model/game.h"
#include "core/model/pieces.h"
#include "core/model/twists/dark.h"
#include "core/screens/pages/illustration.h"
#include "core/session/session.h"

namespace snake::console {
namespace {

using Kind = Piece::Kind;

std::uint8_t markOf(Tile tile)
{
    return tile.hasColour() ? static_cast<std::uint8_t>(std::to_underlying(tile.colour()) + 1) : 0;
}

Piece pieceOf(Tile tile, bool isOpen = false)
{
    switch (tile.kind()) {
    case TileKind::Wall: return {Kind::Wall};
    case TileKind::Portal: return {Kind::Portal, static_cast<std::uint8_t>(tile.symbol())};
    case TileKind::Food: return itemPiece(Item::Kind::Food);
    case TileKind::Start: return {Kind::Head};
    case TileKind::Exit: return {isOpen ? Kind::OpenExit : Kind::Exit};
    case TileKind::Door:
        return {.kind = isOpen ? Kind::OpenDoor : Kind::Door, .mark = markOf(tile)};
    case TileKind::Key: return {.kind = Kind::DoorKey, .mark = markOf(tile)};
    case TileKind::Plate: return {.kind = Kind::Plate, .mark = markOf(tile)};
    case TileKind::Arrow: return {Kind::Arrow, std::to_underlying(tile.heading())};
    case TileKind::Box: return {Kind::Box};
    case TileKind::Floor: break;
    }
    return {};
}

/// An item that does not stay blinks through the last quarter of its time.
bool isShowing(const Item& item)
{
    return item.lifetime == 0 || item.ticksLeft * 4 > item.lifetime || item.ticksLeft % 2 == 1;
}

Kind partAt(const Position& position, const Snake& snake, Cell cell)
{
    const bool isTwisted = snake.id() == kFirstSnake;
    if (snake.head() != cell) {
        return isTwisted && position.isGap(cell) ? Kind::Gap : Kind::Body;
    }
    if (!snake.alive()) {
        return Kind::Crash;
    }
    if (snake.restTicks() > 0) {
        return Kind::RestingHead;
    }
    return isTwisted && position.twists().has(Twist::Peaceful) ? Kind::GentleHead : Kind::Head;
}

Piece pieceAt(const Position& position, Cell cell)
{
    const Tile ground = position.board().tiles()[cell];
    const std::uint8_t plate = ground.kind() == TileKind::Plate ? markOf(ground) : 0;
    if (const std::optional<SnakeId> id = position.occupant(cell)) {
        return {partAt(position, position.snake(*id), cell), std::to_underlying(*id),
                position.snakes().size() > 1, plate, position.isPuzzle()};
    }
    if (const Item* item = position.itemAt(cell); item && isShowing(*item)) {
        return itemPiece(item->kind, item->mark);
    }
    const Tile tile = position.tileAt(cell);
    return tile == Tile::box() ? Piece{.kind = Kind::Box, .mark = plate}
                               : pieceOf(tile, tile.isPiece() && isActive(position, cell));
}

/// What shows for the one tick in which it happens.
void markEvents(Scene& scene, const Game& game, Rect view)
{
    for (const GameEvent& event : game.events()) {
        if (!view.contains(event.cell)) {
            continue;
        }
        Piece& piece = scene[{event.cell.x - view.x, event.cell.y - view.y}];
        if (event.kind == GameEvent::Kind::WallAdded) {
            piece = {Kind::NewWall};
        } else if (event.kind == GameEvent::Kind::Warped && piece.isFloor()) {
            piece = {Kind::Warp};
        } else if (event.kind == GameEvent::Kind::Blocked) {
            piece.isBumped = game.rules().pace == Pace::Steps;
        }
    }
}

/// A map with a border has no frame, so without an outline nothing would show where it lies.
void darken(Scene& scene, const Position& position, Rect view)
{
    const std::vector<Light> lights = lightsOf(position);
    const bool isOutlined = hasBorder(position.board().tiles());
    for (const Cell place : scene.cells()) {
        const Cell cell{view.x + place.x, view.y + place.y};
        if (!isLit(lights, cell)) {
            scene[place] = {isOutlined && position.board().size().isOnEdge(cell) ? Kind::Outline
                                                                                 : Kind::Floor};
        } else if (scene[place].isFloor()) {
            scene[place] = {Kind::LitFloor};
        }
    }
}

int dividedRoundingUp(int whole, int part)
{
    return (whole + part - 1) / part;
}

} // namespace

Scene sceneOf(const Game& game, Rect view, const Game* ghost, std::span<const Cell> plan)
{
    Scene scene(view.size());
    for (const Cell place : scene.cells()) {
        const Cell cell{view.x + place.x, view.y + place.y};
        scene[place] = pieceAt(game.position(), cell);
        if (scene[place].kind == Kind::Floor && ghost != nullptr
            && ghost->position().occupant(cell) == kFirstSnake) {
            scene[place] = {Kind::Ghost};
        }
    }
    for (const Cell cell : plan) {
        const Cell place{cell.x - view.x, cell.y - view.y};
        if (view.contains(cell) && scene[place].kind == Kind::Floor) {
            scene[place] = {Kind::Plan};
        }
    }
    markEvents(scene, game, view);
    if (isDark(game)) {
        darken(scene, game.position(), view);
    }
    return scene;
}

Scene sceneOf(const Illustration& illustration)
{
    const Cell corner = illustration.corner();
    return sceneOf(illustration.game(),
                   {corner.x, corner.y, Illustration::kSize.width, Illustration::kSize.height});
}

Scene sceneOf(const Map& map, Size room)
{
    if (room.width <= 0 || room.height <= 0) {
        return {};
    }
    const Size size = map.size();
    const int factor = std::max(dividedRoundingUp(size.width, room.width),
                                dividedRoundingUp(size.height, room.height));
    Scene scene({dividedRoundingUp(size.width, factor), dividedRoundingUp(size.height, factor)});
    for (const Cell cell : map.tiles.cells()) {
        Piece& shown = scene[{cell.x / factor, cell.y / factor}];
        if (const Piece piece = pieceOf(map.tiles[cell]); piece.kind > shown.kind) {
            shown = piece;
        }
    }
    return scene;
}

} // namespace snake::console
