#include "ui/console/board/scene.h"

#include "core/model/game.h"

namespace snake::console {
namespace {

using Kind = Piece::Kind;

Piece pieceOf(Tile tile)
{
    switch (tile.kind()) {
    case Tile::Kind::Wall: return {Kind::Wall};
    case Tile::Kind::Portal: return {Kind::Portal, static_cast<std::uint8_t>(tile.symbol())};
    case Tile::Kind::Food: return itemPiece(Item::Kind::Food);
    case Tile::Kind::Start: return {Kind::Head};
    case Tile::Kind::Floor: break;
    }
    return {};
}

/// An item that does not stay blinks through the last quarter of its time.
bool isLit(const Item& item)
{
    return item.lifetime == 0 || item.ticksLeft * 4 > item.lifetime || item.ticksLeft % 2 == 1;
}

Piece pieceAt(const Position& position, Cell cell)
{
    if (const std::optional<SnakeId> id = position.occupant(cell)) {
        const Snake& snake = position.snake(*id);
        const Kind head = snake.alive() ? Kind::Head : Kind::Crash;
        return {snake.head() == cell ? head : Kind::Body, std::to_underlying(*id),
                position.snakes().size() > 1};
    }
    if (const Item* item = position.itemAt(cell); item && isLit(*item)) {
        return itemPiece(item->kind);
    }
    const Tile tile = position.board().tiles()[cell];
    return tile.isWalkable() ? Piece{} : pieceOf(tile);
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
    return scene;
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
