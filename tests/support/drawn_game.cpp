#include "tests/support/drawn_game.h"

#include "core/formats/map/map_writer.h"
#include "core/text/unicode.h"
#include <algorithm>
#include <map>
#include <stdexcept>

namespace snake::test {
namespace {

constexpr std::array<std::string_view, 2> kBodySymbols{"123456789", "abcdefghijklmnopqrstu"};

char symbolAt(const Rows& rows, Cell cell)
{
    return rows.at(static_cast<std::size_t>(cell.y)).at(static_cast<std::size_t>(cell.x));
}

Heading headingFrom(const Board& board, Cell from, Cell to)
{
    for (const Heading heading : kHeadings) {
        if (board.neighbour(from, heading) == to) {
            return heading;
        }
    }
    throw std::invalid_argument("a drawn body is not joined up");
}

std::vector<Segment> drawnBody(const Rows& rows, const Board& board, Start head,
                               std::string_view symbols)
{
    std::map<char, Cell, std::greater<>> cells;
    for (const Cell cell : board.tiles().cells()) {
        if (symbols.contains(symbolAt(rows, cell))) {
            cells[symbolAt(rows, cell)] = cell;
        }
    }
    std::vector<Segment> body{{head.cell, head.heading}};
    for (const auto& [symbol, cell] : cells) {
        const Heading onward = headingFrom(board, cell, body.back().cell);
        if (body.size() > 1) {
            body.back().heading = onward;
        }
        body.push_back({cell, onward});
    }
    return body;
}

} // namespace

Map drawnMap(const Rows& rows)
{
    Map map{.info = {.name = "Drawn"},
            .tiles = Tiles({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())})};
    for (const Cell cell : map.tiles.cells()) {
        map.tiles[cell] = Tile::fromSymbol(symbolAt(rows, cell)).value_or(Tile::floor());
    }
    return map;
}

GameSetup drawnSetup(const Rows& rows, Mode mode, Seed seed)
{
    return {.mode = mode, .map = drawnMap(rows), .rules = presetOf(mode).rules, .seed = seed};
}

Game drawnGame(const Rows& rows, Rules rules)
{
    GameSetup setup = drawnSetup(rows);
    for (const Cell cell : setup.map.tiles.cells()) {
        if (setup.map.tiles[cell].isPiece()) { // Here those symbols are bodies.
            setup.map.tiles[cell] = Tile::floor();
        }
    }
    const auto board = std::make_shared<Board>(setup.map.tiles);
    std::vector<Snake> snakes;
    for (const Start head : startsOf(setup.map.tiles)) {
        const std::size_t seat = snakes.size();
        const std::string_view symbols = seat < kBodySymbols.size() ? kBodySymbols[seat] : "";
        snakes.emplace_back(static_cast<SnakeId>(seat), drawnBody(rows, *board, head, symbols), 0,
                            board->size().area());
    }
    setup.rules = rules;
    setup.rules.snakes = static_cast<int>(snakes.size());
    return {std::move(setup), Position(board, std::move(snakes))};
}

Rows pictureOf(const Game& game)
{
    std::string picture = writePosition(game.position());
    std::ranges::replace_if(
        picture, [](char symbol) { return symbol >= '1' && symbol <= '9'; }, 'o');
    const std::vector<std::string_view> lines = linesOf(picture);
    return {lines.begin(), lines.end()};
}

void play(Game& game, std::string_view script, SnakeId id)
{
    constexpr std::string_view kInputs = "URDL+-";
    for (const char symbol : script) {
        if (symbol == '.') {
            game.tick();
        } else if (kInputs.contains(symbol)) {
            game.press(static_cast<Input>(kInputs.find(symbol)), id);
        }
    }
}

} // namespace snake::test
