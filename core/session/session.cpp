#include "core/session/session.h"

#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/unicode.h"

#include <cstdlib>

namespace snake {

Session::Duration WatchSpeed::scale(Milliseconds interval) const
{
    const Session::Duration normal = interval;
    if (*this == flatOut()) {
        return {};
    }
    return m_doublings < 0 ? normal * factor() : normal / factor();
}

Text WatchSpeed::label() const
{
    if (*this == flatOut()) {
        return msg::kFlatOut;
    }
    return msg::kTimes((m_doublings < 0 ? "1/" : "") + std::to_string(factor()));
}

int WatchSpeed::factor() const
{
    return static_cast<int>(1U << static_cast<unsigned>(std::abs(m_doublings)));
}

const Targets& Session::targets() const
{
    static const Targets none;
    return none;
}

Text Session::nameOf(SnakeId id) const
{
    constexpr std::size_t kLongest = 12;
    const std::size_t snake = std::to_underlying(id);
    const std::string_view name = snake < m_names.size() ? trimmed(m_names[snake]) : "";
    return name.empty() ? nameOfSnake(game().setup(), id) : Text(safeLine(name, kLongest));
}

Text Session::tagOf(SnakeId id) const
{
    const GameSetup& setup = game().setup();
    const bool isOnlyPlayer =
        setup.people() == 1 && !isReplay() && setup.controllerOf(id) == ControllerKind::Person;
    return isOnlyPlayer ? msg::kYou : nameOf(id);
}

void Session::noteJump()
{
    ++m_jumps;
    m_questionShown = false;
}

Text nameOfSnake(const GameSetup& setup, SnakeId id)
{
    const int number = std::to_underlying(id) + 1;
    if (setup.controllerOf(id) == ControllerKind::Person) {
        return msg::kNumberedPlayer(number);
    }
    return setup.rules.snakes - setup.people() == 1 ? message("Bot") : msg::kNumberedBot(number);
}

Milliseconds watchedInterval(const Game& game)
{
    constexpr Milliseconds kWatchedStep{300};
    return game.rules().pace == Pace::Steps ? kWatchedStep : game.interval();
}

bool isDark(const Game& game)
{
    return game.position().twists().has(Twist::Dark) && !game.isOver();
}

const Snake& followedSnake(const Game& game)
{
    const std::span<const Snake> snakes = game.position().snakes();
    const auto living = std::ranges::find_if(snakes, &Snake::alive);
    if (!game.isOver() && living != snakes.end()) {
        return *living;
    }
    // The snakes that die last are never cleared away, so there is always one.
    return *std::ranges::find_if(snakes, [](const Snake& snake) { return snake.length() > 0; });
}

SnakeId leadingRival(const Game& game)
{
    const auto eaten = [&game](const Snake& snake) { return game.tally(snake.id()).eaten; };
    return std::ranges::max_element(game.position().snakes().subspan(1), {}, eaten)->id();
}

bool isAnyPersonAlive(const Game& game)
{
    return std::ranges::any_of(game.position().snakes(), [&](const Snake& snake) {
        return snake.alive() && game.setup().controllerOf(snake.id()) == ControllerKind::Person;
    });
}

} // namespace snake
