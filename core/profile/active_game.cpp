#include "core/profile/active_game.h"

#include "core/model/replayer.h"
#include "core/profile/autosave.h"
#include "core/profile/scores/sprint_history.h"
#include "core/session/level.h"
#include "core/text/dates.h"
#include "core/text/messages/storage.h"

#include <utility>

namespace snake {

namespace words = msg::storage;

namespace {

std::optional<PackEnd> packEndOf(const GameSetup& setup, const Profile& profile)
{
    const std::optional<LevelRef> level = levelOf(setup);
    if (!level) {
        return std::nullopt;
    }
    Result<LevelList> pack = profile.packs().openById(level->pack);
    if (!pack || pack->numberOf(setup.map, level->number) != pack->size() || !pack->whole()) {
        return std::nullopt;
    }
    const LevelRecords records = profile.progress().levels();
    const auto levels = std::ranges::count_if(pack->entries(), &MapSummary::isLevel);
    return PackEnd{.name = pack->name(),
                   .starsElsewhere = records.starsIn(*pack) - records.of(setup.map).stars,
                   .mostStars = kMostStars * static_cast<int>(levels)};
}

/// A recording does not hold the solution of its level, but the level's pack does.
std::optional<Recording> proofInPack(const GameSetup& setup, const PackLibrary& packs)
{
    const std::optional<LevelRef> level = levelOf(setup);
    if (!level) {
        return std::nullopt;
    }
    Result<LevelList> pack = packs.openById(level->pack);
    const auto number = pack ? pack->numberOf(setup.map, level->number) : std::nullopt;
    if (!number || pack->level(*number).key != levelKeyOf(setup.map)) {
        return std::nullopt;
    }
    PreparedGame game{.setup = setup, .solution = pack->map(*number).value_or(Map()).info.solution};
    checkSolution(game);
    return game.proof;
}

} // namespace

std::expected<std::unique_ptr<ActiveGame>, Refusal> ActiveGame::start(Profile& profile,
                                                                      const GameChoice& choice)
{
    auto prepared = prepareGame(choice, profile.maps(), profile.settings().choiceFor(Way::Play));
    if (!prepared) {
        return std::unexpected(prepared.error());
    }
    checkSolution(*prepared);
    return std::make_unique<ActiveGame>(profile, std::move(*prepared));
}

Result<std::unique_ptr<ActiveGame>> ActiveGame::load(Profile& profile, const KeptGame& kept)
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
    : PlaySession(std::move(prepared.setup))
    , m_profile(profile)
    , m_warnings(std::move(prepared.warnings))
    , m_proof(std::move(prepared.proof))
    , m_nextLevel(std::move(prepared.next))
    , m_autosave(std::make_unique<Autosave>(profile.m_kept, prepared.ghost))
{
    setTargets(std::move(prepared.ghost));
}

ActiveGame::ActiveGame(Profile& profile, KeptGames::Opened opened)
    : PlaySession(opened.game)
    , m_profile(profile)
    , m_autosave(
          std::make_unique<Autosave>(profile.m_kept, std::move(opened.slot), game(), opened.ghost))
    , m_isContinued(true)
{
    setTargets(std::move(opened.ghost));
}

ActiveGame::~ActiveGame()
{
    leave();
}

void ActiveGame::setTargets(std::optional<Recording> rival)
{
    const GameSetup& setup = game().setup();
    if (isRanked(setup)) {
        if (const Result<> fair = checkFairSetup(setup, m_profile.maps()); !fair) {
            m_warnings.push_back(message(
                "This game earns no high score, stars or streak, because %1.")(fair.error()));
        } else if (isSprint(setup.mode)) {
            setHistory(historyOf(m_profile, game(), rival));
            m_isUncounted = game().ticks() == 0;
        } else if (!rival || !isOnKnownFood(setup)) {
            // A day's best outlives its row.
            const auto day = dayOf(setup);
            const auto ofDay = day ? m_profile.progress().dailyBest(*day) : std::nullopt;
            setBest(std::max({m_profile.scores().best(tableOf(setup)),
                              ofDay ? ofDay->outcome.score : 0, rival ? rival->outcome.score : 0}));
        }
    }
    if (!m_proof && (rival || m_isContinued)) {
        m_proof = proofInPack(setup, m_profile.packs());
    }
    if (rival) {
        setGhost(std::move(*rival));
    }
    if (presetOf(setup.mode).mapOrigin == MapOrigin::Level) {
        setRecord(m_profile.progress().levels().of(setup.map));
    }
    if (const auto day = dayOf(setup)) {
        setMedal(m_profile.progress().dailyMedal(*day));
    }
    if (!m_nextLevel) {
        m_nextLevel = levelAfter(setup, m_profile.packs());
    }
    if (m_nextLevel) {
        offerNextLevel();
    } else {
        setPackEnd(packEndOf(setup, m_profile));
    }
}

bool ActiveGame::wasPlayed() const
{
    return game().ticks() > 0 && game().setup().controllerOf(kFirstSnake) == ControllerKind::Person;
}

/// Not an attempt of a few seconds, unless it has something in it that its player might miss.
bool ActiveGame::isWorthKeeping() const
{
    constexpr std::chrono::seconds kFewSeconds{5};
    constexpr int kFewTurns = 10; // A puzzle may be thought out in pauses, which take no game time.
    constexpr Tick kFewSteps = 5;
    if (!wasPlayed() || m_isTrial) {
        return false;
    }
    if (game().rules().pace == Pace::Steps && game().ticks() >= kFewSteps) {
        return true;
    }
    if (m_isContinued || game().elapsed() >= kFewSeconds || game().isRoundOver()
        || game().round() > 1) {
        return true;
    }
    const auto isPerson = [this](SnakeId id) {
        return game().setup().controllerOf(id) == ControllerKind::Person;
    };
    const auto hasEarned = [&](SnakeId id) { return isPerson(id) && game().tally(id).score > 0; };
    const bool canEarn = !isSprint(game().setup().mode); // A sprint earns nothing before its goal.
    return (canEarn && std::ranges::any_of(game().position().snakes(), hasEarned, &Snake::id))
           || std::ranges::count_if(recording().presses, isPerson, &Press::snake) >= kFewTurns;
}

/// Only once the snake has stopped, since waiting for the disk would make it stumble.
void ActiveGame::noteAttempt()
{
    if (wasPlayed() && std::exchange(m_isUncounted, false)) {
        m_profile.m_notices.check(m_profile.scores().countAttempt(tableOf(game().setup())));
    }
}

std::optional<Gear> ActiveGame::chosenGear() const
{
    const GameSetup& setup = game().setup();
    if (setup.rules.pace != Pace::Gears || setsItsOwnGear(setup)
        || setup.controllerOf(kFirstSnake) != ControllerKind::Person) {
        return std::nullopt;
    }
    Replayer opening(recording());
    opening.pressDueKeys();
    const Gear gear = opening.game().gear();
    return gear != setup.rules.gear ? std::optional(gear) : std::nullopt;
}

void ActiveGame::rememberGear()
{
    if (const std::optional<Gear> gear = chosenGear(); gear && !m_isContinued) {
        GameChoice choice = m_profile.settings().choiceFor(wayOf(game().setup().mode));
        choice.gear = gear;
        m_profile.rememberChoice(choice);
    }
}

void ActiveGame::reportAutosaveFailure()
{
    if (auto notice = m_autosave->takeFailure()) {
        m_profile.m_notices.add(std::move(*notice));
    }
}

void ActiveGame::changed()
{
    saveIfDue();
    if (m_listener) {
        m_listener();
    }
}

void ActiveGame::saveIfDue()
{
    m_profile.retrySettings();
    if (!m_autosave || m_finished || !wasPlayed()) {
        return;
    }
    reportAutosaveFailure();
    if (!game().isOver()) {
        if (m_autosave->isDue(game(), phase() == Phase::Running) && isWorthKeeping()) {
            m_autosave->saveSoon(signedRecording());
        }
    } else if (!presetOf(game().setup().mode)
                    .rewindable) {  // Practice is over only once it is left.
        m_profile.reloadSettings(); // The name may have been changed in the other edition.
        saveResult();
    }
}

bool ActiveGame::leave()
{
    if (!m_autosave) {
        return false;
    }
    noteAttempt();
    rememberGear();
    const bool isOver = game().isOver();
    bool isKept = false;
    if (!(isOver ? wasPlayed() : isWorthKeeping())) {
        m_profile.m_notices.check(m_autosave->discard()); // It may have been rewound to its start.
    } else if (!isOver) {
        if (const Result<> saved = m_autosave->saveNow(signedRecording())) {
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

Recording ActiveGame::signedRecording() const
{
    if (m_finished) {
        return *m_finished;
    }
    Recording named = recording();
    named.player = m_profile.settings().playerName;
    named.date = currentTime();
    return named;
}

void ActiveGame::saveResult()
{
    noteAttempt();
    m_finished = signedRecording();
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

void ActiveGame::setName(std::string_view name)
{
    m_profile.changeSettings([name](Settings& settings) { settings.playerName = name; });
    if (m_placing && m_finished->player != m_profile.settings().playerName) {
        m_finished->player = m_profile.settings().playerName;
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
    const auto day = dayOf(game().setup());
    return day && game().isOver() ? m_profile.progress().dailyShareLine(*day) : std::nullopt;
}

Result<std::unique_ptr<ActiveGame>> ActiveGame::next(Request request)
{
    const GameSetup& setup = game().setup();
    const std::optional<Gear> gear = chosenGear();
    if (gear && m_nextLevel) {
        m_nextLevel->gear = gear;
    }
    PreparedGame prepared{.setup = rematchOf(setup), .proof = m_proof, .next = m_nextLevel};
    prepared.setup.rules.gear = gear.value_or(setup.rules.gear);
    if (const Recording* rival = targets().ghost) {
        prepared.ghost = *rival;
    }
    if (m_nextLevel && request == Request::NextLevel) {
        auto following =
            prepareGame(*m_nextLevel, m_profile.maps(), m_profile.settings().choiceFor(Way::Play));
        if (!following) {
            return failure(following.error().reason);
        }
        prepared = std::move(*following);
        checkSolution(prepared);
    }
    abandon();
    leave();
    auto successor = std::make_unique<ActiveGame>(m_profile, std::move(prepared));
    successor->m_isTrial = m_isTrial;
    return successor;
}

} // namespace snake
