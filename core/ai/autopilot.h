#pragma once

#include "core/ai/bot.h"

namespace snake {

/// Plays any game from any point in it, by handing it to the bot that suits: lanes where the snake
/// lies in them, a Hamiltonian cycle where not, the greedy bot when twists would spoil either, the
/// hard opponent while there are rivals, and the solver's route in a puzzle. See docs/dev/bots.md.
class Autopilot final : public Bot {
public:
    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    std::unique_ptr<Bot> m_solo; ///< Chosen once the snake is alone.
    bool m_wasTwisted = false;
    bool m_hasSoughtPath = false;
};

} // namespace snake
