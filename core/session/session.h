#pragma once

#include "core/input/game_keys.h"
#include "core/model/recording.h"
#include "core/session/daily.h"
#include "core/session/level.h"
#include "core/session/sprint.h"

#include <algorithm>
#include <bitset>
#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace snake {

class Stepper;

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

/// A session goes on only once every reason to stand still has gone.
enum class PauseReason : std::uint8_t { Player, Focus, Dialog, Size };

/// How much faster than it was played a game is shown: a power of two, or flat out.
class WatchSpeed {
public:
    constexpr WatchSpeed() = default;

    static constexpr WatchSpeed quarter() { return WatchSpeed(-2); }
    static constexpr WatchSpeed sixteenfold() { return WatchSpeed(4); }
    static constexpr WatchSpeed flatOut() { return WatchSpeed(9); }

    [[nodiscard]] constexpr WatchSpeed faster() const
    {
        return std::min(WatchSpeed(m_doublings + 1), flatOut());
    }
    [[nodiscard]] constexpr WatchSpeed slower() const
    {
        return std::max(WatchSpeed(m_doublings - 1), quarter());
    }

    [[nodiscard]] std::chrono::microseconds scale(Milliseconds interval) const;
    [[nodiscard]] Text label() const;

    friend constexpr auto operator<=>(WatchSpeed, WatchSpeed) = default;

private:
    explicit constexpr WatchSpeed(int doublings) : m_doublings(doublings) {}

    [[nodiscard]] int factor() const;

    int m_doublings = 0;
};

/// The pack that a game's level is the last of.
struct PackEnd {
    Text name;
    int starsElsewhere = 0; ///< The player's, in its other levels.
    int mostStars = 0;
};

/// What a game is measured against. Each is as it was before the game began.
struct Targets {
    std::optional<Points> best;           ///< In the game's table, if it is ranked.
    LevelRecord record;                   ///< The player's, on this level.
    std::optional<SprintHistory> history; ///< For a sprint that is ranked.
    std::optional<Medal> medal;           ///< The player's, in this daily challenge.
    std::optional<PackEnd> packEnd;
    const Recording* ghost = nullptr;
    SprintRun ghostRun;

    /// What a sprint's splits are compared with: the ghost, or else the player's best.
    [[nodiscard]] const SprintRun& runToBeat() const
    {
        return history && ghost == nullptr ? history->best : ghostRun;
    }
};

/// A game being played or watched, apart from its clock, its keys and its words. A Pacer steps it,
/// GameKeys makes its actions, and banners.h, panel.h and key_hints.h describe it.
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
    virtual Request perform(PlayerAction action) = 0;
    [[nodiscard]] virtual InputContext inputContext() const { return InputContext::Playing; }

    virtual void pause(PauseReason reason) { setPaused(reason, true); }
    virtual void resume(PauseReason reason) { setPaused(reason, false); }
    [[nodiscard]] bool isPausedBy(PauseReason reason) const
    {
        return m_pauses[std::to_underlying(reason)];
    }

    /// The front end has put the closing question on the screen and dropped all earlier keys. Until
    /// then no key answers it.
    void questionShown() { m_questionShown = phase() == Phase::Over; }
    [[nodiscard]] bool isAsking() const { return m_questionShown && phase() == Phase::Over; }
    /// Whether a yes to that question means the next level, and not this one again.
    [[nodiscard]] virtual bool leadsToNextLevel() const { return false; }

    /// 3, 2 or 1 while a round or a paused sprint is about to start. The phase is then Ready, and
    /// steps count down.
    [[nodiscard]] virtual std::optional<int> countdown() const { return std::nullopt; }

    /// Whether the board must be covered, so that a pause gives no time to think in a sprint.
    [[nodiscard]] virtual bool hidesBoard() const { return false; }

    /// A recording being raced, to draw faintly; null if there is none.
    [[nodiscard]] virtual const Game* ghost() const { return nullptr; }

    /// A hint or the autopilot's plan, to mark on the board, nearest cell first.
    [[nodiscard]] virtual std::span<const Cell> plan() const { return {}; }

    /// Null unless a person plays a puzzle in steps. That has no clock, and so is never Ready or
    /// Paused.
    [[nodiscard]] virtual const Stepper* stepper() const { return nullptr; }
    /// Over the whole of a puzzle, also before going back.
    [[nodiscard]] virtual int hintsTaken() const { return 0; }

    [[nodiscard]] virtual const Targets& targets() const;

    /// For a replay, and for the autopilot.
    [[nodiscard]] virtual std::optional<WatchSpeed> watchSpeed() const { return std::nullopt; }
    [[nodiscard]] virtual std::optional<Tick> replayLength() const { return std::nullopt; }
    [[nodiscard]] bool isReplay() const { return replayLength().has_value(); }

    /// Of the people, by snake. Any may be empty.
    void setNames(std::vector<std::string> names) { m_names = std::move(names); }
    /// Of whoever steers a snake.
    [[nodiscard]] Text nameOf(SnakeId id) const;
    /// What points a snake out among its rivals: "You" for one who plays alone, or else its name.
    [[nodiscard]] Text tagOf(SnakeId id) const;

    /// Changes whenever the board changes by anything but one ordinary tick: a rewind, a seek, a
    /// new round. A view may trust Position::changes() only if this stayed and ticks() went up by
    /// one.
    [[nodiscard]] int jumps() const { return m_jumps; }

protected:
    [[nodiscard]] bool isPaused() const { return m_pauses.any(); }
    void setPaused(PauseReason reason, bool isPaused)
    {
        m_pauses[std::to_underlying(reason)] = isPaused;
    }
    void noteJump();

private:
    std::bitset<std::to_underlying(PauseReason::Size) + 1> m_pauses;
    std::vector<std::string> m_names;
    int m_jumps = 0;
    bool m_questionShown = false;
};

/// "Player 1", "Bot 3": the number is the one drawn on the snake. A lone bot has none.
[[nodiscard]] Text nameOfSnake(const GameSetup& setup, SnakeId id);

/// From one tick to the next, for whoever watches. A puzzle in steps has no pace of its own.
[[nodiscard]] Milliseconds watchedInterval(const Game& game);

/// Whether a view shows only what lightsOf() lights. The dark lifts when the game ends.
[[nodiscard]] bool isDark(const Game& game);

/// The snake to keep in sight on a map too big to show whole: the first that is alive, since people
/// take the first seats, or once the game is over the first that is still on the board.
[[nodiscard]] const Snake& followedSnake(const Game& game);

/// The one who has eaten most, in a game with several snakes.
[[nodiscard]] SnakeId leadingRival(const Game& game);

[[nodiscard]] bool isAnyPersonAlive(const Game& game);

} // namespace snake
