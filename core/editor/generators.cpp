#include "core/editor/generators.h"

#include "core/editor/shapes.h"
#include "core/editor/transform.h"
#include "core/model/random.h"

#include <bitset>
#include <cstdlib>
#include <span>

// No generator leaves a gap narrower than two cells, which is why none leaves a dead end.

namespace snake::editor {
namespace {

void paint(Tiles& tiles, Area area, Tile tile)
{
    for (const Cell inner : CellRange(area.size)) {
        tiles[area.at(inner)] = tile;
    }
}

/// Straight walls that cut a map into rooms, about `pitch` cells apart.
class Lattice {
public:
    Lattice(Size map, int pitch)
        : m_map(map)
        , m_rooms{std::max(1, (map.width - 1) / pitch), std::max(1, (map.height - 1) / pitch)}
    {
    }

    [[nodiscard]] Size rooms() const { return m_rooms; }

    [[nodiscard]] Area floorOf(Cell room) const
    {
        return Area::spanning(crossing(room) + Offset{1, 1},
                              crossing(room + Offset{1, 1}) + Offset{-1, -1});
    }

    /// The wall on one side of a room, less its corners.
    [[nodiscard]] Area wallOf(Cell room, Heading side) const
    {
        const Area floor = floorOf(room);
        const bool isFar = side == Heading::Right || side == Heading::Down;
        const Cell beyond = shifted(isFar ? floor.last() : floor.corner, side);
        if (side == Heading::Left || side == Heading::Right) {
            return {{beyond.x, floor.corner.y}, {1, floor.size.height}};
        }
        return {{floor.corner.x, beyond.y}, {floor.size.width, 1}};
    }

    [[nodiscard]] Tiles closedRooms() const
    {
        Tiles tiles(m_map, Tile::wall());
        for (const Cell room : CellRange(m_rooms)) {
            paint(tiles, floorOf(room), Tile::floor());
        }
        return tiles;
    }

private:
    [[nodiscard]] Cell crossing(Cell room) const
    {
        return {room.x * (m_map.width - 1) / m_rooms.width,
                room.y * (m_map.height - 1) / m_rooms.height};
    }

    Size m_map;
    Size m_rooms;
};

using OpenSides = std::bitset<kHeadings.size()>;

/// Which walls between rooms are open: a random tree, then a second way out of each blind room.
Grid<OpenSides> passagesBetween(Size rooms, Random& random)
{
    Grid<OpenSides> open(rooms);
    const auto openOne = [&](Cell room, auto isWanted) -> std::optional<Cell> {
        std::vector<Heading> sides;
        for (const Heading side : kHeadings) {
            const Cell next = shifted(room, side);
            if (rooms.contains(next) && !open[room][std::to_underlying(side)] && isWanted(next)) {
                sides.push_back(side);
            }
        }
        if (sides.empty()) {
            return std::nullopt;
        }
        const Heading side =
            sides[static_cast<std::size_t>(random.below(static_cast<int>(sides.size())))];
        open[room].set(std::to_underlying(side));
        open[shifted(room, side)].set(std::to_underlying(opposite(side)));
        return shifted(room, side);
    };

    for (Cells path{Cell{}}; !path.empty();) {
        if (const auto next = openOne(path.back(), [&](Cell room) { return open[room].none(); })) {
            path.push_back(*next);
        } else {
            path.pop_back();
        }
    }
    for (const Cell room : open.cells()) {
        if (open[room].count() == 1) {
            openOne(room, [](Cell) { return true; });
        }
    }
    return open;
}

/// A stretch of `wall`, clear of its ends where there is room.
Area doorIn(Area wall, Random& random)
{
    const int length = wall.size.area();
    const int width = std::min(length, 3);
    const int along = length < width + 2 ? 0 : 1 + random.below(length - width - 1);
    return wall.size.width == 1 ? Area{wall.at({0, along}), {1, width}}
                                : Area{wall.at({along, 0}), {width, 1}};
}

Tiles partitioned(Layout layout, Size size, Random& random)
{
    const Lattice lattice(size, layout == Layout::Maze ? 4 : 8);
    const Grid<OpenSides> open = passagesBetween(lattice.rooms(), random);
    Tiles tiles = lattice.closedRooms();
    for (const Cell room : open.cells()) {
        for (const Heading side : {Heading::Right, Heading::Down}) {
            if (open[room][std::to_underlying(side)]) {
                const Area wall = lattice.wallOf(room, side);
                const bool isWideOpen = layout == Layout::Maze || random.below(5) == 0;
                paint(tiles, isWideOpen ? wall : doorIn(wall, random), Tile::floor());
            }
        }
    }
    return tiles;
}

bool isClear(const Tiles& tiles, Area area)
{
    return std::ranges::all_of(CellRange(area.size), [&](Cell inner) {
        return tiles.size().contains(area.at(inner)) && !tiles[area.at(inner)].isWall();
    });
}

/// Crosses, corners, tees and bars: a row and a column of a small box.
void scatter(Tiles& tiles, Random& random)
{
    constexpr int kGap = 2;
    for (int attempt = 0; attempt < tiles.size().area() / 4; ++attempt) {
        const Area box{{random.below(tiles.size().width), random.below(tiles.size().height)},
                       {1 + random.below(4), 1 + random.below(4)}};
        const Area room = Area::spanning(box.corner + Offset{-kGap, -kGap}, //
                                         box.last() + Offset{kGap, kGap});
        if (box.size.area() > 2 && isClear(tiles, room)) {
            const Cell joint{random.below(box.size.width), random.below(box.size.height)};
            paint(tiles, {box.at({0, joint.y}), {box.size.width, 1}}, Tile::wall());
            paint(tiles, {box.at({joint.x, 0}), {1, box.size.height}}, Tile::wall());
        }
    }
}

int clearRun(const Tiles& tiles, Cell from, Heading heading, int most)
{
    int run = 0;
    for (Cell cell = shifted(from, heading); run < most && !tiles[cell].isWall(); ++run) {
        cell = shifted(cell, heading);
    }
    return run;
}

/// With time to react ahead, then room for the body behind, then near the middle.
void placeStart(Tiles& tiles)
{
    const Cell middle{(tiles.size().width - 1) / 2, (tiles.size().height - 1) / 2};
    Start best;
    std::array<int, 3> bestMerit{};
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell].isWall()) {
            continue;
        }
        for (const Heading heading : {Heading::Right, Heading::Down}) {
            const std::array merit{clearRun(tiles, cell, heading, 6),
                                   clearRun(tiles, cell, opposite(heading), 4),
                                   -std::abs(cell.x - middle.x) - std::abs(cell.y - middle.y)};
            if (merit > bestMerit) {
                best = {cell, heading};
                bestMerit = merit;
            }
        }
    }
    tiles[best.cell] = Tile::start(best.heading);
}

} // namespace

Tiles generate(Layout layout, Size size, Seed seed)
{
    Random random(seed);
    const bool hasRooms = layout == Layout::Maze || layout == Layout::Rooms;
    Tiles tiles =
        hasRooms ? partitioned(layout, size, random) : withEdge(Tiles(size), Tile::wall());
    if (layout == Layout::Scatter) {
        scatter(tiles, random);
    }
    placeStart(tiles);
    return tiles;
}

} // namespace snake::editor
