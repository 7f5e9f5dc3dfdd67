#include "core/play/active_game.h"

#include "core/play/autosave.h"
#include "core/text/dates.h"
#include "core/text/messages/storage.h"

namespace snake {

namespace words = msg::storage;

std::expected<std::unique_ptr<ActiveGame>, Refusal> ActiveGame::start(Profile& profile,
                                                                      const GameChoice& choice)
{
    auto prepared = prepareGame(choice, profile.maps());
    if (!prepared) {
        return std::unexpected(prepared.error());
    }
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
    , m_autosave(std::make_unique<Autosave>(profile.m_kept, m_ghost))
{
    setUpSession();
}

ActiveGame::ActiveGame(Profile& profile, KeptGames::Opened opened)
    : m_profile(profile)
    , m_session(opened.game)
    , m_ghost(std::move(opened.ghost))
    , m_autosave(
          std::make_unique<Autosave>(profile.m_kept, std::move(opened.slot), m_session.game()))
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
        m_session.setBest(m_profile.scores().best(tableOf(setup)));
    }
    if (m_ghost) {
        m_session.setGhost(*m_ghost);
    }
    if (levelAfter(setup)) {
        m_session.offerNextLevel();
    }
}

bool ActiveGame::isWorthSaving() const
{
    const Game& game = m_session.game();
    return game.ticks() > 0 && game.setup().driverOf(kFirstSnake) == Driver::Person;
}

void ActiveGame::update()
{
    if (!m_autosave || m_finished || !isWorthSaving()) {
        return;
    }
    if (const auto reason = m_autosave->takeFailure()) {
        m_profile.m_notices.add(words::kAutosaveFailed(*reason));
    }
    const Game& game = m_session.game();
    if (!game.isOver()) {
        if (m_autosave->isDue(game, m_session.phase() == Phase::Running)) {
            m_autosave->saveSoon(recording());
        }
    } else if (!presetOf(game.setup().mode).rewindable) { // Practice is over only once it is left.
        file();
    }
}

bool ActiveGame::leave()
{
    if (!m_autosave) {
        return false;
    }
    bool isKept = false;
    if (!isWorthSaving()) {
        std::ignore = m_autosave->discard(); // It may have been rewound to its start.
    } else if (!m_session.game().isOver()) {
        const Result<> saved = m_autosave->saveNow(recording());
        isKept = saved.has_value();
        if (!isKept) {
            m_profile.m_notices.add(words::kGameNotKept(saved.error()));
        }
    } else if (!m_finished || m_saveError) {
        file();
    }
    m_autosave.reset();
    if (isKept) {
        std::ignore = m_profile.keptGames(); // Files the one that this pushes out.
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

void ActiveGame::file()
{
    m_finished = recording();
    const Result<> saved = m_placing ? renameRow() : enter();
    m_saveError = saved ? std::nullopt : std::optional(saved.error());
    if (m_saveError) {
        m_profile.m_notices.add(*m_saveError);
    }
}

Result<> ActiveGame::enter()
{
    const auto filed = m_profile.file(*m_finished);
    if (!filed) {
        // If it can be put among the kept games, Profile::keptGames() files it some other day.
        std::ignore = m_autosave->saveNow(*m_finished);
        return failure(words::kResultNotSaved(filed.error()));
    }
    m_placing = *filed;
    std::ignore = m_autosave->discard(); // At worst, the game is offered under Continue again.
    return {};
}

Result<> ActiveGame::renameRow()
{
    const Result<Placing> renamed = m_profile.scores().rename(m_placing->file, m_finished->player);
    if (!renamed) {
        return failure(words::kNameNotSaved(renamed.error()));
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
        file();
    }
}

bool ActiveGame::retrySave()
{
    if (m_saveError && m_autosave) {
        file();
    }
    return !m_saveError;
}

std::optional<Text> ActiveGame::shareLine() const
{
    const Game& game = m_session.game();
    if (game.setup().mode != Mode::Daily || !game.isOver()) {
        return std::nullopt;
    }
    return parseIsoDate(game.setup().challenge).and_then([this](std::chrono::sys_days date) {
        return m_profile.progress().dailyShareLine(date);
    });
}

Result<std::unique_ptr<ActiveGame>> ActiveGame::next(Request request)
{
    const GameSetup& setup = m_session.game().setup();
    PreparedGame prepared{.setup = rematchOf(setup), .ghost = m_ghost};
    if (const auto level = levelAfter(setup); level && request == Request::NextLevel) {
        auto following = prepareGame(*level, m_profile.maps());
        if (!following) {
            return failure(following.error().reason);
        }
        prepared = std::move(*following);
        m_profile.changeSettings([&](Settings& settings) { settings.choice.level = level->level; });
    }
    m_session.abandon();
    leave();
    return std::make_unique<ActiveGame>(m_profile, std::move(prepared));
}

} // namespace snake
