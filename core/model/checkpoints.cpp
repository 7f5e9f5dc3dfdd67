#include "core/model/checkpoints.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::size_t kMostCheckpoints = 160;

/// Who and what is on a cell, and its place in a body or among the free cells.
constexpr std::size_t kBytesPerCell = 16;

/// The time that it takes to play as far as `game`, in ticks. A new round copies the whole board.
Tick costOf(const Game& game)
{
    constexpr int kCellsCopiedInATick = 4;
    return game.ticks() + Tick{game.round()} * game.setup().map.size().area() / kCellsCopiedInATick;
}

} // namespace

Checkpoint::Checkpoint(Game game) : m_packed(std::move(game))
{
    m_packed.m_position.pack();
}

Game Checkpoint::game() const
{
    Game game = m_packed;
    game.m_position.unpack();
    return game;
}

Tick Checkpoint::cost() const
{
    return costOf(m_packed);
}

Checkpoints::Checkpoints(const Game& opening)
    : m_games{Checkpoint(opening)}
    , m_capacity(std::min(kMaxBytes / kBytesPerCell
                              / static_cast<std::size_t>(opening.setup().map.size().area()),
                          kMostCheckpoints))
{
}

void Checkpoints::note(const Game& game)
{
    if (costOf(game) < m_games.back().cost() + m_spacing) {
        return;
    }
    if (m_games.size() < m_capacity) {
        m_games.emplace_back(game);
        return;
    }
    std::size_t kept = 1;
    for (std::size_t i = 2; i < m_games.size(); i += 2) {
        m_games[kept++] = std::move(m_games[i]);
    }
    m_games.erase(m_games.begin() + static_cast<std::ptrdiff_t>(kept), m_games.end());
    m_spacing *= 2;
}

void Checkpoints::forgetAfter(Tick tick)
{
    m_games.erase(
        std::ranges::upper_bound(m_games.begin() + 1, m_games.end(), tick, {}, &Checkpoint::ticks),
        m_games.end());
}

const Checkpoint& Checkpoints::upTo(Tick tick) const
{
    return *(
        std::ranges::upper_bound(m_games.begin() + 1, m_games.end(), tick, {}, &Checkpoint::ticks)
        - 1);
}

const Checkpoint& Checkpoints::upTo(Milliseconds elapsed) const
{
    return *(std::ranges::upper_bound(m_games.begin() + 1, m_games.end(), elapsed, {},
                                      &Checkpoint::elapsed)
             - 1);
}

} // namespace snake
