#include "core/bots/autopilot_game.h"

#include <algorithm>

namespace snake {
namespace {

constexpr Tick kStallTicksPerCell = 10;

std::variant<Game, Recorder> start(GameSetup setup, AutopilotGame::Presses presses)
{
    std::replace(setup.drivers.begin(), setup.drivers.begin() + setup.rules.snakes, Driver::Person,
                 Driver::Autopilot);
    if (presses == AutopilotGame::Presses::Keep) {
        return Recorder(std::move(setup));
    }
    return Game(std::move(setup));
}

} // namespace

AutopilotGame::AutopilotGame(GameSetup setup, Presses presses)
    : m_play(start(std::move(setup), presses))
    , m_crew(game().setup())
{
}

const Game& AutopilotGame::game() const
{
    const auto* recorder = std::get_if<Recorder>(&m_play);
    return recorder ? recorder->game() : std::get<Game>(m_play);
}

std::optional<Verdict> AutopilotGame::verdict() const
{
    switch (game().status()) {
    case Status::Won: return Verdict::Won;
    case Status::TimeUp: return Verdict::TimeUp;
    case Status::Dead:
    case Status::Abandoned: return Verdict::Lost;
    case Status::Running: break;
    }
    const Tick limit = kStallTicksPerCell * game().setup().map.size().area();
    return game().ticks() - m_lastMeal >= limit ? std::optional(Verdict::Stalled) : std::nullopt;
}

void AutopilotGame::step()
{
    if (verdict()) {
        return;
    }
    const int eaten = game().tally().eaten;
    std::visit(
        [this](auto& play) {
            m_crew.steer(play);
            play.tick();
        },
        m_play);
    if (game().tally().eaten != eaten) {
        m_lastMeal = game().ticks();
    }
}

int AutopilotGame::covered() const
{
    const CellSet& foodCells = game().position().foodCells();
    return static_cast<int>(std::ranges::count_if(
        game().snake().body(), [&](Cell cell) { return foodCells.contains(cell); }));
}

} // namespace snake
