#include "core/model/twists/placing.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kFewestFreeCells = 6;

bool reaches(const Position& position, Cell from, Cell goal, int moves)
{
    if (from == goal) {
        return true;
    }
    return moves > 0 && std::ranges::any_of(kHeadings, [&](Heading heading) {
               const std::optional<Cell> next = position.board().neighbour(from, heading);
               if (!next) {
                   return false;
               }
               const Item* item = position.itemAt(*next);
               const bool warps = item != nullptr && item->kind == Item::Kind::WarpFood;
               // Straight through a pair counts too, since a rival may take it first.
               return reaches(position, *next, goal, moves - 1)
                      || (warps && reaches(position, *item->partner, goal, moves - 1));
           });
}

/// The floor as it would be with one more cell shut.
class Surroundings {
public:
    enum class Bodies : std::uint8_t { Pass, Block };

    Surroundings(const Position& position, Cell shut, Bodies bodies)
        : m_position(position)
        , m_shut(shut)
        , m_bodies(bodies)
    {
    }

    /// Whether its open neighbours are joined by way of its corners.
    [[nodiscard]] bool hasWayRound() const
    {
        int groups = 0;
        for (const Heading heading : kHeadings) {
            const auto side = step(m_shut, heading);
            const auto corner = step(side, clockwise(heading));
            const bool joinsNext =
                corner && corner == step(step(m_shut, clockwise(heading)), heading);
            groups += side && !joinsNext ? 1 : 0;
        }
        return groups <= 1;
    }

    [[nodiscard]] bool makesDeadEnd() const
    {
        return std::ranges::any_of(kHeadings, [this](Heading heading) {
            const auto side = step(m_shut, heading);
            return side && std::ranges::count_if(kHeadings, [&](Heading onward) {
                               return step(side, onward).has_value();
                           }) < 2;
        });
    }

private:
    [[nodiscard]] std::optional<Cell> step(std::optional<Cell> from, Heading heading) const
    {
        const auto to = from ? m_position.board().neighbour(*from, heading) : std::nullopt;
        const bool open = to && to != m_shut && m_position.foodCells().contains(*to)
                          && !m_position.hazardAt(*to)
                          && (m_bodies == Bodies::Pass || !m_position.occupant(*to));
        return open ? to : std::nullopt;
    }

    const Position& m_position;
    Cell m_shut;
    Bodies m_bodies;
};

/// Whether `cell` is the mouth of a dead end, where a snake may be, or of an exit. It must stay
/// open.
bool guardsDeadEnd(const Position& position, Cell cell)
{
    return std::ranges::any_of(kHeadings, [&](Heading heading) {
        const auto next = position.board().neighbour(cell, heading);
        return next ? !position.foodCells().contains(*next)
                    : position.tileAt(position.board().target(cell, heading)) == Tile::exit();
    });
}

/// Two solid things side by side could wall one of them in.
bool touchesHazard(const Position& position, Cell cell)
{
    return std::ranges::any_of(kHeadings, [&](Heading heading) {
        const auto next = position.board().neighbour(cell, heading);
        return next && position.hazardAt(*next);
    });
}

} // namespace

bool isCrowded(const Position& position)
{
    return position.freeCells().count()
           < std::max(kFewestFreeCells, position.foodCells().count() / 4);
}

bool isOutOfReach(const Position& position, Cell cell)
{
    return std::ranges::none_of(position.snakes(), [&](const Snake& snake) {
        return snake.alive() && reaches(position, snake.head(), cell, kSafeMoves);
    });
}

bool mayBlock(const Position& position, Cell cell)
{
    const Surroundings floor(position, cell, Surroundings::Bodies::Pass);
    return !touchesHazard(position, cell) && !guardsDeadEnd(position, cell) && floor.hasWayRound()
           && !floor.makesDeadEnd() && isOutOfReach(position, cell);
}

bool hasWayRoundBodies(const Position& position, Cell cell)
{
    return Surroundings(position, cell, Surroundings::Bodies::Block).hasWayRound();
}

int freshMark(const Position& position)
{
    std::array<int, kItemMarks + 1> uses{};
    for (const Item& item : position.items()) {
        ++uses[static_cast<std::size_t>(item.mark)];
    }
    return static_cast<int>(std::ranges::min_element(uses.begin() + 1, uses.end()) - uses.begin());
}

bool isMakersFood(const Position& position, Cell cell)
{
    return position.board().tiles()[cell] == Tile::food();
}

} // namespace snake
