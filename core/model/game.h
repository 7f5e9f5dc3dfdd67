#pragma once

#include "core/model/arcade.h"
#include "core/model/collisions.h"
#include "core/model/food.h"
#include "core/model/game_event.h"
#include "core/model/position.h"
#include "core/model/setup.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace snake {

/// A key press that the rules know. The directions are in the order of Heading.
enum class Input : std::uint8_t { Up, Right, Down, Left, Faster, Slower };

[[nodiscard]] constexpr Input inputFor(Heading heading)
{
    return static_cast<Input>(heading);
}

[[nodiscard]] constexpr std::optional<Heading> headingOf(Input input)
{
    return input <= Input::Left ? std::optional(static_cast<Heading>(input)) : std::nullopt;
}

/// Of a match, Won and Dead say whether the first snake took it. Beaten is by a rival who ate a
/// level's goal first.
enum class Status : std::uint8_t { Running, Won, Dead, TimeUp, Abandoned, Beaten };

/// What a snake has achieved, over all rounds.
struct Tally {
    Points score = 0;
    int eaten = 0;
    int roundsWon = 0;
};

/// A race notes the time at every so many foods.
inline constexpr int kFoodsPerSplit = 5;

/// The rules in motion; see docs/reference/rules.md. The same setup and presses always give the
/// same game. A tick costs the same at any length. With no twist it allocates only to lay out a new
/// round.
class Game {
public:
    explicit Game(GameSetup setup);

    /// Starts from `position` in place of the map's opening.
    Game(GameSetup setup, Position position);

    /// Returns whether the press changed anything, and so needs recording.
    bool press(Input input, SnakeId id = kFirstSnake);

    /// Plays one tick. Between two rounds it only lays out the next. Does nothing after the end.
    /// If isBlocked(), it only drops the turn and reports that, and no tick is counted.
    void tick();
    void abandon();

    /// Whether this is a puzzle in steps, whose next move cannot be made.
    [[nodiscard]] bool isBlocked() const;
    /// Whether this is a puzzle in steps with no move left, so that the player must go back.
    [[nodiscard]] bool isStuck() const;
    /// Reports that a step in `heading` did not happen.
    void refuseStep(Heading heading);

    [[nodiscard]] const GameSetup& setup() const { return *m_setup; }
    [[nodiscard]] const Rules& rules() const { return m_setup->rules; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Snake& snake(SnakeId id = kFirstSnake) const
    {
        return m_position.snake(id);
    }
    [[nodiscard]] const Tally& tally(SnakeId id = kFirstSnake) const
    {
        return m_tallies[std::to_underlying(id)];
    }
    [[nodiscard]] std::span<const GameEvent> events() const { return m_events.all(); }

    [[nodiscard]] Status status() const { return m_status; }
    [[nodiscard]] bool isOver() const { return m_status != Status::Running; }
    [[nodiscard]] Tick ticks() const { return m_ticks; }
    [[nodiscard]] Milliseconds elapsed() const { return m_elapsed; }

    /// The game time at every kFoodsPerSplit-th food, in a mode that ranks by time.
    [[nodiscard]] std::span<const Milliseconds> splits() const { return m_splits; }

    /// In the game or round, if the rules limit it.
    [[nodiscard]] std::optional<Milliseconds> timeLeft() const;

    /// From the last tick to the next.
    [[nodiscard]] Milliseconds interval() const;
    [[nodiscard]] Points foodPoints() const;
    [[nodiscard]] Gear gear() const { return m_gear; }
    [[nodiscard]] bool isDashing() const { return m_dashing; }
    [[nodiscard]] const std::optional<Arcade>& arcade() const { return m_arcade; }

    /// Counted from 1.
    [[nodiscard]] int round() const { return m_round; }

    /// A round of a match has ended, be it the last or not.
    [[nodiscard]] bool isRoundOver() const { return m_roundOver; }

    /// Who took the round that is over; nothing for a draw.
    [[nodiscard]] std::optional<SnakeId> roundWinner() const { return m_roundWinner; }

private:
    friend class Checkpoint;
    Game(std::shared_ptr<const GameSetup> setup, std::optional<Position> position);

    bool steer(Heading heading, SnakeId id);
    bool shiftTo(Gear gear);
    [[nodiscard]] bool isBlocked(Heading heading) const;
    void moveInPuzzle();
    void moveAll();
    void killSnakes(const TickMoves& moves);
    void moveSnakes(const TickMoves& moves);
    void keepWaiting(SnakeId id);
    void moveHead(SnakeId id, const Move& move);
    void approachGoal();
    void reward(GameEvent::Kind kind, SnakeId id, Points points);
    void dealFood(const TickMoves& moves);
    void twistFood(std::size_t oldItems, std::optional<int> playerMeal);
    [[nodiscard]] bool isSurvived() const;
    void clearDeadSnakes();
    [[nodiscard]] bool isWon() const;
    [[nodiscard]] bool isBeaten() const;
    void checkEnd();
    void endRound();
    void startNextRound();

    std::shared_ptr<const GameSetup> m_setup;
    Position m_position;
    std::shared_ptr<const Position> m_roundOpening; ///< Made once: copying is far quicker.
    FoodSupply m_foodSupply;
    std::optional<Arcade> m_arcade;
    std::array<Tally, kMaxSnakes> m_tallies{};
    GameEvents m_events;
    std::vector<Milliseconds> m_splits;
    std::uint64_t m_twistDeals = 0;
    Status m_status = Status::Running;
    Tick m_ticks = 0;
    Milliseconds m_elapsed{0};
    Gear m_gear;
    bool m_dashing = false;
    int m_round = 1;
    Milliseconds m_roundStart{0};
    bool m_roundOver = false;
    std::optional<SnakeId> m_roundWinner;
};

} // namespace snake
