#include "core/screens/pages/illustration.h"

#include <algorithm>
#include <ranges>

namespace snake {

namespace {

GameSetup setupOf(const Illustration::Script& script, Cell corner)
{
    GameSetup setup{.map = {.tiles = Tiles({Illustration::kSize.width + 2 * corner.x,
                                            Illustration::kSize.height + 2 * corner.y})},
                    .rules = {.length = script.length, .foods = 0}};
    for (Cell cell = corner; const std::string_view row : script.rows) {
        for (const char symbol : row) {
            setup.map.tiles[cell] = Tile::fromSymbol(symbol).value();
            ++cell.x;
        }
        cell = {corner.x, cell.y + 1};
    }
    if (isPuzzle(setup.map) || script.rows[1].contains(Tile::exit().symbol())) {
        setup.rules.goal =
            static_cast<int>(std::ranges::count(script.rows | std::views::join, '*'));
    }
    return setup;
}

Position laidOut(const Illustration::Script& script, const Position& opening, Cell corner)
{
    Position position = opening;
    if (script.item != Item::Kind::Food) {
        for (const Cell cell : opening.food()) {
            position.addItem({.kind = script.item, .cell = cell, .ticksLeft = 3, .lifetime = 4});
        }
    }
    const auto onMap = [corner](Cell cell) { return Cell{corner.x + cell.x, corner.y + cell.y}; };
    for (Item thing : script.things) {
        thing.cell = onMap(thing.cell);
        thing.partner = thing.partner.transform(onMap);
        position.addItem(thing);
    }
    return position;
}

Game gameOf(const Illustration::Script& script, Cell corner)
{
    GameSetup setup = setupOf(script, corner);
    const Position position = laidOut(script, Game(setup).position(), corner);
    setup.rules.twists = script.twists;

    // The first seed with which any new wall rises on the middle row of the picture.
    const auto isInSight = [corner](Cell wall) {
        return wall.y == corner.y + 1 && Illustration::kSize.contains({wall.x - corner.x, 1});
    };
    for (std::uint64_t seed = 1;; ++seed) {
        setup.seed = Seed{seed};
        Game game(setup, position);
        for (const char move : script.moves) {
            game.press(inputFor(kHeadings.at(std::string_view("URDL").find(move))));
            game.tick();
        }
        if (std::ranges::all_of(game.position().addedWalls(), isInSight)) {
            return game;
        }
    }
}

} // namespace

Illustration::Illustration(const Script& script)
    : m_corner{script.showsEdges ? 0 : 1, 1}
    , m_game(std::make_shared<Game>(gameOf(script, m_corner)))
{
}

} // namespace snake
