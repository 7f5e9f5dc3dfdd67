#include "core/input/game_keys.h"
#include "core/library/prepare_game.h"
#include "core/platform/system.h"
#include "core/screens/hud/key_hints.h"
#include "core/screens/hud/panel.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/choice_form.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/shelves.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

namespace snake::screens {

namespace {

/// A name belongs to a set of keys. It is saved at once, for every match.
Field versusNameField(Navigator& navigator, int keySet, int people)
{
    const Settings& settings = navigator.profile().settings();
    const auto index = static_cast<std::size_t>(keySet);
    const auto rename = [&navigator, index](const std::string& name) {
        navigator.profile().changeSettings([&](Settings& changed) {
            changed.versusNames.resize(kMaxPlayers);
            changed.versusNames[index] = name;
        });
        navigator.refresh();
    };
    return {message("Name for %1")(steeringKeys(navigator.keys(kMaxPlayers), keySet)),
            Line{index < settings.versusNames.size() ? settings.versusNames[index] : "",
                 kMaxPlayerName, nameOfPlayer({}), rename},
            people > 1 && navigator.playerSlots().seatWithKeys(keySet) < people};
}

Text describeSeat(const Text& name, const PlayerSlots::Seat& seat, const Keymap& keymap)
{
    constexpr std::size_t kLongestName = 40;
    const Text keys = steeringKeys(keymap, seat.keySet);
    switch (seat.device) {
    case PlayerSlots::Device::None: return message("%1: %2, or a gamepad")(name, keys);
    case PlayerSlots::Device::Keys: return message("%1: joined with %2")(name, keys);
    case PlayerSlots::Device::Gamepad:
        return message("%1: joined with %2 (or %3)")(
            name, safeLine(seat.gamepad.name, kLongestName), keys);
    case PlayerSlots::Device::Unplugged: return message("%1: gamepad unplugged")(name);
    }
    std::unreachable();
}

/// In the order of the snakes, and by the names that they will have in the match.
std::vector<Text> describeSeats(Navigator& navigator, const GameSetup& setup)
{
    const Settings& settings = navigator.profile().settings();
    const PlayerSlots& playerSlots = navigator.playerSlots();
    const std::vector<std::string> names = playerSlots.bySeat(settings.versusNames);
    std::vector<Text> lines;
    for (const int player : playersBySide(setup, playerSlots.bySeat(settings.keymap))) {
        const std::string& given =
            setup.people() > 1 ? names[static_cast<std::size_t>(player)] : settings.playerName;
        const Text name = trimmed(given).empty()
                              ? nameOfSnake(setup, static_cast<SnakeId>(lines.size()))
                              : Text(safeLine(given, kMaxPlayerName));
        lines.push_back(describeSeat(name, playerSlots.at(player), navigator.keys(kMaxPlayers)));
    }
    return lines;
}

Joining joining(Navigator& navigator, const GameChoice& choice)
{
    const auto makeRoom = [&navigator, choice](std::optional<int> taken) {
        if (taken) {
            GameChoice next = choice;
            next.players = std::max(choice.players, *taken + 1);
            if (choice.bots) {
                seat(next, next.players, *choice.bots);
            }
            navigator.change(next);
        }
        return taken.has_value();
    };
    return {.seats = {},
            .withKey =
                [&navigator, choice, makeRoom](Key key) {
                    const Keymap keys = navigator.keys(kMaxPlayers);
                    const Binding* binding = keys.bindingFor(key);
                    return binding != nullptr && binding->steers()
                           && makeRoom(
                               navigator.playerSlots().join(binding->player, choice.players));
                },
            .withGamepad =
                [&navigator, choice, makeRoom](const Gamepad& gamepad) {
                    return makeRoom(navigator.playerSlots().join(gamepad, choice.players));
                }};
}

/// What the page of pictures and the page of details share.
FormSheet sheetFor(Navigator& navigator, const GameChoice& choice)
{
    const Way way = wayOf(choice.mode);
    FormSheet sheet{.title = way == Way::Play ? Text(msg::kNewGame) : nameOf(choice.mode),
                    .intro = descriptionOf(choice.mode),
                    .start = [&navigator, choice] { navigator.choose(choice); }};
    if (way == Way::Versus) {
        sheet.joining = joining(navigator, choice);
    }
    if (auto game = prepareGame(choice, navigator.profile().maps())) {
        if (sheet.joining) {
            sheet.joining->seats = describeSeats(navigator, game->setup);
        }
        game->setup.seed = Seed{1}; // So that the food keeps still while the player chooses.
        sheet.picture = game->setup.map;
        sheet.opening = std::move(game->setup);
    } else {
        sheet.problem = game.error().reason;
    }
    return sheet;
}

} // namespace

FormSheet newGameSheet(Navigator& navigator, Way way)
{
    const GameChoice choice = navigator.choiceFor(way);
    FormSheet sheet = sheetFor(navigator, choice);
    sheet.shelves = shelvesFor(choice, navigator);
    if (takesTwists(choice.mode)) {
        sheet.links.push_back({msg::kSurpriseMe, keyFor('R'), [&navigator, choice] {
                                   GameChoice next = choice;
                                   next.twists =
                                       surpriseTwists(choice.twists, Random(Seed{randomNumber()}));
                                   navigator.change(next);
                               }});
    }
    if (way == Way::Play) {
        sheet.links.push_back(
            {msg::library::kLibrary, keyFor('L'), [&navigator] { navigator.go(Place::Library); }});
    } else if (way == Way::Sprint) {
        sheet.links.push_back(
            {msg::kBestTimes, keyFor('B'), [&navigator] { navigator.showScores(Way::Sprint); }});
    }
    sheet.links.push_back(
        {message("More"), keyFor('M'), [&navigator, way] { navigator.showDetails(way); }});
    return sheet;
}

FormSheet detailsSheet(Navigator& navigator, Way way)
{
    const GameChoice choice = navigator.choiceFor(way);
    FormSheet sheet = sheetFor(navigator, choice);
    sheet.form = choiceForm(choice, navigator);
    for (int keySet = 0; way == Way::Versus && keySet < kMaxPlayers; ++keySet) {
        sheet.form.push_back(versusNameField(navigator, keySet, choice.players));
    }
    return sheet;
}

} // namespace snake::screens
