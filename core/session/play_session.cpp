#include "core/session/play_session.h"

#include "core/ai/search/greedy_bot.h"
#include "core/session/game_choice.h"

#include <algorithm>

namespace snake {
namespace {

/// Once every person is out, the bots finish the round this much faster.
constexpr int kBotsOnlySpeedUp = 4;
constexpr int kCountFrom = 3;
constexpr Milliseconds kCountInterval{600};

} // namespace

PlaySession::PlaySession(GameSetup setup) : m_recorder(std::move(setup)), m_bots(game().setup())
{
    m_waiting = !isOnAutopilot();
}

PlaySession::PlaySession(const Recording& recording)
    : m_recorder(recording)
    , m_bots(recording.setup)
{
}

void PlaySession::setGhost(Recording recording)
{
    if (isSprint(recording.setup.mode)) {
        m_targets.ghostRun = runOf(replayed(recording));
    }
    m_targets.ghost = &m_ghost.emplace(std::move(recording)).recording();
    if (isRewindable() || stepper() != nullptr) {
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

Phase PlaySession::phase() const
{
    if (game().isOver()) {
        return Phase::Over;
    }
    if (game().isRoundOver()) {
        return Phase::RoundOver;
    }
    if (stepper() != nullptr) {
        return Phase::Running;
    }
    if (isPaused()) {
        return Phase::Paused;
    }
    return m_waiting ? Phase::Ready : Phase::Running;
}

std::optional<Session::Duration> PlaySession::stepInterval() const
{
    if (stepper() != nullptr) {
        return m_stepper.isSearching() ? std::optional(Stepper::kPollInterval) : std::nullopt;
    }
    if (countdown()) {
        return kCountInterval;
    }
    if (phase() != Phase::Running) {
        return std::nullopt;
    }
    if (isOnAutopilot()) {
        return m_autopilotSpeed.scale(watchedInterval(game()));
    }
    return m_skips
               ? Duration(0)
               : Duration(game().interval()) / (isAnyPersonAlive(game()) ? 1 : kBotsOnlySpeedUp);
}

void PlaySession::step()
{
    if (stepper() != nullptr) {
        m_stepper.poll();
    } else if (game().isStuck()) {
        abandon(); // The autopilot never goes back.
    } else if (countdown()) {
        m_waiting = --m_countdown > 0;
    } else if (phase() == Phase::Running) {
        m_bots.steer(m_recorder);
        m_recorder.tick();
        keepGhostLevel();
        refreshHint();
    }
    changed();
}

InputContext PlaySession::inputContext() const
{
    if (isAsking()) {
        return InputContext::Asking;
    }
    return waitsToStart() || isLeftToBots() ? InputContext::Waiting : InputContext::Playing;
}

Request PlaySession::perform(PlayerAction action)
{
    const Request request = act(action);
    changed();
    return request;
}

Request PlaySession::act(PlayerAction action)
{
    const bool repeats = action.action <= Action::Left || action.action == Action::Rewind;
    if (!repeats && !action.isFresh()) {
        return Request::None;
    }
    if (stepper() != nullptr && !game().isOver()) {
        return actInSteps(action);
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

Request PlaySession::actInSteps(PlayerAction action)
{
    bool hasGoneBack = false;
    switch (action.action) {
    case Action::Up:
    case Action::Right:
    case Action::Down:
    case Action::Left:
        if (action.snake) {
            m_stepper.move(static_cast<Heading>(action.action), action.kind);
        }
        break;
    case Action::Rewind: hasGoneBack = m_stepper.undo(action.kind); break;
    case Action::Restart: hasGoneBack = m_stepper.restart(); break;
    case Action::Hint: m_stepper.askForHint(); break;
    case Action::Mute: return Request::ToggleMute;
    case Action::Leave: return Request::Leave;
    default: break;
    }
    if (hasGoneBack) {
        noteJump();
    }
    keepGhostLevel();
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
    return phase() == Phase::Running && !isOnAutopilot() && !isAnyPersonAlive(game());
}

Request PlaySession::accept()
{
    if (isAsking()) {
        return leadsToNextLevel() ? Request::NextLevel : Request::PlayAgain;
    }
    if (phase() == Phase::Paused) {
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
    const bool counts =
        isSprintUnderWay() || (game().rules().roundsToWin && isAnyPersonAlive(game()));
    m_countdown = counts && m_countdown == 0 ? kCountFrom : m_countdown;
    m_waiting = isNewRound || counts;
}

void PlaySession::steer(PlayerAction turn)
{
    const auto heading = static_cast<Heading>(turn.action);
    const std::optional<SnakeId> id = isOnAutopilot() ? std::nullopt : turn.snake;
    const bool isBlind = hidesBoard();
    if (id && turn.isFresh() && isPausedBy(PauseReason::Player)) {
        setPaused(PauseReason::Player, false);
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
    if (isPausedBy(PauseReason::Player)) {
        resume(PauseReason::Player);
    } else if (phase() == Phase::Running || phase() == Phase::Ready) {
        pause(PauseReason::Player);
    }
}

void PlaySession::pause(PauseReason reason)
{
    setPaused(reason, true);
    m_countdown = 0;
    changed();
}

void PlaySession::resume(PauseReason reason)
{
    if (isPausedBy(reason)) {
        setPaused(reason, false);
        // A player who did not end the pause may not have their hands on the keys.
        m_waiting = !isOnAutopilot();
        if (reason == PauseReason::Player && !game().isRoundOver()) {
            goOn();
        }
        changed();
    }
}

void PlaySession::rewind()
{
    if (!isRewindable() || game().ticks() == 0) {
        return;
    }
    m_recorder.rewindTo(game().ticks() - 1);
    setPaused(PauseReason::Player, false);
    m_waiting = true;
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

/// The ghost keeps level by game time, since it may have been played in another gear. In a puzzle
/// in steps it goes move for move.
void PlaySession::keepGhostLevel()
{
    if (m_ghost && game().rules().pace == Pace::Steps) {
        m_ghost->seek(game().ticks());
    } else if (m_ghost) {
        m_ghost->seekTime(game().elapsed());
    }
}

std::optional<int> PlaySession::countdown() const
{
    return phase() == Phase::Ready && m_countdown > 0 ? std::optional(m_countdown) : std::nullopt;
}

bool PlaySession::hidesBoard() const
{
    return isSprintUnderWay() && phase() != Phase::Running && !countdown();
}

std::optional<WatchSpeed> PlaySession::watchSpeed() const
{
    return isOnAutopilot() ? std::optional(m_autopilotSpeed) : std::nullopt;
}

const Game* PlaySession::ghost() const
{
    return m_ghost ? &m_ghost->game() : nullptr;
}

std::span<const Cell> PlaySession::plan() const
{
    return m_showsPlan && isOnAutopilot() ? m_bots.planOf(kFirstSnake) : m_hint;
}

const Stepper* PlaySession::stepper() const
{
    return game().rules().pace == Pace::Steps && !isOnAutopilot() ? &m_stepper : nullptr;
}

bool PlaySession::isOnAutopilot() const
{
    return game().setup().controllerOf(kFirstSnake) != ControllerKind::Person;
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
