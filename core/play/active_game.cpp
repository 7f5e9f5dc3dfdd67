#include "core/play/active_game.h"

#include "core/play/autosave.h"
#include "core/play/sprint_history.h"
#include "core/storage/attempts.h"
#include "core/text/dates.h"
#include "core/text/messages/storage.h"

namespace snake {

namespace words = msg::storage;

std::expected<std::unique_ptr<ActiveGame>, Refusal> ActiveGame::start(Profile& profile,
                                                                      const GameChoice& choice)
{
    auto prepared = prepareGame(choice, profile.maps(), profile.settings().choice);
    if (!prepared) {
        return std::unexpected(prepared.error());
    }
    checkSolution(*prepared);
    return std::make_unique<ActiveGame>(profile, std::move(*prepared));
}

Result<std::unique_ptr<ActiveGame>> ActiveGame::resume(Profile& profile, const KeptGame& kept)
{
    auto opened = profile.m_kept.open(kept.file);
    if (!opened) {
        return failure(opened.error());
    }
    if (opened->game.outcome.status != Status::Running) {
        return failure(words::kNoLongerKept);
    }
    return std::make_unique<ActiveGame>(profile, std::move(*opened));
}

ActiveGame::ActiveGame(Profile& profile, PreparedGame prepared)
    : m_profile(profile)
    , m_session(std::move(prepared.setup))
    , m_ghost(std::move(prepared.ghost))
    , m_warnings(std::move(prepared.warnings))
    , m_proof(std::move(prepared.proof))
    , m_nextLevel(std::move(prepared.next))
    , m_autosave(std::make_unique<Autosave>(profile.m_kept, m_ghost))
{
    setUpSession();
}

ActiveGame::ActiveGame(Profile& profile, KeptGames::Opened opened)
    : m_profile(profile)
    , m_session(opened.game)
    , m_ghost(std::move(opened.ghost))
    , m_autosave(std::make_unique<Autosave>(profile.m_kept, std::move(opened.slot),
                                            m_session.game(), m_ghost))
    , m_isContinued(true)
{
    setUpSession();
}

ActiveGame::~ActiveGame()
{
    leave();
}

void ActiveGame::setUpSession()
{
    const GameSetup& setup = m_session.game().setup();
    m_session.setKeymap(m_profile.settings().keymap);
    if (isRanked(setup)) {
        if (const Result<> fair = checkFairSetup(setup, m_profile.maps()); !fair) {
            m_warnings.push_back(message(
                "This game earns no high score, stars or streak, because %1.")(fair.error()));
        } else if (isSprint(setup.mode)) {
            m_session.setHistory(historyOf(m_profile, m_session.game()));
            m_isUncounted = m_session.game().ticks() == 0;
        } else {
            m_session.setBest(m_profile.scores().best(tableOf(setup)));
        }
    }
    if (m_ghost) {
        m_session.setGhost(*m_ghost);
    }
    if (presetOf(setup.mode).mapOrigin == MapOrigin::Level) {
        m_session.setRecord(m_profile.progress().levels().of(setup.map));
    }
    if (!m_nextLevel) {
        m_nextLevel = levelAfter(setup, m_profile.packs());
    }
    if (m_nextLevel) {
        m_session.offerNextLevel();
    }
}

bool ActiveGame::wasPlayed() const
{
    const Game& game = m_session.game();
    return game.ticks() > 0 && game.setup().driverOf(kFirstSnake) == Driver::Person;
}

/// Not an attempt of a few seconds, unless it has something in it that its player might miss.
bool ActiveGame::isWorthKeeping() const
{
    constexpr std::chrono::seconds kFewSeconds{5};
    constexpr int kFewTurns = 10; // A puzzle may be thought out in pauses, which take no game time.
    const Game& game = m_session.game();
    if (!wasPlayed()) {
        return false;
    }
    if (m_isContinued || game.elapsed() >= kFewSeconds) {
        return true;
    }
    const auto isPerson = [&game](SnakeId id) {
        return game.setup().driverOf(id) == Driver::Person;
    };
    const auto hasEarned = [&](SnakeId id) {
        return isPerson(id) && (game.tally(id).score > 0 || game.tally(id).roundsWon > 0);
    };
    const bool canEarn = !isSprint(game.setup().mode); // A sprint earns nothing before its goal.
    return (canEarn && std::ranges::any_of(game.position().snakes(), hasEarned, &Snake::id))
           || std::ranges::count_if(m_session.recording().presses, isPerson, &Press::snake)
                  >= kFewTurns;
}

/// Only once the snake has stopped, since waiting for the disk would make it stumble.
void ActiveGame::noteAttempt()
{
    if (wasPlayed() && std::exchange(m_isUncounted, false)) {
        m_profile.m_notices.check(
            countAttempt(m_profile.folder(), tableOf(m_session.game().setup())));
    }
}

void ActiveGame::reportAutosaveFailure()
{
    if (auto notice = m_autosave->takeFailure()) {
        m_profile.m_notices.add(std::move(*notice));
    }
}

void ActiveGame::update()
{
    m_profile.retrySettings();
    if (!m_autosave || m_finished || !wasPlayed()) {
        return;
    }
    reportAutosaveFailure();
    const Game& game = m_session.game();
    if (!game.isOver()) {
        if (m_autosave->isDue(game, m_session.phase() == Phase::Running) && isWorthKeeping()) {
            m_autosave->saveSoon(recording());
        }
    } else if (!presetOf(game.setup().mode).rewindable) { // Practice is over only once it is left.
        saveResult();
    }
}

bool ActiveGame::leave()
{
    if (!m_autosave) {
        return false;
    }
    noteAttempt();
    const bool isOver = m_session.game().isOver();
    bool isKept = false;
    if (!(isOver ? wasPlayed() : isWorthKeeping())) {
        m_profile.m_notices.check(m_autosave->discard()); // It may have been rewound to its start.
    } else if (!isOver) {
        if (const Result<> saved = m_autosave->saveNow(recording())) {
            isKept = true;
            reportAutosaveFailure();
        } else {
            m_profile.m_notices.add(message(
                "The game was not saved, so it cannot be continued later. %1")(saved.error()));
        }
    } else if (!m_finished || m_saveError) {
        saveResult();
    }
    m_autosave.reset();
    if (wasPlayed() && !m_saveError) { // After a failure it would only fail again, and say so.
        m_profile.tidyKeptGames();
    }
    return isKept;
}

Recording ActiveGame::recording() const
{
    if (m_finished) {
        return *m_finished;
    }
    Recording game = m_session.recording();
    game.player = suggestedName();
    game.date = currentTime();
    return game;
}

void ActiveGame::saveResult()
{
    noteAttempt();
    m_finished = recording();
    const Result<> saved = m_placing ? renameRow() : enterResult();
    m_saveError = saved ? std::nullopt : std::optional(saved.error());
    if (m_saveError) {
        m_profile.m_notices.add(*m_saveError);
    }
}

Result<> ActiveGame::enterResult()
{
    // An attempt that failed may have got as far as making the row.
    const auto placing =
        m_profile.saveResult(*m_finished, m_saveError ? Arrival::Repeated : Arrival::JustPlayed);
    if (!placing) {
        // Among the kept games, Profile::tidyKeptGames() enters it some other day. If it cannot be
        // put there either, the player has still been told that it was not saved.
        std::ignore = m_autosave->saveNow(*m_finished);
        return failure(words::kResultNotSaved(placing.error()));
    }
    m_placing = *placing;
    m_profile.m_notices.check(m_autosave->discard());
    return {};
}

Result<> ActiveGame::renameRow()
{
    const Result<Placing> renamed = m_profile.scores().rename(m_placing->file, m_finished->player);
    if (!renamed) {
        return failure(message("The name was not saved. %1")(renamed.error()));
    }
    m_placing = *renamed;
    return {};
}

bool ActiveGame::asksForName() const
{
    return m_placing && m_placing->rank <= kTopRanks && !m_named;
}

const std::string& ActiveGame::suggestedName() const
{
    return m_profile.settings().playerName;
}

void ActiveGame::setName(std::string_view name)
{
    m_named = true;
    m_profile.changeSettings([name](Settings& settings) { settings.playerName = name; });
    if (m_placing && m_finished->player != suggestedName()) {
        m_finished->player = suggestedName();
        saveResult();
    }
}

bool ActiveGame::retrySave()
{
    if (m_saveError && m_autosave) {
        saveResult();
    }
    return !m_saveError;
}

std::optional<Text> ActiveGame::shareLine() const
{
    const Game& game = m_session.game();
    if (presetOf(game.setup().mode).mapOrigin != MapOrigin::Date || !game.isOver()) {
        return std::nullopt;
    }
    return parseIsoDate(game.setup().challenge).and_then([this](std::chrono::sys_days date) {
        return m_profile.progress().dailyShareLine(date);
    });
}

Result<std::unique_ptr<ActiveGame>> ActiveGame::next(Request request)
{
    const GameSetup& setup = m_session.game().setup();
    PreparedGame prepared{
        .setup = rematchOf(setup), .ghost = m_ghost, .proof = m_proof, .next = m_nextLevel};
    if (m_nextLevel && request == Request::NextLevel) {
        auto following = prepareGame(*m_nextLevel, m_profile.maps(), m_profile.settings().choice);
        if (!following) {
            return failure(following.error().reason);
        }
        prepared = std::move(*following);
        checkSolution(prepared);
        m_profile.changeSettings(
            [&](Settings& settings) { settings.choice.level = m_nextLevel->level; });
    }
    m_session.abandon();
    leave();
    return std::make_unique<ActiveGame>(m_profile, std::move(prepared));
}

} // namespace snake
