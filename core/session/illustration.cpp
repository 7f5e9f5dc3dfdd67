#include "core/session/illustration.h"

#include <utility>

namespace snake {
namespace {

Game gameOf(const Illustration::Script& script, Cell corner)
{
    GameSetup setup{.map = {.tiles = Tiles({Illustration::kSize.width + 2 * corner.x,
                                            Illustration::kSize.height + 2 * corner.y})},
                    .rules = {.length = script.length, .foods = 0}};
    for (Cell cell = corner; const std::string_view row : script.rows) {
        for (const char symbol : row) {
            setup.map.tiles[cell] = Tile::fromSymbol(symbol).value();
            setup.rules.foods += symbol == '*' ? 1 : 0;
            ++cell.x;
        }
        cell = {corner.x, cell.y + 1};
    }
    Game game(setup);
    for (const char move : script.moves) {
        game.press(inputFor(kHeadings.at(std::string_view("URDL").find(move))));
        game.tick();
    }
    if (script.item == Item::Kind::Food) {
        return game;
    }
    Position position = game.position();
    for (const Cell cell : game.position().food()) {
        position.addItem({.kind = script.item, .cell = cell, .ticksLeft = 3, .lifetime = 4});
    }
    setup.rules.foods = 0; // Or the game would lay new food.
    return {std::move(setup), std::move(position)};
}

} // namespace

Illustration::Illustration(const Script& script)
    : m_corner{script.showsEdges ? 0 : 1, 1}
    , m_game(std::make_shared<Game>(gameOf(script, m_corner)))
{
}

} // namespace snake
