#include "core/flow/play_page.h"

#include "core/flow/pages.h"
#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"

#include <utility>

namespace snake::flow {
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

void addButton(Aftermath& aftermath, const Keymap& keymap, Button button)
{
    button.key = freeKey(button.key, keymap, aftermath.buttons);
    aftermath.buttons.push_back(std::move(button));
}

/// If the game has just passed the last level of a pack, the stars of the whole pack.
std::optional<Text> endOfPack(const Game& game, Profile& profile)
{
    const std::optional<LevelRef> level = levelPlaceOf(game.setup());
    if (!level || game.status() != Status::Won) {
        return std::nullopt;
    }
    Result<OpenPack> pack = profile.packs().openById(level->pack);
    if (!pack || pack->numberOf(game.setup().map, level->number) != pack->size()
        || !pack->whole()) {
        return std::nullopt;
    }
    return msg::kPair(message("That was the last level of “%1”")(pack->name()),
                      starTallyOf(*pack, profile.progress().levels()));
}

} // namespace

PlayPage::PlayPage(Navigator& navigator, std::unique_ptr<ActiveGame> game)
    : Page(Place::Game)
    , m_navigator(navigator)
    , m_game(std::move(game))
    , m_phase(session().phase())
{
}

void PlayPage::refresh()
{
    const Settings& settings = m_navigator.profile().settings();
    const bool isMatch = presetOf(session().game().setup().mode).seating == Seating::Match;
    const Party party = isMatch ? m_navigator.party() : Party();
    session().setKeymap(party.bySeat(settings.keymap));
    session().setLayout(m_navigator.frontEnd().keyboardLayout());
    session().host(session().game().setup().people() > 1 ? party.bySeat(settings.versusNames)
                                                         : std::vector{settings.playerName});
    if (m_game->proof() && m_phase != Phase::Over) {
        describeAftermath();
    }
}

void PlayPage::update()
{
    if (session().phase() == Phase::Over && m_phase != Phase::Over) {
        m_navigator.profile()
            .reloadSettings(); // The name may have been changed in the other edition.
    }
    m_game->update();
    const Phase before = std::exchange(m_phase, session().phase());
    if (m_phase == before) {
        return;
    }
    // Practice can be rewound from the end.
    if (m_phase == Phase::Over || before == Phase::Over || m_game->proof()) {
        describeAftermath();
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
    case Request::Watch: m_navigator.watch(m_game->recording()); break;
    case Request::PlayAgain:
    case Request::NextLevel: playNext(request); break;
    }
}

void PlayPage::leave()
{
    const bool isOver = session().game().isOver();
    Navigator& navigator = m_navigator; // Leaving may destroy this page.
    if (m_game->leave()) {
        navigator.go(Place::Home);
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
        m_previous = std::exchange(m_game, std::move(*next));
        m_phase = session().phase();
        m_aftermath = {};
        m_isFirstToRank = false;
    }
    m_navigator.report(next);
}

void PlayPage::describeAftermath()
{
    Profile& profile = m_navigator.profile();
    m_aftermath = {};
    if (m_phase == Phase::Over) {
        if (const std::optional<Text> ending = endOfPack(session().game(), profile)) {
            m_aftermath.notes.push_back(*ending);
        }
        if (const std::optional<Placing>& placing = m_game->placing()) {
            addPlacing(*placing);
        }
        const Keymap& keymap = session().keys();
        if (const Game& game = session().game();
            isSprint(game.setup().mode)
            && std::ssize(splitsOf(game, {}, kShownSplits + 1)) > kShownSplits) {
            addButton(m_aftermath, keymap, {message("All splits"), keyFor('X'), [this] {
                                                m_navigator.showSplits(m_game->recording(),
                                                                       session().runToBeat());
                                            }});
        }
        if (const std::optional<Text> line = m_game->shareLine()) {
            addButton(m_aftermath, keymap, {msg::kCopyResult, keyFor('C'), [this, line] {
                                                m_navigator.frontEnd().copy(*line);
                                            }});
        }
        if (const std::optional<Text>& error = m_game->saveError()) {
            m_aftermath.notes.push_back(*error);
            addButton(m_aftermath, keymap, {msg::kRetrySave, keyFor('T'), [this] { retrySave(); }});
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

/// A built-in level is known to be possible, so its solution is kept back until it has been tried.
void PlayPage::addProof(const Recording& proof)
{
    const std::optional<LevelRef> level = levelPlaceOf(proof.setup);
    const bool isBefore = m_phase != Phase::Running && session().game().ticks() == 0
                          && !(level && isBuiltInPack(level->pack));
    if (isBefore || m_phase == Phase::Over) {
        addButton(m_aftermath, session().keys(),
                  {msg::packs::kWatchSolution, kSolutionKey,
                   [this, &proof] { m_navigator.watchToRace(proof); }});
    }
    if (!isBefore) {
        return;
    }
    addButton(m_aftermath, session().keys(),
              {msg::packs::kRaceSolution, kRaceKey, [this, &proof] { m_navigator.race(proof); }});
    m_aftermath.notes.push_back(msg::packs::kProved(proof.outcome.ticks));
    if (const LevelRecord& record = session().record(); record.stars > 0) {
        m_aftermath.notes.push_back(msg::packs::kYourBest(summaryOf(record)));
    }
}

void PlayPage::addPlacing(const Placing& placing)
{
    constexpr int kNeighbours = 3;
    Profile& profile = m_navigator.profile();
    m_navigator.notePlacing(placing);
    m_aftermath.rank = placing.rank;
    const bool isPraised = !session().isDefeat();
    if (isPraised) {
        m_aftermath.notes.push_back(msg::kYouRank(placing.rank));
    }
    // Splits take the room of the rows.
    if (isPraised && placing.rank <= kTopRanks && session().splits().empty()) {
        std::vector<RankedGame> rows = withRanks(
            profile.scores().rows(placing.table, std::max(placing.rank + 1, kNeighbours)));
        m_aftermath.neighbours.assign(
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
    addButton(m_aftermath, session().keys(),
              {isUnnamed ? msg::kEnterName : msg::kChangeName, Key::F3, [this] { askForName(); }});
    if (isUnnamed && m_isFirstToRank) {
        m_aftermath.notes.push_back(msg::kPressToAddName(labelOf(m_aftermath.buttons.back().key)));
    }
    addButton(m_aftermath, session().keys(),
              {msg::kHighScores, keyFor('B'), [this] { m_navigator.go(Place::HighScores); }});
}

void PlayPage::askForName()
{
    const auto rename = [this](const std::string& name) {
        m_game->setName(name);
        m_navigator.nameEarlierGames();
        describeAftermath();
        m_navigator.refresh();
    };
    m_navigator.dialogs().askForText(
        msg::kOk, msg::kYourName,
        {m_game->suggestedName(), kMaxPlayerName, nameOfPlayer({}), rename});
}

void PlayPage::retrySave()
{
    const bool isSaved = m_game->retrySave();
    describeAftermath();
    m_navigator.report(isSaved ? Result<>() : failure(*m_game->saveError()));
}

} // namespace snake::flow
