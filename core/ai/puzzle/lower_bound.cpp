#include "core/ai/puzzle/lower_bound.h"

#include "core/ai/search/breadth_first.h"

#include <bit>
#include <deque>
#include <limits>

namespace snake {
namespace {

/// A table of this size takes a few milliseconds to make.
constexpr std::size_t kMostEntries = std::size_t{1} << 19U;
/// Any more of one colour count as pressed.
constexpr std::size_t kMostPlates = 8;

constexpr std::uint16_t kNoWay = std::numeric_limits<std::uint16_t>::max();
constexpr int kFar = std::numeric_limits<int>::max();

/// The moves from `origin` to each place, where `step(place, heading)` gives the next or the wall.
std::vector<int> distancesFrom(PuzzleMap::Place origin, const PuzzleMap& map, auto step)
{
    std::vector<int> distances(map.count(), kFar);
    std::vector queue{origin};
    distances[origin] = 0;
    for (std::size_t visited = 0; visited < queue.size(); ++visited) {
        for (const Heading heading : kHeadings) {
            const PuzzleMap::Place next = step(queue[visited], heading);
            if (map.tile(next).isWalkable() && distances[next] == kFar) {
                distances[next] = distances[queue[visited]] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace

LowerBound::LowerBound(PackedPuzzle& puzzle, PackedState opening)
    : m_puzzle(puzzle)
    , m_map(puzzle.map())
    , m_pickupAt(m_map.count())
    , m_boxCanPress(m_map.count())
    , m_hasFixedBox(m_map.count())
{
    puzzle.load(opening);
    for (const Place place : puzzle.pickups()) {
        const Tile tile = m_map.tile(place);
        m_foodCount += tile == Tile::food() ? 1 : 0;
        if (m_counted < PackedPuzzle::kPickupsInMask
            && (m_map.count() * kHeadings.size()) << (m_counted + 1) <= kMostEntries) {
            m_pickupAt[place] = 1U << m_counted++;
            (tile == Tile::food() ? m_foods : m_locks[std::to_underlying(tile.colour())].keys) |=
                m_pickupAt[place];
        }
    }
    for (const Place box : puzzle.boxesIn(opening)) {
        ++m_boxCount;
        m_hasFixedBox[box] =
            std::ranges::none_of(kHeadings, [&](Heading way) { return canPush(box, way); });
    }
    for (const DoorColour colour : kEnumerators<DoorColour>) {
        for (const Place plate :
             m_map.placesOf(Tile::of(TileKind::Plate, colour)) | std::views::take(kMostPlates)) {
            addPlate(plate, colour, opening);
        }
    }
}

bool LowerBound::canPush(Place box, Heading heading) const
{
    const Tile behind = m_map.tile(m_map.ahead(box, opposite(heading)));
    return bearsBox(m_map.tile(box)) && bearsBox(m_map.tile(m_map.beside(box, heading)))
           && behind.isWalkable() && !isAgainstArrow(behind, heading);
}

bool LowerBound::isBehindItsDoors(Place plate, DoorColour colour) const
{
    const auto step = [&](Place from, Heading heading) {
        const Place to = m_map.ahead(from, heading);
        return m_map.tile(to) == Tile::of(TileKind::Door, colour) ? PuzzleMap::kWall : to;
    };
    return !isPressed(m_puzzle, plate)
           && distancesFrom(m_puzzle.head(), m_map, step)[plate] == kFar;
}

void LowerBound::addPlate(Place place, DoorColour colour, PackedState opening)
{
    std::vector<Plate>& plates = m_locks[std::to_underlying(colour)].plates;
    if (isBehindItsDoors(place, colour)) {
        plates.push_back({.place = place, .distances = std::vector(m_map.count(), kFar)});
        return;
    }
    const std::vector<int> pushes = distancesFrom(place, m_map, [this](Place to, Heading heading) {
        const Place from = m_map.beside(to, opposite(heading));
        return canPush(from, heading) ? from : PuzzleMap::kWall;
    });
    for (Place box = 0; box < m_map.count(); ++box) {
        m_boxCanPress[box] |= pushes[box] == kFar ? 0 : 1U << std::to_underlying(colour);
    }
    plates.push_back(
        {.place = place,
         .distances = distancesFrom(place, m_map,
                                    [this](Place from, Heading heading) {
                                        return isAgainstArrow(m_map.tile(from), heading)
                                                   ? PuzzleMap::kWall
                                                   : m_map.ahead(from, heading);
                                    }),
         .takesBox = std::ranges::any_of(m_puzzle.boxesIn(opening),
                                         [&](Place box) { return pushes[box] != kFar; })});
}

bool LowerBound::mayBodyPress(Place place, Place head, int length) const
{
    const Tile tile = m_map.tile(place);
    if (tile.kind() != TileKind::Plate) {
        return false;
    }
    const std::vector<Plate>& plates = m_locks[std::to_underlying(tile.colour())].plates;
    const auto plate = std::ranges::find(plates, place, &Plate::place);
    return plate == plates.end() || plate->distances[head] < length;
}

int LowerBound::foodsEaten(Pickups lying) const
{
    return m_foodCount - std::popcount(lying & m_foods);
}

bool LowerBound::mayOpen(DoorColour colour, Place head, Pickups lying, Colours boxed) const
{
    const Lock& lock = m_locks[std::to_underlying(colour)];
    const int length = m_puzzle.fullLength() + foodsEaten(lying);
    int boxes = (boxed >> std::to_underlying(colour) & 1U) != 0 ? m_boxCount : 0;
    return (lying & lock.keys) == 0 && std::ranges::all_of(lock.plates, [&](const Plate& plate) {
               return plate.distances[head] < length || (plate.takesBox && boxes-- > 0);
           });
}

bool LowerBound::mayMove(Place from, Heading heading, Pickups lying, Colours boxed) const
{
    const Place to = m_map.ahead(from, heading);
    const Tile left = m_map.tile(from);
    const Tile entered = m_map.tile(to);
    if (!left.isWalkable() || isAgainstArrow(left, heading) || isAgainstArrow(entered, heading)) {
        return false;
    }
    switch (entered.kind()) {
    case TileKind::Exit: return foodsEaten(lying) >= m_puzzle.goal();
    case TileKind::Door: return mayOpen(entered.colour(), from, lying, boxed);
    default: return !m_hasFixedBox[to];
    }
}

std::uint32_t LowerBound::indexOf(Place head, Heading heading, Pickups lying) const
{
    return (head << m_counted | lying) << 2U | std::to_underlying(heading);
}

std::vector<LowerBound::State> LowerBound::passedStates() const
{
    std::vector<State> states;
    const bool hasExit = !m_map.placesOf(Tile::exit()).empty();
    for (Place head = 1; head < m_map.count(); ++head) {
        if (hasExit && m_map.tile(head) != Tile::exit()) {
            continue;
        }
        for (Pickups lying = 0; lying < 1U << m_counted; ++lying) {
            for (const Heading heading : kHeadings) {
                if (foodsEaten(lying) >= m_puzzle.goal()) {
                    states.push_back({head, heading, lying});
                }
            }
        }
    }
    return states;
}

/// Searches backwards, breadth first.
LowerBound::Table LowerBound::tableFor(Colours boxed) const
{
    Table moves(indexOf(m_map.count(), Heading::Up, 0), kNoWay);
    std::deque<State> queue;
    const auto reach = [&](State state, int count) {
        if (std::uint16_t& entry = moves[indexOf(state.head, state.heading, state.lying)];
            entry == kNoWay && (state.lying & m_pickupAt[state.head]) == 0) {
            entry = static_cast<std::uint16_t>(std::min(count, kNoWay - 1));
            queue.push_back(state);
        }
    };
    for (const State state : passedStates()) {
        reach(state, 0);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const auto [head, heading, lying] = queue.front();
        const int count = moves[indexOf(head, heading, lying)] + 1;
        const Place from = m_map.ahead(head, opposite(heading));
        for (const Pickups before : {lying, lying | m_pickupAt[head]}) {
            if (mayMove(from, heading, before, boxed)) {
                for (const Heading earlier : headingsAfter(heading)) {
                    reach({from, earlier, before}, count);
                }
            }
            if (m_pickupAt[head] == 0) {
                break;
            }
        }
    }
    return moves;
}

std::optional<std::uint32_t> LowerBound::of(PackedState state)
{
    Colours boxed = 0;
    for (const Place box : m_puzzle.boxesIn(state)) {
        boxed |= m_boxCanPress[box];
    }
    Table& table = m_tables[boxed];
    if (table.empty()) {
        table = tableFor(boxed);
    }
    const std::uint16_t moves =
        table[indexOf(m_puzzle.headIn(state), PackedPuzzle::headingIn(state),
                      m_puzzle.lyingPickups(state) & ((1U << m_counted) - 1))];
    if (moves == kNoWay) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(std::max<int>(moves, m_puzzle.foodsToEatIn(state)));
}

} // namespace snake
