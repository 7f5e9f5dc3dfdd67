#include "core/library/prepare_game.h"
#include "core/library/recording_file.h"
#include "core/platform/system.h"
#include "core/profile/scores/game_archive.h"
#include "core/profile/scores/sprint_history.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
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
    const Profile& profile = navigator.profile();
    const GameChoice choice = navigator.choiceFor(Way::Play);
    Row row{.label = msg::kPlay,
            .choose = goingTo(navigator, Place::Game),
            .icon = Icon::Play,
            .detail = nameOf(choice.mode)};
    if (const auto game = prepareGame(choice, profile.maps())) {
        const Text title = titleOf(game->setup);
        const Points best = profile.scores().best(tableOf(game->setup));
        row.detail = best > 0 ? msg::kPair(message("Best: %1")(best), title) : title;
        row.help = title; // In full, since the card may cut it.
    }
    return row;
}

Message giveUpQuestion(const Profile& profile, const KeptGame& kept)
{
    if (isSprint(kept.mode)) {
        return message("Give up this sprint?\n%1");
    }
    if (Result<Recording> game = loadRecording(kept.file)) {
        game->outcome.status = Status::Abandoned;
        if (checkTableEntry(*game) && checkFairSetup(game->setup, profile.maps())) {
            return message("Give up this game? It ranks as it stands.\n%1");
        }
    }
    return message("Give up this game?\n%1");
}

Row keptGameRow(Navigator& navigator, const KeptGame& game)
{
    Row row{.label = game.title, .icon = iconOf(game.mode), .detail = game.detail()};
    if (game.inUse) {
        return row;
    }
    const auto giveUp = [&navigator, game] {
        navigator.dialogs().confirm(
            giveUpQuestion(navigator.profile(), game)(msg::kPair(game.title, game.detail())),
            msg::kGiveUp,
            [&navigator, game] { navigator.report(navigator.profile().abandon(game)); });
    };
    row.choose = [&navigator, game] { navigator.resume(game); };
    row.buttons = {{msg::kGiveUp, Key::Delete, giveUp}};
    return row;
}

/// With one game to continue, or one just left, there is no list to go through.
Row continueRow(Navigator& navigator, std::size_t count)
{
    Row row{.choose = goingTo(navigator, Place::Continue),
            .detail = plural("%1 unfinished game", "%1 unfinished games")(count)};
    const bool isDirect = count == 1 || navigator.hasJustLeftGame();
    const auto kept = isDirect ? navigator.profile().keptGames(KeptGames::Reach::LatestFew)
                               : std::vector<KeptGame>();
    if (!kept.empty() && !kept.front().inUse) {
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

/// The stars, the streak or the best time, or for a match the opponents.
Text standingIn(const GameChoice& choice, Navigator& navigator)
{
    const Profile& profile = navigator.profile();
    switch (wayOf(choice.mode)) {
    case Way::Levels: {
        Result<LevelList>* pack = navigator.catalogue().packIfQuick(navigator.lastPack());
        if (pack == nullptr || !*pack) {
            return {};
        }
        if ((*pack)->size() <= kCampaignLevels.max && !navigator.frontEnd().redrawsCheaply()) {
            (*pack)->readAll(); // Sooner than show the page twice.
        }
        const Text tally = starTallyOf(**pack, navigator.records());
        const bool isNamed = !tally.empty() && (*pack)->id() != kCampaignPackId;
        return isNamed ? msg::kPair(tally, (*pack)->name()) : tally;
    }
    case Way::Daily: {
        const int streak = profile.progress().dailyStreak(today());
        return streak > 0 ? msg::kStreak(streak) : Text(message("No streak yet"));
    }
    case Way::Sprint: {
        const auto game = prepareGame(choice, profile.maps());
        const auto best = game ? ownBestIn(profile, tableOf(game->setup)) : std::nullopt;
        return best ? resultOf(*best) : Text(message("No time yet"));
    }
    case Way::Play:
    case Way::Versus: break;
    }
    if (choice.players > 1) {
        return plural("%1 player", "%1 players")(choice.players);
    }
    return botsIn(choice) > 1 ? plural("%1 bot", "%1 bots")(botsIn(choice))
                              : nameOf(choice.botStrength);
}

Row wayRow(Navigator& navigator, Way way)
{
    const GameChoice choice = navigator.choiceFor(way);
    return {.label = nameOfWay(way),
            .choose = [&navigator, way] { navigator.go(way); },
            .icon = iconOf(choice.mode),
            .detail = standingIn(choice, navigator),
            .help = descriptionOf(choice.mode)};
}

} // namespace

Text nameOfWay(Way way)
{
    switch (way) {
    case Way::Play: return msg::kPlay;
    case Way::Levels: return message("Levels");
    case Way::Daily: return message("Daily");
    case Way::Sprint: return nameOf(Mode::Sprint);
    case Way::Versus: return nameOf(Mode::Versus);
    }
    std::unreachable();
}

Menu homeMenu(Navigator& navigator)
{
    Section lead{Style::Lead, {playRow(navigator)}};
    lead.rows.push_back(
        {.label = msg::kNewGame,
         .choose = goingTo(navigator, Place::NewGame),
         .icon = Icon::Grid,
         .detail = message("Boards and twists"),
         .help = message("Choose the rules, the board, the speed and the twists.")});
    const std::size_t kept = navigator.profile().keptGameCount();
    if (kept > 0) {
        lead.rows.push_back(continueRow(navigator, kept));
    }
    const bool continues = kept > 0 && navigator.hasJustLeftGame();
    (continues ? lead.rows.back() : lead.rows.front()).isDefault = true;

    Section ways{Style::Tiles};
    for (const Way way : {Way::Levels, Way::Daily, Way::Sprint, Way::Versus}) {
        ways.rows.push_back(wayRow(navigator, way));
    }

    FrontEnd& frontEnd = navigator.frontEnd();
    Section places{Style::Places};
    addTool(places, frontEnd, Tool::MapEditor,
            {.label = msg::kMapEditor,
             .icon = Icon::Pencil,
             .help = message("Draw a map or a level of your own.")});
    places.rows.push_back({.label = msg::kHighScores,
                           .choose = goingTo(navigator, Place::HighScores),
                           .icon = Icon::Podium,
                           .help = message("The best games, to watch again or to race.")});
    addTool(places, frontEnd, Tool::OtherEdition,
            {.label = frontEnd.edition() == Edition::Desktop ? msg::kConsoleEdition
                                                             : msg::kDesktopEdition,
             .icon = Icon::Terminal,
             .help = message("The same game, with the same scores and maps.")});

    Section links{Style::Links, {{msg::library::kLibrary, goingTo(navigator, Place::Library)}}};
    addTool(links, frontEnd, Tool::Settings, {msg::kSettings});
    links.rows.push_back({msg::kHowToPlay, goingTo(navigator, Place::HowToPlay)});
    addTool(links, frontEnd, Tool::Quit, {msg::kQuit});
    return {.sections = {lead, ways, places, links}, .generation = navigator.generation()};
}

Menu continueMenu(Navigator& navigator)
{
    Section games;
    for (const KeptGame& game : navigator.keptGames()) {
        games.rows.push_back(keptGameRow(navigator, game));
    }
    return {.title = msg::kContinue,
            .sections = {games},
            .intro = message("Each game waits here until you finish it or give it up."),
            .whenEmpty = navigator.profile().keptGamesError().value_or(message(
                "No unfinished games. If you leave a game halfway, it waits for you here."))};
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
