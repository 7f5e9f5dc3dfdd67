#pragma once

#include "core/session/session.h"

#include <algorithm>

namespace snake::bench {

/// A snake of any length that goes round and round an empty field, through every cell.
class LapSession final : public Session {
public:
    struct Lap {
        Size floor; ///< Of an even height.
        int length = 0;
        Gear gear;
    };

    static constexpr Lap kNewGame{{28, 26}, 5};
    static constexpr Lap kLargestGame{{254, 254}, 30'000};

    explicit LapSession(Lap lap) : m_floor(lap.floor), m_game(gameOf(lap)) {}

    [[nodiscard]] const Game& game() const override { return m_game; }
    [[nodiscard]] Phase phase() const override
    {
        return m_game.isOver() ? Phase::Over : Phase::Running;
    }

    [[nodiscard]] std::optional<Duration> stepInterval() const override
    {
        return m_game.isOver() ? std::nullopt : std::optional<Duration>(m_game.interval());
    }

    void step() override
    {
        m_game.press(inputFor(wayFrom(m_game.snake().head(), m_floor)));
        m_game.tick();
    }

    Request perform(PlayerAction /*action*/) override { return Request::None; }

private:
    /// To and fro down the field, and back up its first column.
    static Heading wayFrom(Cell cell, Size floor)
    {
        if (cell.x == 1) {
            return cell.y == 1 ? Heading::Right : Heading::Up;
        }
        if (cell.y % 2 == 1) {
            return cell.x < floor.width ? Heading::Right : Heading::Down;
        }
        return cell.x > 2 || cell.y == floor.height ? Heading::Left : Heading::Down;
    }

    static Game gameOf(const Lap& lap)
    {
        const GameSetup setup{.map = emptyField(lap.floor), .rules = {.gear = lap.gear}};
        std::vector<Segment> body{{{1, 1}, Heading::Up}};
        while (std::ssize(body) < lap.length) {
            const Heading heading = wayFrom(body.back().cell, lap.floor);
            body.push_back({shifted(body.back().cell, heading), heading});
        }
        std::ranges::reverse(body);
        return {setup, Position(std::make_shared<Board>(setup.map.tiles),
                                {Snake(kFirstSnake, body, 0, setup.map.size().area())})};
    }

    Size m_floor;
    Game m_game;
};

} // namespace snake::bench
