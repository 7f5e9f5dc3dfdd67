#pragma once

#include "core/model/game.h"

#include <vector>

namespace snake {

/// A copy of a game, in a fraction of the memory.
class Checkpoint {
public:
    explicit Checkpoint(Game game);

    [[nodiscard]] Game game() const;
    [[nodiscard]] Tick ticks() const { return m_packed.ticks(); }
    [[nodiscard]] Milliseconds elapsed() const { return m_packed.elapsed(); }

    /// The work of playing this far, in ticks.
    [[nodiscard]] Tick cost() const;

private:
    Game m_packed;
};

/// Copies of a game along its way, so that going back need not play it all again. They take
/// kMaxBytes at most: as the game grows, they are kept further apart.
class Checkpoints {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{128} * 1024 * 1024;

    /// The least gap, which takes a few milliseconds to play. Most games never need a second copy.
    static constexpr Tick kFirstSpacing = 65'536;

    explicit Checkpoints(const Game& opening);

    /// Call it after each tick, before any press. It keeps a copy if one is due.
    void note(const Game& game);

    void forgetAfter(Tick tick);

    /// The latest that is no later than this; the opening at the least.
    [[nodiscard]] const Checkpoint& upTo(Tick tick) const;
    [[nodiscard]] const Checkpoint& upTo(Milliseconds elapsed) const;

    [[nodiscard]] std::size_t count() const { return m_games.size(); }

private:
    std::vector<Checkpoint> m_games;
    std::size_t m_capacity;
    Tick m_spacing = kFirstSpacing;
};

} // namespace snake
