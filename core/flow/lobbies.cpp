#include "core/flow/choice_form.h"
#include "core/flow/navigator.h"
#include "core/flow/pages.h"
#include "core/platform/system.h"
#include "core/play/daily.h"
#include "core/play/prepare_game.h"
#include "core/session/key_hints.h"
#include "core/storage/player_name.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake::flow {

namespace {

/// A name belongs to the keys that its player uses. It is saved at once, for every match.
Field versusNameField(Navigator& navigator, int player, int people)
{
    const Settings& settings = navigator.profile().settings();
    const auto index = static_cast<std::size_t>(player);
    const auto rename = [&navigator, index](const std::string& name) {
        navigator.profile().changeSettings([&](Settings& changed) {
            changed.versusNames.resize(kMaxPlayers);
            changed.versusNames[index] = name;
        });
        navigator.refresh();
    };
    return {message("Name for %1")(steeringKeys(navigator.keys(people), player)),
            Line{index < settings.versusNames.size() ? settings.versusNames[index] : "",
                 kMaxPlayerName, nameOfPlayer({}), rename},
            people > 1 && player < people};
}

} // namespace

Lobby newGameLobby(Navigator& navigator, GameChoice& choice)
{
    const auto change = [&navigator, &choice](const GameChoice& changed) {
        choice = changed;
        navigator.refresh();
    };
    Lobby lobby{.title = choice.autopilot ? msg::kWatchAutopilot : nameOf(choice.mode),
                .intro = choice.autopilot ? msg::kAutopilotHelp : descriptionOf(choice.mode),
                .form = choiceForm(choice, navigator, change),
                .start = [&navigator, choice] { navigator.choose(choice); }};
    for (int player = 0; presetOf(choice.mode).seating == Seating::Match && player < kMaxPlayers;
         ++player) {
        lobby.form.push_back(versusNameField(navigator, player, choice.players));
    }
    if (auto game = prepareGame(choice, navigator.profile().maps())) {
        lobby.picture = std::move(game->setup.map);
    } else {
        lobby.problem = game.error().reason;
    }
    return lobby;
}

Lobby dailyLobby(Navigator& navigator)
{
    const std::chrono::sys_days day = today();
    const DailyChallenge challenge = dailyChallenge(day);
    const Progress& progress = navigator.profile().progress();
    const Map map = builtInMap(challenge.mapId).value();
    const int streak = progress.dailyStreak(day);
    const std::optional<Text> result = progress.dailyShareLine(day);

    // The choice has no date, so a page left open past midnight starts the new day's game.
    const GameChoice choice = inMode(navigator.profile().settings().choice, Mode::Daily);
    Lobby lobby{
        .title = msg::kPair(nameOf(Mode::Daily), isoDate(day)),
        .intro = descriptionOf(Mode::Daily),
        .facts = {msg::kPair(nameOf(map.info), challenge.summary()),
                  streak > 0 ? msg::kStreak(streak) : message("Score today to start a streak"),
                  result.value_or(message("You have not played today's game yet.")),
                  message("The next comes at midnight UTC, which is %1 here.")(
                      localTimeText(day + std::chrono::days(1)))},
        .picture = map,
        .start = [&navigator, choice] { navigator.play(choice); }};
    if (const std::optional<StoredGame> best = progress.dailyBest(day); best && result) {
        lobby.buttons.push_back(
            {msg::kRaceYourBest, kRaceKey, [&navigator, best] { navigator.race(best->file); }});
        lobby.buttons.push_back({msg::kCopyResult, keyFor('C'),
                                 [&navigator, result] { navigator.frontEnd().copy(*result); }});
    }
    return lobby;
}

} // namespace snake::flow
