#include "core/ai/puzzle/state_table.h"

namespace snake {
namespace {

constexpr std::size_t kWordsInBlock = std::size_t{1} << 16U;
constexpr std::size_t kFirstSlots = 1024;

StateTable::Hash hashOf(PackedState state)
{
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const std::uint64_t word : state) {
        hash = (hash ^ word) * kGoldenRatio;
        hash ^= hash >> 32U;
    }
    return static_cast<StateTable::Hash>(hash * kGoldenRatio >> 32U) | 1U << 31U;
}

} // namespace

StateTable::StateTable(std::size_t words)
    : m_words(words)
    , m_blockShift(static_cast<unsigned>(std::bit_width(kWordsInBlock / (words + 1) / 2)))
    , m_slots(kFirstSlots)
{
}

std::pair<StateTable::Id, bool> StateTable::insert(PackedState state)
{
    const Hash hash = hashOf(state);
    const std::size_t last = m_slots.size() - 1;
    std::size_t index = hash & last;
    for (; m_slots[index].hash != 0; index = (index + 1) & last) {
        if (const Slot slot = m_slots[index];
            slot.hash == hash && std::ranges::equal(state, this->state(slot.id), std::equal_to())) {
            return {slot.id, false};
        }
    }
    const Id id = m_count++;
    m_slots[index] = {hash, id};
    if (id >> m_blockShift == m_blocks.size()) {
        m_blocks.emplace_back().reserve((m_words + 1) << m_blockShift);
    }
    std::vector<std::uint64_t>& block = m_blocks.back();
    block.push_back(0);
    block.insert(block.end(), state.begin(), state.end());
    if (isTooFullFor(m_count)) {
        grow();
    }
    return {id, true};
}

bool StateTable::isTooFullFor(std::size_t count) const
{
    return 4 * count > 3 * m_slots.size();
}

void StateTable::grow()
{
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const std::size_t last = m_slots.size() - 1;
    for (const Slot slot : old) {
        if (slot.hash != 0) {
            std::size_t index = slot.hash & last;
            while (m_slots[index].hash != 0) {
                index = (index + 1) & last;
            }
            m_slots[index] = slot;
        }
    }
}

std::size_t StateTable::bytesByNextCheck() const
{
    const std::size_t count = m_count + kHeadings.size() * kStatesBetweenChecks;
    const std::size_t slots =
        m_slots.size() * (isTooFullFor(count) ? 3 : 1); // The old and the new.
    return (count * (m_words + 1) + kWordsInBlock) * sizeof(std::uint64_t) + slots * sizeof(Slot);
}

} // namespace snake
