#pragma once

#include "core/ai/bot.h"
#include "core/model/recorder.h"

#include <array>

namespace snake {

/// Nothing for a person.
[[nodiscard]] std::unique_ptr<Bot> makeBot(ControllerKind controller);

/// A bot for each snake of a game that no person steers.
class BotControllers {
public:
    explicit BotControllers(const GameSetup& setup);

    /// Presses each bot's key for the coming tick, as a player would.
    void steer(Recorder& recorder);
    void steer(Game& game);

    [[nodiscard]] std::span<const Cell> planOf(SnakeId id) const;

private:
    template <typename Keyboard>
    void steer(const Game& game, Keyboard& keyboard);

    std::array<std::unique_ptr<Bot>, kMaxSnakes> m_bots;
};

} // namespace snake
