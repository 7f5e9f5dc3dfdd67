#pragma once

#include "core/model/game.h"
#include "core/session/display.h"

#include "core/session/action.h"
#include "core/session/panel.h"
#include "core/session/pauses.h"
#include "core/session/sprint.h"
#include <chrono>
#include <optional>
#include <span>
#include <vector>

namespace snake {

enum class Phase : std::uint8_t { Ready, Running, Paused, RoundOver, Over };

/// What an action asks of the front end, when the session cannot do it alone.
enum class Request : std::uint8_t {
    None,
    Leave,     ///< Back to where the player came from.
    PlayAgain, ///< A new game of the same choice. One still running is abandoned.
    NextLevel,
    Watch, ///< Replay the game that has just ended.
    ToggleMute,
};

/// A game being played or watched. It has no clock: a Pacer steps it, and a front end shows it.
class Session {
public:
    using Duration = std::chrono::microseconds;

    Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual Phase phase() const = 0;

    /// From one step to the next, or nothing while the game stands still. Zero is flat out.
    [[nodiscard]] virtual std::optional<Duration> stepInterval() const = 0;

    /// Plays one tick, if running.
    virtual void step() = 0;
    /// The one way in for keys, buttons and any other device.
    virtual Request perform(PlayerAction /*action*/) { return Request::None; }

    /// Performs the action that this key stands for at the moment, if any.
    virtual Request press(KeyPress press) = 0;
    virtual void pause(PauseReason reason) = 0;
    virtual void resume(PauseReason reason) = 0;

    [[nodiscard]] virtual std::vector<PanelRow> panel() const = 0;
    [[nodiscard]] virtual std::vector<KeyHint> keyHints() const = 0;
    [[nodiscard]] virtual std::optional<Banner> banner() const = 0;

    /// The few splits of a sprint to show beside the board. Other games have none.
    [[nodiscard]] virtual std::vector<SplitRow> splits() const { return shownSplitsOf(game(), {}); }

    /// A recording being raced, to draw faintly; null if there is none.
    [[nodiscard]] virtual const Game* ghost() const { return nullptr; }

    /// A hint or the autopilot's plan, to mark on the board, nearest cell first.
    [[nodiscard]] virtual std::span<const Cell> plan() const { return {}; }

    /// 3, 2 or 1 while a round or a paused sprint is about to start. The phase is then Ready, and
    /// steps count down.
    [[nodiscard]] virtual std::optional<int> countdown() const { return std::nullopt; }

    /// Whether the board must be covered: a pause gives no time to think in a race against the
    /// clock.
    [[nodiscard]] virtual bool hidesBoard() const { return false; }

    /// Of whoever steers a snake.
    [[nodiscard]] virtual Text nameOf(SnakeId id) const { return nameOfSnake(game().setup(), id); }

    /// Changes whenever the board changes by anything but one ordinary tick: a rewind, a seek, a
    /// new round. A view may trust Position::changes() only if this stayed and ticks() went up by
    /// one.
    [[nodiscard]] int jumps() const { return m_jumps; }

protected:
    void noteJump() { ++m_jumps; }

private:
    int m_jumps = 0;
};

} // namespace snake
