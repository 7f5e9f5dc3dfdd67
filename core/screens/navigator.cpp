#include "core/screens/navigator.h"

#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/profile/results.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/play_page.h"
#include "core/screens/pages/replay_page.h"
#include "core/screens/pages/shelves.h"
#include "core/text/messages/common.h"

#include <utility>

namespace snake::screens {
namespace {

constexpr std::size_t kMostKeptGamesAtOnce = 32;

} // namespace

GameChoice choiceForMap(const Profile& profile, const GameChoice& play, const std::string& idOrPath)
{
    if (const Result<Map> map = profile.maps().find(idOrPath); map && isLevel(*map)) {
        return {.mode = Mode::Campaign,
                .map = idOrPath,
                .gear = profile.settings().choiceFor(Way::Levels).gear};
    }
    return onMap(play, idOrPath);
}

/// An earlier page of the same place is closed, so that the way back never loops.
template <typename PageClass>
void Navigator::push(std::shared_ptr<PageClass> page)
{
    closeWhere([&](Place place) { return place == page->place(); });
    m_hasJustLeftGame = false;
    m_pages.push_back(page);
    m_frontEnd.add(std::move(page));
}

template <typename Describe>
void Navigator::push(Place place, Describe describe)
{
    using Description = std::invoke_result_t<Describe, Navigator&>;
    push(std::make_shared<DescribedPage<Description>>(
        place, std::bind_front(std::move(describe), std::ref(*this))));
}

void Navigator::start(const std::optional<GameChoice>& game,
                      const std::optional<std::filesystem::path>& file)
{
    m_profile.tidyKeptGames();
    push(Place::Home, homeMenu);
    if (game) {
        play(*game);
    } else if (file) {
        open(*file);
    } else if (!m_profile.settings().welcomeSeen) {
        if (m_frontEnd.edition() == Edition::Desktop) {
            m_profile.changeSettings([](Settings& settings) { settings.startsOnMedium = true; });
        }
        go(Place::Welcome);
    }
    // Last, so that a launch straight into a game reads nothing for the menu.
    if (top().place() == Place::Home) {
        reload();
    }
}

void Navigator::stop()
{
    for (const std::shared_ptr<Page>& page : std::exchange(m_pages, {})) {
        page->close();
    }
    m_profile.flushSettings();
}

void Navigator::go(Place place)
{
    const auto goHome = [this] { closeWhere([](Place other) { return other != Place::Home; }); };
    switch (place) {
    case Place::Home: goHome(); break;
    case Place::Game: playUsualGame(); return;
    case Place::Replay:
    case Place::Intake:
    case Place::CopyTo:
    case Place::Details: return;
    case Place::NewGame: go(Way::Play); return;
    case Place::Continue:
        goHome(); // So that a game that is open joins the list.
        push(place, continueMenu);
        m_keptReach = m_profile.keptGameCount() > kMostKeptGamesAtOnce ? KeptGames::Reach::LatestFew
                                                                       : KeptGames::Reach::All;
        m_profile.tidyKeptGames(m_keptReach);
        break;
    case Place::Library: show(LibraryItem()); return;
    case Place::Daily: push(place, dailySheet); break;
    case Place::HighScores: push(place, scoreboard); break;
    case Place::Statistics: push(place, statisticsReport); break;
    case Place::Welcome: push(place, welcome); break;
    case Place::HowToPlay: push(place, howToPlay); break;
    }
    reload();
}

void Navigator::back()
{
    closeWhere(
        [last = top().place()](Place place) { return place == last && place != Place::Home; });
    reload();
}

void Navigator::go(Way way)
{
    if (way == Way::Levels) {
        showPack(lastPack());
        return;
    }
    if (way == Way::Daily) {
        go(Place::Daily);
        return;
    }
    if (way == Way::Versus) {
        m_playerSlots = {};
    }
    closeWhere([](Place place) { return place == Place::Details; });
    push(Place::NewGame, [way](Navigator& navigator) { return newGameSheet(navigator, way); });
    reload();
}

void Navigator::showDetails(Way way)
{
    push(Place::Details, [way](Navigator& navigator) { return detailsSheet(navigator, way); });
    reload();
}

void Navigator::showScores(Way way)
{
    m_scoresPosition = {way};
    go(Place::HighScores);
}

void Navigator::leaveKeptGame()
{
    m_hasJustLeftGame = true;
    ++m_generation;
    go(Place::Home);
}

std::string Navigator::lastPack() const
{
    const std::string& id = m_profile.settings().choiceFor(Way::Levels).pack;
    return isBuiltInPack(id) || (!id.empty() && m_profile.packs().ownFile(id))
               ? id
               : std::string(kCampaignPackId);
}

void Navigator::show(const LibraryItem& item)
{
    using enum LibraryShelf::Kind;
    if (item.pack.empty() || item.pack == kLoosePackId) {
        const bool isBuiltIn = std::ranges::count(builtInMapIds(), item.map) > 0;
        m_libraryPosition = {.shelf = {isBuiltIn ? BuiltInMaps : OwnMaps}, .map = item.map};
    } else {
        m_libraryPosition = {{Pack, item.pack},
                             item.level ? std::optional(static_cast<int>(item.row)) : std::nullopt};
    }
    closeWhere([](Place place) { return place == Place::Intake; });
    if (top().place() != Place::Library) {
        push(std::make_shared<LibraryPage>(*this));
    }
    reload();
}

const LevelList* Navigator::ownPackOnShow()
{
    const std::string& id = m_libraryPosition.shelf.pack;
    if (top().place() != Place::Library || !m_catalogue.packFiles().contains(id)) {
        return nullptr;
    }
    const Result<LevelList>& pack = m_catalogue.pack(id);
    return pack ? &*pack : nullptr;
}

void Navigator::show(Place place, Menu menu)
{
    push(place, [menu = std::move(menu)](Navigator& /*navigator*/) { return menu; });
    reload();
}

void Navigator::show(Place place, FormSheet sheet)
{
    push(place, [sheet = std::move(sheet)](Navigator& /*navigator*/) { return sheet; });
    reload();
}

void Navigator::refresh()
{
    m_scores.reset();
    m_census.reset();
    showTop();
}

void Navigator::browseScores(ScoresPosition position)
{
    m_scoresPosition = std::move(position);
    showTop();
}

void Navigator::showTop()
{
    top().refresh();
    m_frontEnd.showTop();
    passOnNotices();
}

void Navigator::passOnNotices()
{
    for (const Text& notice : m_profile.takeNotices()) {
        m_frontEnd.notify(notice);
    }
}

bool Navigator::play(const GameChoice& choice)
{
    auto game = ActiveGame::start(m_profile, choice);
    if (game) {
        showGame(std::move(*game));
    } else {
        dialogs().warn(game.error().reason);
    }
    return game.has_value();
}

void Navigator::tryOut(const GameChoice& choice)
{
    if (auto game = ActiveGame::start(m_profile, choice)) {
        (*game)->markAsTrial();
        showGame(std::move(*game));
    } else {
        dialogs().warn(game.error().reason);
    }
}

GameChoice Navigator::choiceFor(Way way) const
{
    GameChoice choice = m_profile.settings().choiceFor(way);
    if (way == Way::Play && m_profile.settings().startsOnMedium
        && m_frontEnd.edition() == Edition::Desktop) {
        choice.gear = choice.gear.value_or(kLivelyGear);
        if (choice.map.empty() && !choice.field) {
            choice.map = kFieldMapIds[1];
        }
    }
    return choice;
}

void Navigator::change(const GameChoice& choice)
{
    if (wayOf(choice.mode) == Way::Versus) {
        m_playerSlots.keepFirst(choice.players);
    }
    m_profile.rememberChoice(choice);
    refresh();
}

void Navigator::choose(const GameChoice& choice)
{
    if (play(choice)) {
        m_profile.rememberChoice(choice);
        passOnNotices();
    }
}

/// The usual map may have gone; the form then says so, and offers the others.
void Navigator::playUsualGame()
{
    if (auto game = ActiveGame::start(m_profile, choiceFor(Way::Play))) {
        showGame(std::move(*game));
    } else {
        closeWhere([](Place place) { return place == Place::Welcome; });
        go(Way::Play);
    }
}

void Navigator::playAgain(const GameSetup& setup)
{
    showGame(std::make_unique<ActiveGame>(m_profile, PreparedGame{rematchOf(setup)}));
}

void Navigator::resume(const KeptGame& kept)
{
    if (auto game = ActiveGame::load(m_profile, kept)) {
        showGame(std::move(*game));
    } else {
        report(game);
    }
}

void Navigator::race(const std::filesystem::path& file)
{
    play({.ghost = utf8Of(file)});
}

void Navigator::watch(const std::filesystem::path& file)
{
    Result<Recording> recording = loadRecording(file);
    if (!recording) {
        dialogs().warn(recording.error());
        return;
    }
    std::vector<Button> buttons;
    if (!recording->setup.rules.roundsToWin) {
        buttons.push_back({msg::kRace, kRaceKey, [this, file] { race(file); }});
    }
    const bool isInTable = file.parent_path().parent_path() == m_profile.scores().folder();
    if (!isInTable && checkTableEntry(*recording)) {
        buttons.push_back(
            {message("Add to the high scores"), kImportKey, [this, file] { importGame(file); }});
    }
    watch(std::move(*recording), std::move(buttons));
}

void Navigator::watch(Recording recording, std::vector<Button> buttons)
{
    push(std::make_shared<ReplayPage>(*this, std::move(recording), std::move(buttons)));
    reload();
}

void Navigator::race(Recording ghost)
{
    if (auto game = prepareRace(std::move(ghost), {})) {
        showGame(std::make_unique<ActiveGame>(m_profile, std::move(*game)));
    } else {
        dialogs().warn(game.error().reason);
    }
}

void Navigator::watchToRace(const Recording& recording)
{
    watch(recording, {{msg::kRace, kRaceKey, [this, recording] { race(recording); }}});
}

void Navigator::open(const std::filesystem::path& file)
{
    const bool isResults = isResultsFile(file);
    if (!isResults && isRecordingFile(file)) {
        watch(file);
    } else if (isResults || isPackFile(file)) {
        takeInFile(*this, file);
    } else {
        play(choiceForMap(m_profile, choiceFor(Way::Play),
                          utf8Of(file.is_absolute() ? file : "." / file)));
    }
}

void Navigator::importGame(const std::filesystem::path& file)
{
    if (isResultsFile(file)) {
        takeInFile(*this, file);
    } else {
        showImported(m_profile.importGame(file));
    }
}

void Navigator::showImported(const Result<Placing>& placing)
{
    if (!placing) {
        report(placing);
        return;
    }
    notePlacing(*placing);
    go(Place::HighScores);
    m_frontEnd.remark(placing->isNew
                          ? message("Imported at rank %1.")(placing->rank)
                          : message("That game is here already, at rank %1.")(placing->rank));
}

void Navigator::notePlacing(const Placing& placing)
{
    m_scoresPosition = {.table = placing.table, .highlighted = placing.file};
}

void Navigator::nameEarlierGames()
{
    for (const std::filesystem::path& file : std::exchange(m_unnamedGames, {})) {
        // One that is gone has been named already, or deleted.
        if (const auto named = m_profile.scores().rename(file, m_profile.settings().playerName);
            !named && pathExists(file)) {
            m_frontEnd.notify(named.error());
        }
    }
}

const LevelRecords& Navigator::records()
{
    if (!m_records) {
        m_records = m_profile.progress().levels();
    }
    return *m_records;
}

const std::vector<StoredGame>& Navigator::friendsOn(const MapSummary& level)
{
    if (level.map && !m_friends.contains(level.key)) {
        m_friends[level.key] = snake::friendsOn(*level.map, m_profile, records());
    }
    static const std::vector<StoredGame> kNone;
    return level.map ? m_friends[level.key] : kNone;
}

ScoreCatalogue& Navigator::scoreCatalogue()
{
    if (!m_scores) {
        std::set<TableId> usual;
        for (const Way way : {Way::Play, Way::Sprint}) {
            if (const auto game = prepareGame(choiceFor(way), m_profile.maps())) {
                usual.insert(tableOf(game->setup));
            }
        }
        m_scores.emplace(m_profile.scores(), m_catalogue, std::move(usual));
    }
    return *m_scores;
}

const GameCensus& Navigator::census()
{
    return m_census ? *m_census : m_census.emplace(m_profile.scores().census());
}

bool Navigator::isReadingMaps() const
{
    return !m_catalogue.isComplete() || (m_scores && !m_scores->isComplete())
           || (m_census && !m_census->isComplete()) || m_keptReach != KeptGames::Reach::All;
}

void Navigator::readMoreMaps()
{
    if (m_keptReach != KeptGames::Reach::All) {
        m_keptReach = KeptGames::Reach::All;
        m_profile.tidyKeptGames(m_keptReach);
    }
    if (m_census) {
        m_census->readSome();
    }
    if (m_scores) {
        m_scores->readSome();
    }
    m_catalogue.readSome();
    showTop();
}

void Navigator::showGame(std::unique_ptr<ActiveGame> game)
{
    const std::vector<Text> warnings = game->warnings();
    ++m_generation;
    // These only led to the game, and are not places to come back to.
    closeWhere([](Place place) {
        using enum Place;
        return place == NewGame || place == Details || place == Continue || place == Replay
               || place == Welcome;
    });
    push(std::make_shared<PlayPage>(*this, std::move(game)));
    reload();
    for (const Text& warning : warnings) {
        m_frontEnd.remark(warning);
    }
}

void Navigator::closeWhere(const std::function<bool(Place)>& isUnwanted)
{
    for (auto page = m_pages.end(); page != m_pages.begin();) {
        const std::shared_ptr<Page> leaving = *--page;
        if (!isUnwanted(leaving->place())) {
            continue;
        }
        page = m_pages.erase(page);
        leaving->close();
        m_frontEnd.remove(*leaving);
        if (leaving->place() == Place::Continue) {
            m_keptReach = KeptGames::Reach::All; // The rest need not be read.
        }
        if (leaving->place() == Place::Welcome) {
            m_profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
        }
    }
}

void Navigator::reload()
{
    m_catalogue.refresh();
    m_records.reset();
    m_friends.clear();
    refresh();
}

} // namespace snake::screens
