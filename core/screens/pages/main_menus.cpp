#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/profile/scores/sprint_history.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

// The home page, and the menus that lead from it to a game.
namespace snake::screens {
namespace {

using Style = Section::Style;

std::function<void()> goingTo(Navigator& navigator, Place place)
{
    return [&navigator, place] { navigator.go(place); };
}

Row playRow(Navigator& navigator)
{
    const GameChoice choice = navigator.profile().usualChoice();
    const auto game = prepareGame(choice, navigator.profile().maps());
    return {.label = msg::kPlay,
            .choose = goingTo(navigator, Place::Game),
            .icon = Icon::Play,
            .detail = game ? titleOf(game->setup) : nameOf(choice.mode),
            .help = message("Start playing right away."),
            .isDefault = true};
}

Row keptGameRow(Navigator& navigator, const KeptGame& game)
{
    Row row{.label = game.title, .icon = iconOf(game.mode), .detail = game.detail()};
    if (game.inUse) {
        return row;
    }
    const auto giveUp = [&navigator, game] {
        navigator.dialogs().confirm(
            (isSprint(game.mode)
                 ? message("Give up this sprint?\n%1")
                 : message("Give up this game? It ranks with the score it had.\n%1"))(
                msg::kPair(game.title, game.detail())),
            msg::kGiveUp,
            [&navigator, game] { navigator.report(navigator.profile().abandon(game)); });
    };
    row.choose = [&navigator, game] { navigator.resume(game); };
    row.buttons = {{msg::kGiveUp, Key::Delete, giveUp}};
    return row;
}

/// With one game to continue, there is no list to go through.
Row continueRow(Navigator& navigator, std::size_t count)
{
    Row row{.choose = goingTo(navigator, Place::Continue),
            .detail = plural("%1 unfinished game", "%1 unfinished games")(count)};
    const auto kept = count == 1 ? navigator.profile().keptGames() : std::vector<KeptGame>();
    if (kept.size() == 1 && !kept.front().inUse) {
        row = keptGameRow(navigator, kept.front());
        row.detail = kept.front().title;
    }
    row.label = msg::kContinue;
    row.icon = Icon::Resume;
    row.help = message("Pick up exactly where you left off.");
    return row;
}

void addTool(Section& section, FrontEnd& frontEnd, Tool tool, Row row)
{
    if (frontEnd.offers(tool)) {
        row.choose = [&frontEnd, tool] { frontEnd.open(tool); };
        section.rows.push_back(std::move(row));
    }
}

/// The stars, the streak or the best time, for a mode that has them.
Text progressIn(const ModePreset& preset, const Profile& profile)
{
    if (isSprint(preset.mode)) {
        const GameSetup usual = prepareGame({.mode = preset.mode}, profile.maps()).value().setup;
        return ownBestIn(profile, tableOf(usual)).transform(resultOf).value_or(Text());
    }
    const Progress& progress = profile.progress();
    if (preset.mapOrigin == MapOrigin::Level) {
        const LevelRecords records = progress.levels();
        LevelList campaign = builtInPack(kCampaignPackId).value();
        campaign.readAll();
        return records.starsIn(campaign) > 0 ? starTallyOf(campaign, records) : Text();
    }
    const int streak = preset.mapOrigin == MapOrigin::Date ? progress.dailyStreak(today()) : 0;
    return streak > 0 ? msg::kStreak(streak) : Text();
}

} // namespace

Menu homeMenu(Navigator& navigator)
{
    Section lead{Style::Lead, {playRow(navigator)}};
    if (const std::size_t kept = navigator.profile().keptGameCount(); kept > 0) {
        lead.rows.push_back(continueRow(navigator, kept));
    }

    FrontEnd& frontEnd = navigator.frontEnd();
    Section tiles{Style::Tiles};
    tiles.rows.push_back(
        {.label = msg::kGameModes,
         .choose = goingTo(navigator, Place::Modes),
         .icon = Icon::Grid,
         .help = message("The campaign, a match with friends, and every other way to play.")});
    addTool(tiles, frontEnd, Tool::MapEditor,
            {.label = msg::kMapEditor,
             .icon = Icon::Pencil,
             .help = message("Draw a map or a level of your own.")});
    tiles.rows.push_back({.label = msg::kHighScores,
                          .choose = goingTo(navigator, Place::HighScores),
                          .icon = Icon::Podium,
                          .help = message("The best games, to watch again or to race.")});
    addTool(tiles, frontEnd, Tool::OtherEdition,
            {.label = frontEnd.edition() == Edition::Desktop ? msg::kConsoleEdition
                                                             : msg::kDesktopEdition,
             .icon = Icon::Terminal,
             .help = message("The same game, with the same scores and maps.")});

    Section links{Style::Links,
                  {{msg::kMaps, goingTo(navigator, Place::Maps)},
                   {msg::packs::kLevelPacks, goingTo(navigator, Place::Packs)}}};
    addTool(links, frontEnd, Tool::Settings, {msg::kSettings});
    links.rows.push_back({msg::kHowToPlay, goingTo(navigator, Place::HowToPlay)});
    addTool(links, frontEnd, Tool::Quit, {msg::kQuit});
    return {.sections = {lead, tiles, links}, .generation = navigator.generation()};
}

Menu modesMenu(Navigator& navigator)
{
    const Profile& profile = navigator.profile();
    Section modes{Style::Catalog};
    for (const Mode mode : kEnumerators<Mode>) {
        const ModePreset& preset = presetOf(mode);
        modes.rows.push_back(
            {.label = nameOf(preset.mode),
             .choose = [&navigator, &preset] { navigator.chooseMode(preset.mode); },
             .icon = iconOf(preset.mode),
             .detail = progressIn(preset, profile),
             .help = descriptionOf(preset.mode),
             .isDefault = preset.mode == profile.settings().choice.mode});
    }
    modes.rows.push_back(
        {.label = msg::packs::kLevelPacks,
         .choose = goingTo(navigator, Place::Packs),
         .icon = Icon::Grid,
         .help = message("More campaigns: built in, your own, and those that friends send you.")});
    modes.rows.push_back({.label = msg::kGhostRace,
                          .choose = goingTo(navigator, Place::GhostRace),
                          .icon = Icon::Ghost,
                          .help = msg::kGhostRaceHelp});
    modes.rows.push_back({.label = nameOf(ControllerKind::Autopilot),
                          .choose = goingTo(navigator, Place::Autopilot),
                          .icon = Icon::Robot,
                          .help = msg::kAutopilotHelp});
    return {.title = msg::kGameModes, .sections = {modes}};
}

Menu continueMenu(Navigator& navigator)
{
    Section games;
    for (const KeptGame& game : navigator.profile().keptGames()) {
        games.rows.push_back(keptGameRow(navigator, game));
    }
    return {.title = msg::kContinue,
            .sections = {games},
            .intro = message("Each game waits here until you finish it or give it up."),
            .whenEmpty = navigator.profile().keptGamesError().value_or(message(
                "No unfinished games. If you leave a game halfway, it waits for you here."))};
}

Menu ghostMenu(Navigator& navigator)
{
    constexpr std::size_t kMostTables = 3;
    const ScoreTables& scores = navigator.profile().scores();
    const auto isToday = [day = today()](const StoredGame& game) { return game.date >= day; };

    // Scores compare only within a table, so each that was played today has a best of its own.
    Section ghosts;
    for (const TableInfo& table : scores.tables()) {
        if (table.lastPlayed < today() || ghosts.rows.size() == kMostTables) {
            continue;
        }
        const std::vector<StoredGame> games = scores.rows(table.id);
        if (const auto best = std::ranges::find_if(games, isToday); best != games.end()) {
            ghosts.rows.push_back(
                {.label = message("Today's best in %1")(table.title),
                 .choose = [&navigator, file = best->file] { navigator.race(file); },
                 .icon = Icon::Ghost,
                 .detail = msg::kPair(nameOfPlayer(best->player), resultOf(*best))});
        }
    }
    ghosts.rows.push_back({.label = message("A game from the high scores"),
                           .choose = goingTo(navigator, Place::HighScores),
                           .icon = Icon::Podium,
                           .detail = message("Pick a row, then Race.")});
    const Text friendsFile = message("A friend's file");
    const auto askForFile = [&navigator, friendsFile] {
        navigator.dialogs().askToOpen(friendsFile, FileType::Recording,
                                      [&navigator](const auto& file) { navigator.race(file); });
    };
    ghosts.rows.push_back({.label = friendsFile,
                           .choose = askForFile,
                           .icon = Icon::File,
                           .detail = message("Open a .snakegame that someone sent you.")});
    return {.title = msg::kGhostRace, .sections = {ghosts}, .intro = msg::kGhostRaceHelp};
}

Guide welcome(Navigator& navigator)
{
    return {.sections = {welcomeGuide(navigator.keys())}};
}

Guide howToPlay(Navigator& navigator)
{
    return {msg::kHowToPlay, howToPlayGuide(navigator.keys())};
}

} // namespace snake::screens
