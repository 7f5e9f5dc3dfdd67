#include "core/session/play_session.h"

#include "core/bots/hint.h"
#include "core/session/banners.h"
#include "core/session/game_choice.h"
#include "core/session/key_hints.h"
#include "core/session/panel.h"
#include "core/session/sprint_words.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

/// Once every person is out, the bots finish the round this much faster.
constexpr int kBotsOnlySpeedUp = 4;
constexpr int kCountFrom = 3;
constexpr Milliseconds kCountInterval{600};
constexpr Message kBoardIsHidden = message("The board is hidden until you go on");

bool isAnyPersonAlive(const Game& game)
{
    return std::ranges::any_of(game.position().snakes(), [&](const Snake& snake) {
        return snake.alive() && game.setup().driverOf(snake.id()) == Driver::Person;
    });
}

} // namespace

PlaySession::PlaySession(GameSetup setup) : m_recorder(std::move(setup)), m_crew(game().setup())
{
    m_waiting = !isOnAutopilot();
}

PlaySession::PlaySession(const Recording& recording)
    : m_recorder(recording)
    , m_crew(recording.setup)
{
}

void PlaySession::host(std::vector<std::string> names)
{
    m_isHosted = true;
    m_names = std::move(names);
    m_keys.host();
}

void PlaySession::setGhost(Recording recording)
{
    if (isSprint(recording.setup.mode)) {
        m_ghostRun = runOf(replayed(recording));
    }
    m_ghost.emplace(std::move(recording));
    if (isRewindable()) {
        m_ghost->prepareToSeek();
    }
    keepGhostLevel();
    // A level's own gear is part of the level, so the race shifts from it as the ghost did.
    if (game().ticks() == 0 && setsItsOwnGear(game().setup())) {
        for (const Press& press : m_ghost->recording().presses) {
            if (press.tick == 0 && !headingOf(press.input)) {
                m_recorder.press(press.input);
            }
        }
    }
}

bool PlaySession::isNewBest() const
{
    const Points rival = m_ghost ? m_ghost->recording().outcome.score : 0;
    return m_best && !game().rules().goal && game().tally().score > std::max(*m_best, rival);
}

bool PlaySession::isDefeat() const
{
    return (game().rules().goal && game().status() != Status::Won)
           || (m_ghost && leadInRace(game(), m_ghost->recording()) <= 0);
}

Phase PlaySession::phase() const
{
    if (game().isOver()) {
        return Phase::Over;
    }
    if (game().isRoundOver()) {
        return Phase::RoundOver;
    }
    if (m_pauses.any()) {
        return Phase::Paused;
    }
    return m_waiting ? Phase::Ready : Phase::Running;
}

std::optional<Session::Duration> PlaySession::stepInterval() const
{
    if (countdown()) {
        return kCountInterval;
    }
    if (phase() != Phase::Running) {
        return std::nullopt;
    }
    if (isOnAutopilot()) {
        return m_autopilotSpeed.scale(game().interval());
    }
    return m_skips
               ? Duration(0)
               : Duration(game().interval()) / (isAnyPersonAlive(game()) ? 1 : kBotsOnlySpeedUp);
}

void PlaySession::step()
{
    if (countdown()) {
        m_waiting = --m_countdown > 0;
        return;
    }
    if (phase() != Phase::Running) {
        return;
    }
    m_crew.steer(m_recorder);
    m_recorder.tick();
    keepGhostLevel();
    refreshHint();
}

Request PlaySession::press(KeyPress press)
{
    using enum GameKeys::Awaiting;
    const auto unlessAsking = waitsToStart() || isLeftToBots() ? GoAhead : Nothing;
    const auto action = m_keys.actionOf(press, isAsking() ? Answer : unlessAsking);
    return action ? perform(*action) : Request::None;
}

Request PlaySession::perform(PlayerAction action)
{
    const bool repeats = action.action <= Action::Left || action.action == Action::Rewind;
    if (!repeats && !action.isFresh()) {
        return Request::None;
    }
    const auto onlyIf = [](bool isAllowed, Request request) {
        return isAllowed ? request : Request::None;
    };
    switch (action.action) {
    case Action::Up:
    case Action::Right:
    case Action::Down:
    case Action::Left: steer(action); break;
    case Action::Faster: changeSpeed(Input::Faster); break;
    case Action::Slower: changeSpeed(Input::Slower); break;
    case Action::Pause: togglePause(); break;
    case Action::Rewind: rewind(); break;
    case Action::Hint: toggleHint(); break;
    case Action::Mute: return Request::ToggleMute;
    case Action::Accept: return accept();
    case Action::Leave: return onlyIf(phase() != Phase::Over || isAsking(), Request::Leave);
    case Action::Watch: return onlyIf(isAsking(), Request::Watch);
    case Action::Restart: return onlyIf(mayRestart(), Request::PlayAgain);
    case Action::SkipBack:
    case Action::SkipOn:
    case Action::ToStart:
    case Action::ToEnd: break;
    }
    return Request::None;
}

/// A sprint is made to be thrown away. In any other game, a stray key must not end it.
bool PlaySession::mayRestart() const
{
    return isSprint(game().setup().mode) || phase() == Phase::Ready || phase() == Phase::Paused
           || isAsking();
}

bool PlaySession::waitsToStart() const
{
    return phase() == Phase::Ready || phase() == Phase::RoundOver;
}

bool PlaySession::isLeftToBots() const
{
    return m_isHosted && phase() == Phase::Running && !isOnAutopilot() && !isAnyPersonAlive(game());
}

Request PlaySession::accept()
{
    if (isAsking()) {
        return leadsToNextLevel() ? Request::NextLevel : Request::PlayAgain;
    }
    if (m_isHosted && phase() == Phase::Paused) {
        resume(PauseReason::Player);
    } else if (waitsToStart()) {
        goOn();
    } else if (isLeftToBots()) {
        m_skips = true;
    }
    return Request::None;
}

void PlaySession::goOn()
{
    const bool isNewRound = game().isRoundOver();
    if (isNewRound) {
        m_recorder.tick();
        m_skips = false;
        noteJump();
    }
    const bool counts = isSprintUnderWay()
                        || (m_isHosted && game().rules().roundsToWin && isAnyPersonAlive(game()));
    m_countdown = counts && m_countdown == 0 ? kCountFrom : m_countdown;
    m_waiting = isNewRound || counts;
}

void PlaySession::steer(PlayerAction turn)
{
    const auto heading = static_cast<Heading>(turn.action);
    const std::optional<SnakeId> id = snakeOf(turn.player);
    const bool isBlind = hidesBoard();
    if (m_isHosted && id && turn.isFresh() && m_pauses.has(PauseReason::Player)) {
        m_pauses.remove(PauseReason::Player);
        m_waiting = true;
    }
    const bool starts = phase() == Phase::Ready && turn.isFresh();
    if (starts && (id || isOnAutopilot())) {
        goOn();
    }
    // The press that starts the game may turn the snake, but must not start a dash.
    if (id && !isBlind && (phase() == Phase::Running || countdown())
        && (!starts || heading != game().snake(*id).course())) {
        m_recorder.press(inputFor(heading), *id);
        refreshHint();
    }
}

void PlaySession::changeSpeed(Input input)
{
    if (isOnAutopilot()) {
        m_autopilotSpeed = input == Input::Faster
                               ? m_autopilotSpeed.faster()
                               : std::max(m_autopilotSpeed.slower(), WatchSpeed());
    } else if (phase() == Phase::Running || phase() == Phase::Ready) {
        m_recorder.press(input);
    }
}

void PlaySession::togglePause()
{
    if (m_pauses.has(PauseReason::Player)) {
        resume(PauseReason::Player);
    } else if (phase() == Phase::Running || phase() == Phase::Ready) {
        pause(PauseReason::Player);
    }
}

void PlaySession::pause(PauseReason reason)
{
    m_pauses.add(reason);
    m_countdown = 0;
}

void PlaySession::resume(PauseReason reason)
{
    if (m_pauses.has(reason)) {
        m_pauses.remove(reason);
        // A player who did not end the pause may not have their hands on the keys.
        m_waiting = !isOnAutopilot();
        if (reason == PauseReason::Player && !game().isRoundOver()) {
            goOn();
        }
    }
}

void PlaySession::rewind()
{
    if (!isRewindable() || game().ticks() == 0) {
        return;
    }
    m_recorder.rewindTo(game().ticks() - 1);
    m_pauses.remove(PauseReason::Player);
    m_waiting = true;
    m_questionShown = false;
    noteJump();
    keepGhostLevel();
    refreshHint();
}

void PlaySession::toggleHint()
{
    m_showsPlan = !m_showsPlan && (isRewindable() || isOnAutopilot());
    refreshHint();
}

void PlaySession::refreshHint()
{
    const bool isWanted = m_showsPlan && !isOnAutopilot() && !game().isOver();
    m_hint = isWanted ? hintFor(game().position()) : std::vector<Cell>();
}

/// The ghost keeps level by game time, since it may have been played in another gear.
void PlaySession::keepGhostLevel()
{
    if (m_ghost) {
        m_ghost->seekTime(game().elapsed());
    }
}

std::vector<PanelRow> PlaySession::panel() const
{
    std::vector<PanelRow> rows = panelOf(game(), m_best, m_record);
    for (PanelRow& row : rows) {
        row.label = row.snake ? nameOf(*row.snake) : row.label;
    }
    if (m_history) {
        addHistory(rows, game(), *m_history, runToBeat());
    }
    if (m_ghost) {
        const Tally& tally = m_ghost->game().tally();
        rows.push_back({PanelRow::Field::Ghost, nameOfGhost(m_ghost->recording()),
                        isSprint(game().setup().mode) || game().rules().goal
                            ? msg::kOutOf(tally.eaten, goalOf(m_ghost->game()))
                            : Text(tally.score)});
    }
    if (isOnAutopilot()) {
        rows.push_back({PanelRow::Field::WatchSpeed, msg::kWatchSpeed, m_autopilotSpeed.label()});
    }
    return rows;
}

std::vector<SplitRow> PlaySession::splits() const
{
    return shownSplitsOf(game(), runToBeat());
}

const SprintRun& PlaySession::runToBeat() const
{
    return m_history && !m_ghost ? m_history->best : m_ghostRun;
}

std::vector<KeyHint> PlaySession::keyHints() const
{
    const GameSetup& setup = game().setup();
    if (phase() == Phase::Over) {
        return closingKeyHints(keys(), setup);
    }
    std::vector<KeyHint> hints = playKeyHints(keys(), setup);
    for (int snake = 0; setup.people() > 1 && snake < setup.people(); ++snake) {
        const auto id = static_cast<SnakeId>(snake);
        hints[std::to_underlying(id)] = {steeringKeys(keys(), m_keys.playerOf(id)), nameOf(id)};
    }
    return hints;
}

std::optional<Banner> PlaySession::banner() const
{
    switch (phase()) {
    case Phase::Running: break;
    case Phase::Ready: return waitingBanner();
    case Phase::Paused:
        return Banner{.title = msg::kPaused,
                      .detail = hidesBoard() ? kBoardIsHidden : Text(),
                      .prompt = m_pauses.has(PauseReason::Player)
                                    ? msg::kPressToResume(firstKeyOf(keys(), Action::Pause),
                                                          firstKeyOf(keys(), Action::Restart))
                                    : Text()};
    case Phase::RoundOver: return roundBanner(*this);
    case Phase::Over: return closingBanner();
    }
    return isLeftToBots()
               ? std::optional(Banner{.title = msg::kYouAreOut,
                                      .prompt = message("Space skips to the end of the round")})
               : std::nullopt;
}

Banner PlaySession::waitingBanner() const
{
    Banner banner = readyBanner(game());
    const bool hasMoved = game().rules().roundsToWin ? game().timeLeft() != game().rules().timeLimit
                                                     : game().ticks() > 0;
    if (hasMoved) {
        banner = {.title = msg::kPaused,
                  .detail = hidesBoard() ? kBoardIsHidden : Text(),
                  .prompt = isAnyPersonAlive(game()) ? msg::kPressToGoOn
                                                     : message("Press Space to resume")};
    }
    if (m_ghost && !hasMoved) {
        addRival(banner, m_ghost->recording());
    }
    if (const std::optional<int> count = countdown()) {
        banner.prompt = message("Starting in %1")(*count);
    }
    return banner;
}

Banner PlaySession::closingBanner() const
{
    Banner banner = endBanner(*this);
    // A race that was not won is compared with its ghost alone.
    if (!m_ghost || !isDefeat()) {
        if (m_best && !game().rules().goal) { // A level is about its stars.
            addBest(banner, game(), *m_best);
        }
        addRecord(banner, game(), m_record);
        if (m_history) {
            addHistory(banner, game(), *m_history);
        }
    }
    if (m_ghost) {
        addRace(banner, game(), m_ghost->recording());
    }
    if (isRewindable()) {
        banner.detail =
            msg::kPair(banner.detail, msg::kHoldToRewind(firstKeyOf(keys(), Action::Rewind)));
    }
    banner.prompt = leadsToNextLevel() ? msg::kNextLevel : msg::kPlayAgain;
    return banner;
}

std::optional<int> PlaySession::countdown() const
{
    return phase() == Phase::Ready && m_countdown > 0 ? std::optional(m_countdown) : std::nullopt;
}

bool PlaySession::hidesBoard() const
{
    return isSprintUnderWay() && phase() != Phase::Running && !countdown();
}

Text PlaySession::nameOf(SnakeId id) const
{
    constexpr std::size_t kLongest = 12;
    const auto player = static_cast<std::size_t>(m_keys.playerOf(id));
    const bool isNamed = game().setup().driverOf(id) == Driver::Person && player < m_names.size()
                         && !trimmed(m_names[player]).empty();
    return isNamed ? Text(safeLine(trimmed(m_names[player]), kLongest)) : Session::nameOf(id);
}

const Game* PlaySession::ghost() const
{
    return m_ghost ? &m_ghost->game() : nullptr;
}

std::span<const Cell> PlaySession::plan() const
{
    return m_showsPlan && isOnAutopilot() ? m_crew.planOf(kFirstSnake) : m_hint;
}

bool PlaySession::isOnAutopilot() const
{
    return game().setup().driverOf(kFirstSnake) != Driver::Person;
}

bool PlaySession::isRewindable() const
{
    return presetOf(game().setup().mode).rewindable && !isOnAutopilot();
}

bool PlaySession::isSprintUnderWay() const
{
    return isSprint(game().setup().mode) && !isOnAutopilot() && game().ticks() > 0
           && !game().isOver();
}

bool PlaySession::leadsToNextLevel() const
{
    return m_hasNextLevel && (game().status() == Status::Won || !game().rules().goal);
}

} // namespace snake
