#include "core/model/position.h"

#include "core/model/food.h"

#include <algorithm>

namespace snake {
namespace {

std::vector<Cell> headsOf(std::span<const Snake> snakes)
{
    std::vector<Cell> heads;
    for (const Snake& snake : snakes) {
        heads.push_back(snake.head());
    }
    return heads;
}

/// A puzzle's food stays wherever it was put.
CellSet foodCellsOf(const Board& board, std::span<const Snake> snakes, const Rules& rules)
{
    if (!rules.isPuzzle()) {
        return foodCells(board, headsOf(snakes));
    }
    CellSet floor(board.size());
    for (const Cell cell : board.tiles().cells()) {
        if (board.tiles()[cell].isWalkable()) {
            floor.insert(cell);
        }
    }
    return floor;
}

Tiles openingTilesOf(Tiles tiles)
{
    for (const Cell cell : tiles.cells()) {
        if (!tiles[cell].isPiece()) {
            tiles[cell] = tiles[cell].inPlay();
        }
    }
    return tiles;
}

using Body = std::vector<Segment>;

/// All bodies grow backwards in step, and a cell that two want goes to neither, so that the order
/// of the starts favours no one.
void layBodies(const Tiles& tiles, std::vector<Body>& bodies, int length)
{
    Grid<bool> taken(tiles.size());
    std::vector<std::optional<Cell>> wanted(bodies.size());
    for (int laid = 1; laid < length; ++laid) {
        std::ranges::transform(bodies, wanted.begin(), [&](const Body& body) {
            const Cell behind =
                wrapped(body.back().cell, opposite(body.back().heading), tiles.size());
            const bool fits =
                std::ssize(body) == laid && tiles[behind] == Tile::floor() && !taken[behind];
            return fits ? std::optional(behind) : std::nullopt;
        });
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const std::optional<Cell> cell = wanted[i];
            if (cell && std::ranges::count(wanted, cell) == 1) {
                bodies[i].push_back({*cell, bodies[i].back().heading});
                taken[*cell] = true;
            }
        }
    }
}

} // namespace

Position::Position(std::shared_ptr<const Board> board, std::vector<Snake> snakes,
                   const Rules& rules)
    : m_board(std::move(board))
    , m_snakes(std::move(snakes))
    , m_foodCells(std::make_shared<CellSet>(foodCellsOf(*m_board, m_snakes, rules)))
    , m_occupants(m_board->size())
    , m_free(*m_foodCells)
    , m_changes(m_board->size())
    , m_tiles(rules.isPuzzle() ? openingTilesOf(m_board->tiles()) : Tiles())
    , m_itemNumbers(m_board->size())
    , m_food(m_board->size())
{
    for (const Snake& snake : m_snakes) {
        for (const Cell cell : snake.body()) {
            m_occupants[cell] = snake.id();
            take(cell);
        }
    }
    for (const Cell cell : *m_foodCells) {
        if (m_board->tiles()[cell] == Tile::food()) {
            addFood(cell);
        }
    }
    // So that no tick allocates: room for all the food and a bonus.
    m_items.reserve(m_items.size() + kFoodCount.max + 1);
}

bool Position::isFull() const
{
    return m_food.empty() || (mayCross() && snake(kFirstSnake).length() >= m_foodCells->count());
}

void Position::setTwists(Twists twists)
{
    m_twists = twists;
    if (!mayCross() && (twists.has(Twist::Peaceful) || twists.has(Twist::Gaps))) {
        m_crossings = Grid<std::uint16_t>(m_board->size());
    }
}

void Position::kill(SnakeId id, Death death)
{
    snake(id).die(death);
    m_changes.insert(snake(id).head());
}

void Position::pullTail(SnakeId id)
{
    if (const auto left = snake(id).pullTail()) {
        vacate(*left);
    }
}

void Position::pushHead(SnakeId id, Cell cell)
{
    Snake& mover = snake(id);
    if (mover.length() > 0) {
        m_changes.insert(mover.head());
    }
    mover.pushHead(cell);
    if (mayCross() && m_occupants[cell]) {
        ++m_crossings[cell];
    }
    m_occupants[cell] = id;
    if (m_food.contains(cell)) {
        removeItem(cell);
    }
    take(cell);
}

void Position::shorten(SnakeId id, int length)
{
    while (snake(id).length() > length) {
        vacate(snake(id).dropTail());
    }
}

void Position::reverse(SnakeId id, int restTicks)
{
    snake(id).reverse(restTicks);
    m_changes.insert(snake(id).head());
    m_changes.insert(snake(id).tail());
}

void Position::addItem(Item item)
{
    removeItem(item.cell);
    m_items.push_back(item);
    m_itemNumbers[item.cell] = static_cast<std::uint16_t>(m_items.size());
    if (kItemTypes[item.kind].role == ItemRole::Food) {
        m_food.insert(item.cell);
        m_pairedFoods += item.partner ? 1 : 0;
    }
    take(item.cell);
}

void Position::removeItem(Cell cell)
{
    const std::uint16_t number = m_itemNumbers[cell];
    if (number == 0) {
        return;
    }
    if (m_food.contains(cell) && m_items[number - 1U].partner) {
        --m_pairedFoods;
    }
    m_items[number - 1U] = m_items.back();
    m_itemNumbers[m_items.back().cell] = number;
    m_items.pop_back();
    m_itemNumbers[cell] = 0;
    m_food.erase(cell);
    if (m_bonus && m_bonus->cell == cell) {
        m_bonus.reset();
    }
    release(cell);
}

void Position::setBonus(std::optional<Item> bonus)
{
    if (m_bonus) {
        removeItem(m_bonus->cell);
    }
    if (bonus) {
        addItem(*bonus);
        m_bonus = bonus;
    }
}

void Position::addWall(Cell cell)
{
    const auto board = std::make_shared<Board>(*m_board);
    board->addWall(cell);
    m_board = board;
    const auto foodCells = std::make_shared<CellSet>(*m_foodCells);
    foodCells->erase(cell);
    m_foodCells = foodCells;
    m_addedWalls.push_back(cell);
    take(cell);
}

void Position::removePiece(Cell cell)
{
    m_tiles[cell] = m_board->tiles()[cell].inPlay();
    m_changes.insert(cell);
}

void Position::addBox(Cell cell)
{
    m_tiles[cell] = Tile::box();
    m_changes.insert(cell);
}

void Position::noteChanges(std::span<const Cell> cells)
{
    for (const Cell cell : cells) {
        m_changes.insert(cell);
    }
}

void Position::pack()
{
    std::ranges::for_each(m_snakes, &Snake::pack);
    for (CellSet* set : {&m_free, &m_changes, &m_food}) {
        set->pack();
    }
}

void Position::unpack()
{
    for (Snake& snake : m_snakes) {
        snake.unpack(m_occupants.size());
    }
    for (CellSet* set : {&m_free, &m_changes, &m_food}) {
        set->unpack(m_occupants.size());
    }
}

void Position::forgetChanges()
{
    while (!m_changes.empty()) {
        m_changes.erase(m_changes.cells().back());
    }
}

void Position::take(Cell cell)
{
    m_free.erase(cell);
    m_changes.insert(cell);
}

void Position::release(Cell cell)
{
    if (m_foodCells->contains(cell) && !m_occupants[cell] && !itemAt(cell)) {
        m_free.insert(cell);
    }
    m_changes.insert(cell);
}

void Position::vacate(Cell cell)
{
    if (isCrossing(cell)) {
        --m_crossings[cell];
    } else {
        m_occupants[cell].reset();
    }
    release(cell);
}

Position openingPosition(const Map& map, const Rules& rules)
{
    auto board = std::make_shared<const Board>(map.tiles);
    const std::vector<Start> starts = seatedStarts(map);
    assert(std::ssize(starts) >= rules.snakes);

    std::vector<Body> bodies;
    for (const Start& start : starts | std::views::take(rules.snakes)) {
        bodies.push_back({{start.cell, start.heading}});
    }
    layBodies(board->tiles(), bodies, rules.length);

    std::vector<Snake> snakes;
    snakes.reserve(bodies.size());
    for (const Body& body : bodies) {
        const int owed = rules.length - static_cast<int>(body.size());
        snakes.emplace_back(static_cast<SnakeId>(snakes.size()), body, owed, board->size().area());
    }
    Position position(std::move(board), std::move(snakes), rules);
    position.setTwists(rules.twists);
    return position;
}

} // namespace snake
