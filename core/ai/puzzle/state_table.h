#pragma once

#include "core/ai/puzzle/packed_puzzle.h"

#include <bit>
#include <vector>

namespace snake {

/// How many states a search expands between two looks at the clock and the memory.
inline constexpr std::size_t kStatesBetweenChecks = 128;

/// The states that a search has met, numbered in that order, with the best way to each. It is an
/// open-addressed hash table over blocks that never move.
class StateTable {
public:
    using Id = std::uint32_t;
    using Hash = std::uint32_t;

    struct Way {
        Id previous = 0;
        std::uint32_t moves = 0;
    };

    /// Each state has `words` words.
    explicit StateTable(std::size_t words);

    [[nodiscard]] Id count() const { return m_count; }
    [[nodiscard]] PackedState state(Id id) const { return {entry(id) + 1, m_words}; }
    [[nodiscard]] Way way(Id id) const { return std::bit_cast<Way>(*entry(id)); }
    void setWay(Id id, Way way)
    {
        m_blocks[id >> m_blockShift][startOf(id)] = std::bit_cast<std::uint64_t>(way);
    }

    /// The id of `state`, and whether it is new.
    std::pair<Id, bool> insert(PackedState state);

    /// The most memory that it will have held once so many more have been expanded.
    [[nodiscard]] std::size_t bytesByNextCheck() const;

private:
    struct Slot {
        Hash hash = 0; ///< Never 0 in a slot that is used.
        Id id = 0;
    };

    /// In its block, where each state follows a word for its way.
    [[nodiscard]] std::size_t startOf(Id id) const
    {
        return (id & ((1U << m_blockShift) - 1)) * (m_words + 1);
    }
    [[nodiscard]] const std::uint64_t* entry(Id id) const
    {
        return &m_blocks[id >> m_blockShift][startOf(id)];
    }
    [[nodiscard]] bool isTooFullFor(std::size_t count) const;
    void grow();

    std::size_t m_words;
    unsigned m_blockShift;
    std::vector<std::vector<std::uint64_t>> m_blocks;
    std::vector<Slot> m_slots;
    Id m_count = 0;
};

} // namespace snake
