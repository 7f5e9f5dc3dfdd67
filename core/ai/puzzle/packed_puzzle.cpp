#include "core/ai/puzzle/packed_puzzle.h"

#include "core/model/pieces.h"

#include <bit>

namespace snake {
namespace {

constexpr std::size_t kBitsInWord = 64;
constexpr std::size_t kHeadingBits = 2;
constexpr std::size_t kHeadingsInWord = kBitsInWord / kHeadingBits;

std::size_t headingsKeptAt(std::size_t length)
{
    return std::max<std::size_t>(1, length - 1);
}

} // namespace

PuzzleMap::PuzzleMap(const Board& board) : m_numbers(board.size(), kWall), m_places(1)
{
    for (const Cell cell : board.tiles().cells()) {
        if (const Tile tile = board.tiles()[cell]; !tile.isWall() && !tile.isPortal()) {
            m_numbers[cell] = count();
            m_bySymbol[static_cast<unsigned char>(tile.symbol())].push_back(count());
            m_places.push_back({tile});
        }
    }
    for (const Cell cell : board.tiles().cells()) {
        if (placeOf(cell) == kWall) {
            continue;
        }
        Entry& entry = m_places[placeOf(cell)];
        for (const Heading way : kHeadings) {
            entry.ahead[std::to_underlying(way)] = placeOf(board.target(cell, way));
            entry.beside[std::to_underlying(way)] = placeOf(wrapped(cell, way, board.size()));
        }
    }
}

PackedPuzzle::PackedPuzzle(const Position& opening)
    : m_map(opening.board())
    , m_fullLength(opening.snake(kFirstSnake).length() + opening.snake(kFirstSnake).growth())
    , m_goal(opening.foodsToEat().value())
    , m_spots(m_map.count())
{
    for (const Cell key : cellsWith(opening, TileKind::Key)) {
        m_pickups.push_back(m_map.placeOf(key));
    }
    for (const Cell food : opening.food()) {
        m_pickups.push_back(m_map.placeOf(food));
    }
    const auto foods = static_cast<std::size_t>(opening.food().count());
    const std::size_t longest =
        std::min<std::size_t>(m_map.count(), static_cast<std::size_t>(m_fullLength) + foods);
    m_bits = kHeadingBits * headingsKeptAt(longest);
    m_headField = addField(m_map.count());
    m_lengthField = addField(longest);
    m_eatenField = addField(foods);
    m_mask = addField((std::size_t{1} << std::min(kPickupsInMask, m_pickups.size())) - 1);
    for (std::size_t index = 0; const Place place : m_pickups) {
        Spot& spot = m_spots[place];
        (tile(place) == Tile::food() ? spot.food : spot.key) =
            index < kPickupsInMask
                ? Field{m_mask.word, static_cast<std::uint16_t>(m_mask.shift + index), 1}
                : addField(1);
        ++index;
    }
    m_boxFields.resize(cellsWith(opening, TileKind::Box).size());
    std::ranges::generate(m_boxFields, [this] { return addField(m_map.count()); });
    m_words = (m_bits + kBitsInWord - 1) / kBitsInWord;
}

PackedPuzzle::Field PackedPuzzle::addField(std::size_t largest)
{
    const auto width = static_cast<std::size_t>(std::bit_width(largest));
    if (width == 0) {
        return {};
    }
    if (m_bits % kBitsInWord + width > kBitsInWord) {
        m_bits += kBitsInWord - m_bits % kBitsInWord;
    }
    const std::size_t first = std::exchange(m_bits, m_bits + width);
    return {static_cast<std::uint16_t>(first / kBitsInWord),
            static_cast<std::uint16_t>(first % kBitsInWord), (1U << width) - 1};
}

void PackedPuzzle::setBoxes(std::span<std::uint64_t> state, std::vector<Place>& boxes) const
{
    std::ranges::sort(boxes);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        m_boxFields[box].set(state, boxes[box]);
    }
}

std::vector<std::uint64_t> PackedPuzzle::pack(const Position& position) const
{
    std::vector<std::uint64_t> state(m_words);
    const Snake& snake = position.snake(kFirstSnake);
    const auto length = static_cast<std::uint32_t>(snake.length());
    for (std::size_t index = 0; index < headingsKeptAt(length); ++index) {
        const std::uint64_t heading =
            std::to_underlying(snake.segment(static_cast<int>(index)).heading);
        state[index / kHeadingsInWord] |= heading << (index % kHeadingsInWord * kHeadingBits);
    }
    m_headField.set(state, m_map.placeOf(snake.head()));
    m_lengthField.set(state, length);
    m_eatenField.set(state,
                     static_cast<std::uint32_t>(snake.length() + snake.growth() - m_fullLength));
    for (const Cell food : position.food()) {
        m_spots[m_map.placeOf(food)].food.set(state, 1);
    }
    for (const Cell key : cellsWith(position, TileKind::Key)) {
        m_spots[m_map.placeOf(key)].key.set(state, 1);
    }
    std::vector<Place> boxes;
    for (const Cell box : cellsWith(position, TileKind::Box)) {
        boxes.push_back(m_map.placeOf(box));
    }
    setBoxes(state, boxes);
    return state;
}

std::vector<std::uint64_t> PackedPuzzle::withNoBody(PackedState state) const
{
    std::vector<std::uint64_t> head(state.begin(), state.end());
    for (std::size_t index = 1; index < headingsKeptAt(m_lengthField.in(state)); ++index) {
        head[index / kHeadingsInWord] &=
            ~(std::uint64_t{3} << (index % kHeadingsInWord * kHeadingBits));
    }
    m_lengthField.set(head, 1);
    return head;
}

void PackedPuzzle::load(PackedState state)
{
    m_state = state;
    ++m_loads;
    m_head = headIn(state);
    const std::uint32_t length = m_lengthField.in(state);

    Place place = m_head;
    m_spots[place].snakeAt = m_loads;
    for (std::size_t index = 0; index + 1 < length; ++index) {
        const std::uint64_t headings =
            state[index / kHeadingsInWord] >> (index % kHeadingsInWord * kHeadingBits);
        place = ahead(place, opposite(static_cast<Heading>(headings & 3U)));
        m_spots[place].snakeAt = m_loads;
    }
    m_tail = place;
    for (const Place box : boxesIn(state)) {
        m_spots[box].boxAt = m_loads;
    }
}

void PackedPuzzle::play(Heading heading, const PuzzleMove<Place>& move,
                        std::span<std::uint64_t> next)
{
    const std::uint32_t length = m_lengthField.in(m_state) + (move.tailStays ? 1 : 0);
    std::size_t bitsLeft = kHeadingBits * headingsKeptAt(length);
    std::uint64_t carried = std::to_underlying(heading);
    for (std::size_t index = 0; index < m_words; ++index) {
        const std::uint64_t word = m_state[index];
        const std::uint64_t rest = bitsLeft < kBitsInWord ? ~std::uint64_t{0} << bitsLeft : 0;
        next[index] = (word & rest) | ((word << kHeadingBits | carried) & ~rest);
        carried = word >> (kBitsInWord - kHeadingBits);
        bitsLeft -= std::min(bitsLeft, kBitsInWord);
    }
    m_headField.set(next, move.target);
    if (move.tailStays) {
        m_lengthField.set(next, length);
    }
    if (move.eats) {
        m_spots[move.target].food.set(next, 0);
        m_eatenField.set(next, m_eatenField.in(m_state) + 1);
    } else if (hasKey(move.target)) {
        m_spots[move.target].key.set(next, 0);
    } else if (move.boxGoesTo) {
        m_scratch.clear();
        for (const Place box : boxesIn(m_state)) {
            m_scratch.push_back(box == move.target ? *move.boxGoesTo : box);
        }
        setBoxes(next, m_scratch);
    }
}

} // namespace snake
