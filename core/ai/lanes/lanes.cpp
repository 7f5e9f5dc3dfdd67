#include "core/ai/lanes/lanes.h"

#include "core/ai/search/breadth_first.h"

#include <algorithm>
#include <limits>

namespace snake {
namespace {

constexpr Spot kNoSpot = std::numeric_limits<Spot>::max();

/// The ways to cut up one floor.
struct Layout {
    bool clockwise = true;
    bool wideColumnFirst = false;
    bool wideRowFirst = false;
};

/// Two or three neighbouring rows or columns.
struct Band {
    int first = 0;
    int last = 0;

    [[nodiscard]] bool isWide() const { return last - first == 2; }
};

/// Bands of two, with one of three at an end if the number of lines is odd.
std::vector<Band> bandsOf(Limits lines, bool wideFirst)
{
    std::vector<Band> bands;
    for (int first = lines.min; first < lines.max; first = bands.back().last + 1) {
        const int left = lines.max - first + 1;
        const bool isWide = left % 2 == 1 && (wideFirst || left == 3);
        bands.push_back({first, first + (isWide ? 2 : 1)});
    }
    return bands;
}

Limits extentOf(const CellSet& cells, int Cell::* axis)
{
    const auto [low, high] = std::ranges::minmax(cells.cells(), {}, axis);
    return {low.*axis, high.*axis};
}

} // namespace

class Lanes::Builder {
public:
    Builder(const Position& position, Layout layout) : m_position(position), m_layout(layout)
    {
        m_lanes.m_spots = Grid<Spot>(position.board().size(), kNoSpot);
    }

    std::optional<Lanes> buildFor(const Snake& snake)
    {
        const CellSet& floor = m_position.foodCells();
        const auto columns = bandsOf(extentOf(floor, &Cell::x), m_layout.wideColumnFirst);
        for (const Band row : bandsOf(extentOf(floor, &Cell::y), m_layout.wideRowFirst)) {
            for (const Band column : columns) {
                addBlock(column, row);
            }
        }
        if (!std::ranges::all_of(floor, [&](Cell cell) { return spotOf(cell) != kNoSpot; })) {
            return std::nullopt;
        }
        // A side of three cells has room for only one of its two junctions, so the body's come
        // first.
        for (int index = 1; index < snake.length(); ++index) {
            const Spot from = spotOf(snake.segment(index).cell);
            if (from != kNoSpot && !leadsTo(from, spotOf(snake.segment(index - 1).cell))) {
                addJunction(from);
            }
        }
        for (Spot spot = 0; spot < m_lanes.count(); ++spot) {
            addJunction(spot);
        }
        numberRings();
        return holds(snake) && areAllOpenTo(snake) ? std::optional(std::move(m_lanes))
                                                   : std::nullopt;
    }

private:
    [[nodiscard]] Spot spotOf(std::optional<Cell> cell) const
    {
        return cell ? m_lanes.m_spots[*cell] : kNoSpot;
    }

    [[nodiscard]] Spot spotBeside(Spot spot, Heading heading) const
    {
        return spotOf(m_position.board().neighbour(m_lanes.cellOf(spot), heading));
    }

    /// Does nothing unless the whole block is food cells.
    void addBlock(Band column, Band row)
    {
        for (const Cell at :
             CellRange({column.last - column.first + 1, row.last - row.first + 1})) {
            if (!m_position.foodCells().contains({column.first + at.x, row.first + at.y})) {
                return;
            }
        }
        const Spot first = m_lanes.count();
        Cell cell{column.first, row.first};
        Heading heading = m_layout.clockwise ? Heading::Right : Heading::Down;
        while (spotOf(cell) == kNoSpot) {
            const Cell ahead = shifted(cell, heading);
            if (!Limits{column.first, column.last}.contains(ahead.x)
                || !Limits{row.first, row.last}.contains(ahead.y)) {
                heading = inward(heading);
            }
            const Spot next = m_lanes.count() + 1;
            m_lanes.m_spots[cell] = m_lanes.count();
            m_lanes.m_cells.push_back(cell);
            m_lanes.m_links.push_back({.exits = {next, next}});
            m_headings.push_back(heading);
            cell = shifted(cell, heading);
        }
        m_lanes.m_links.back().exits = {first, first};

        if (column.isWide() && row.isWide()) {
            m_lanes.m_spare = Cell{column.first + 1, row.first + 1};
            m_lanes.m_spots[*m_lanes.m_spare] =
                spotOf(Cell{m_layout.wideColumnFirst ? column.first : column.last,
                            m_layout.wideRowFirst ? row.first : row.last});
        }
    }

    [[nodiscard]] Heading inward(Heading heading) const
    {
        return m_layout.clockwise ? clockwise(heading) : anticlockwise(heading);
    }

    /// Where `from` → `to` runs beside `otherFrom` → `otherTo`, lets each lead to the other's end.
    void addJunction(Spot from)
    {
        std::vector<Links>& links = m_lanes.m_links;
        const Heading outward = opposite(inward(m_headings[from]));
        const Spot to = links[from].exits[Stay];
        const Spot otherFrom = spotBeside(to, outward);
        const Spot otherTo = spotBeside(from, outward);
        if (otherFrom == kNoSpot || links[otherFrom].exits[Stay] != otherTo
            || m_headings[otherFrom] != opposite(m_headings[from])) {
            return;
        }
        const bool allowsReversing =
            links[otherTo].exits[Cross] == from || links[to].exits[Cross] == otherFrom;
        const auto isShared = [&](Spot spot) { return m_lanes.spareOf(spot).has_value(); };
        if (!allowsReversing
            && std::ranges::none_of(std::array{from, to, otherFrom, otherTo}, isShared)) {
            links[from].exits[Cross] = otherTo;
            links[otherFrom].exits[Cross] = to;
        }
    }

    void numberRings()
    {
        std::vector<Links>& links = m_lanes.m_links;
        for (const Way way : kWays) {
            std::vector<bool> numbered(links.size());
            for (Spot first = 0; first < links.size(); ++first) {
                m_lanes.m_ringCount += numbered[first] ? 0U : 1U;
                for (Spot spot = first; !numbered[spot]; spot = links[spot].exits[way]) {
                    numbered[spot] = true;
                    links[spot].rings[way] = m_lanes.m_ringCount - 1;
                    links[links[spot].exits[way]].entries[way] = spot;
                }
            }
        }
    }

    /// A snake that is owed growth cannot wait for its tail, so its body must shut nothing off.
    [[nodiscard]] bool areAllOpenTo(const Snake& snake) const
    {
        std::vector<bool> isShut(m_lanes.count());
        for (const Cell cell : snake.body()) {
            isShut[spotOf(cell)] = snake.growth() > 0;
        }
        BreadthFirstSearch<Spot> search(m_lanes.count());
        search.push(spotOf(snake.head()));
        while (const auto spot = search.next()) {
            for (const Spot exit : m_lanes[*spot].exits) {
                if (!isShut[exit]) {
                    search.push(exit, exit);
                }
            }
        }
        return std::ssize(search.visited()) - 1 == std::ranges::count(isShut, false);
    }

    [[nodiscard]] bool leadsTo(Spot from, Spot to) const
    {
        return m_lanes[from].exits[Stay] == to || m_lanes[from].exits[Cross] == to;
    }

    [[nodiscard]] bool holds(const Snake& snake) const
    {
        std::vector<bool> taken(m_lanes.count());
        Spot ahead = kNoSpot;
        for (const Cell cell : snake.body()) {
            const Spot spot = spotOf(cell);
            if (spot == kNoSpot || taken[spot] || (ahead != kNoSpot && !leadsTo(spot, ahead))) {
                return false;
            }
            taken[spot] = true;
            ahead = spot;
        }
        // Even a snake of one cell cannot go back the way it came.
        const auto behind = m_position.board().neighbour(snake.head(), opposite(snake.heading()));
        return !leadsTo(spotOf(snake.head()), spotOf(behind));
    }

    const Position& m_position;
    Layout m_layout;
    Lanes m_lanes;
    std::vector<Heading> m_headings; ///< In which each spot's own ring leaves it.
};

std::optional<Lanes> Lanes::fitting(const Position& position, SnakeId id)
{
    for (const bool wideColumnFirst : {false, true}) {
        for (const bool wideRowFirst : {false, true}) {
            for (const bool isClockwise : {true, false}) {
                Builder builder(position, {isClockwise, wideColumnFirst, wideRowFirst});
                if (auto lanes = builder.buildFor(position.snake(id))) {
                    return lanes;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace snake
