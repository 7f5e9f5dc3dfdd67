#include "core/screens/pages/play_page.h"

#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

#include <utility>

namespace snake::screens {
namespace {

/// `wanted`, unless the player has bound it or another button has it; then a free function key.
Key freeKey(Key wanted, const Keymap& keymap, std::span<const Button> others)
{
    for (const Key key : {wanted, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9}) {
        if (keymap.bindingFor(key) == nullptr
            && std::ranges::count(others, key, &Button::key) == 0) {
            return key;
        }
    }
    return Key::F12;
}

/// The snake that the stars of this game have just earned.
std::optional<Skin> skinEarnedBy(const Session& session, const Progress& progress)
{
    const Game& game = session.game();
    const std::optional<LevelRef> level = levelOf(game.setup());
    if (!level || !level->isInCampaign() || game.status() != Status::Won) {
        return std::nullopt;
    }
    const int stars = progress.campaignStars();
    const int gained =
        progress.levels().of(game.setup().map).stars - session.targets().record.stars;
    for (const Skin skin : kEnumerators<Skin>) {
        if (stars - gained < kSkins[skin].stars && kSkins[skin].stars <= stars) {
            return skin;
        }
    }
    return std::nullopt;
}

/// Of a daily challenge it is the day's best, with its medal and the streak.
void copyResultOf(const ActiveGame& game, Navigator& navigator)
{
    const auto day = dayOf(game.game().setup());
    if (const auto best = day ? navigator.profile().progress().dailyBest(*day) : std::nullopt) {
        copyStoredGame(navigator, *best, game.shareLine().value_or(Text()));
    } else {
        copyForChat(outletOf(navigator.frontEnd()), game.signedRecording());
    }
}

} // namespace

PlayPage::PlayPage(Navigator& navigator, std::unique_ptr<ActiveGame> game)
    : Page(Place::Game)
    , m_navigator(navigator)
{
    open(std::move(game));
}

void PlayPage::open(std::unique_ptr<ActiveGame> game)
{
    m_previous = std::exchange(m_game, std::move(game));
    m_game->setListener([this] { followPhase(); });
    m_phase = m_game->phase();
    m_result = {};
    m_isFirstToRank = false;
}

PlayerSlots PlayPage::playerSlots() const
{
    const bool isMatch = presetOf(m_game->game().setup().mode).seating == Seating::Match;
    return isMatch ? m_navigator.playerSlots() : PlayerSlots();
}

GameKeys PlayPage::keys() const
{
    return GameKeys(m_game->game().setup(),
                    playerSlots().bySeat(m_navigator.profile().settings().keymap),
                    m_navigator.frontEnd().keyboardLayout());
}

void PlayPage::refresh()
{
    const Settings& settings = m_navigator.profile().settings();
    const GameSetup& setup = m_game->game().setup();
    const std::vector<std::string> bySeat = setup.people() > 1
                                                ? playerSlots().bySeat(settings.versusNames)
                                                : std::vector{settings.playerName};
    std::vector<std::string> names;
    for (const int seat : playersBySide(setup, playerSlots().bySeat(settings.keymap))) {
        names.push_back(bySeat.at(static_cast<std::size_t>(seat)));
    }
    m_game->setNames(std::move(names));
    if (m_game->proof() && m_phase != Phase::Over) {
        describeResult();
    }
}

void PlayPage::followPhase()
{
    const Phase before = std::exchange(m_phase, m_game->phase());
    if (m_phase == before) {
        return;
    }
    // Practice can be rewound from the end.
    if (m_phase == Phase::Over || before == Phase::Over || m_game->proof()) {
        describeResult();
    } else {
        m_navigator.passOnNotices();
    }
}

void PlayPage::obey(Request request)
{
    switch (request) {
    case Request::None:
    case Request::ToggleMute: break;
    case Request::Leave: leave(); break;
    case Request::Watch: m_navigator.watch(m_game->signedRecording()); break;
    case Request::PlayAgain:
    case Request::NextLevel: playNext(request); break;
    }
}

void PlayPage::leave()
{
    const bool isOver = m_game->game().isOver();
    Navigator& navigator = m_navigator; // Leaving may destroy this page.
    if (m_game->leave()) {
        navigator.leaveKeptGame();
        navigator.frontEnd().remark(
            msg::kPair(msg::kLeftTheGame, message("You can pick it up under Continue")));
        return;
    }
    navigator.back();
    if (!isOver) {
        navigator.frontEnd().remark(msg::kLeftTheGame);
    }
}

void PlayPage::playNext(Request request)
{
    auto next = m_game->next(request);
    if (next) {
        open(std::move(*next));
    }
    m_navigator.report(next);
}

void PlayPage::describeResult()
{
    Profile& profile = m_navigator.profile();
    m_result = {};
    if (m_phase == Phase::Over) {
        m_result.newSkin = skinEarnedBy(*m_game, profile.progress());
        if (m_result.newSkin) {
            const Message words = m_navigator.frontEnd().edition() == Edition::Console
                                      ? message("New snake for the window: %1!")
                                      : message("New snake: %1! Pick it under New game.");
            m_result.notes.push_back(words(kSkins[*m_result.newSkin].name));
        }
        if (const auto day = dayOf(m_game->game().setup())) {
            if (const int streak = profile.progress().dailyStreak(*day); streak > 0) {
                m_result.notes.push_back(msg::kStreak(streak));
            }
        }
        if (const std::optional<Placing>& placing = m_game->placing()) {
            addPlacing(*placing);
        }
        if (isSprint(m_game->game().setup().mode)) {
            addButton({message("Same food again"), kRaceKey,
                       [this] { m_navigator.race(m_game->signedRecording()); }});
        }
        if (const std::optional<Text>& error = m_game->saveError()) {
            m_result.notes.push_back(*error);
            addButton({msg::kRetrySave, keyFor('T'), [this] { retrySave(); }});
        }
        if (m_game->game().setup().people() > 0) { // The autopilot's game is nobody's result.
            addButton(
                {msg::kCopyResult, keyFor('C'), [this] { copyResultOf(*m_game, m_navigator); }});
        }
    }
    if (const std::optional<Recording>& proof = m_game->proof()) {
        addProof(*proof);
    }
    // A failure to save is among the notes, where it goes away once it is no longer true.
    for (const Text& notice : profile.takeNotices()) {
        if (notice != m_game->saveError()) {
            m_navigator.frontEnd().notify(notice);
        }
    }
}

void PlayPage::addButton(Button button)
{
    button.key = freeKey(button.key, keys().letters(), m_result.buttons);
    m_result.buttons.push_back(std::move(button));
}

/// A solution is kept back until the level has been tried. A built-in level is known to be
/// possible, and any other says so before its first move.
void PlayPage::addProof(const Recording& proof)
{
    if (m_phase == Phase::Over) {
        addButton({msg::packs::kWatchSolution, kSolutionKey,
                   [this, &proof] { m_navigator.watchToRace(proof); }});
        return;
    }
    const std::optional<LevelRef> level = levelOf(proof.setup);
    if (m_phase == Phase::Running || m_game->game().ticks() > 0
        || (level && isBuiltInPack(level->pack))) {
        return;
    }
    m_result.notes.push_back(msg::packs::kProved(proof.outcome.ticks));
    if (const LevelRecord& record = m_game->targets().record; record.stars > 0) {
        m_result.notes.push_back(msg::packs::kYourBest(summaryOf(record)));
    }
}

void PlayPage::addPlacing(const Placing& placing)
{
    constexpr int kNeighbours = 3;
    Profile& profile = m_navigator.profile();
    m_navigator.notePlacing(placing);
    m_result.rank = placing.rank;
    const bool isPraised = !isDefeat(*m_game) && placing.table == rankingOf(m_game->game().setup());
    if (isPraised) {
        m_result.notes.push_back(msg::kYouRank(placing.rank));
    }
    // Splits, prizes and a finale take the room of the rows.
    if (isPraised && placing.rank <= kTopRanks && splitsOf(*m_game).empty()
        && !dayOf(m_game->game().setup()) && !m_game->targets().packEnd && !m_result.newSkin) {
        const std::vector<RankedGame> rows =
            profile.scores().ranking(placing.table, std::max(placing.rank + 1, kNeighbours));
        m_result.neighbours.assign(
            rows.end() - std::min<std::ptrdiff_t>(std::ssize(rows), kNeighbours), rows.end());
    }

    const bool isUnnamed = profile.settings().playerName.empty();
    if (isUnnamed) {
        m_navigator.noteUnnamedGame(placing.file);
    }
    if (isUnnamed && !profile.settings().nameAsked) {
        m_isFirstToRank = true;
        profile.changeSettings([](Settings& settings) { settings.nameAsked = true; });
    }
    addButton({isUnnamed ? msg::kEnterName : msg::kChangeName, Key::F3, [this] { askForName(); }});
    if (isUnnamed && m_isFirstToRank) {
        m_result.notes.push_back(msg::kPressToAddName(labelOf(m_result.buttons.back().key)));
    }
    addButton({msg::kHighScores, keyFor('B'), [this] { m_navigator.go(Place::HighScores); }});
}

void PlayPage::askForName()
{
    const auto rename = [this](const std::string& name) {
        m_game->setName(name);
        m_navigator.nameEarlierGames();
        describeResult();
        m_navigator.refresh();
    };
    m_navigator.dialogs().askForText(
        msg::kOk, msg::kYourName,
        {m_navigator.profile().settings().playerName, kMaxPlayerName, nameOfPlayer({}), rename});
}

void PlayPage::retrySave()
{
    const bool isSaved = m_game->retrySave();
    describeResult();
    m_navigator.report(isSaved ? Result<>() : failure(*m_game->saveError()));
}

} // namespace snake::screens
