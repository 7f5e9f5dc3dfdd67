#include "ui/console/screens/choice_form.h"

#include "core/play/prepare_game.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/map_picker.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// From none to one that fills a large terminal. 26×19 is the largest that fits 80×24 in cells.
constexpr std::array<std::optional<Size>, 7> kFields{std::nullopt,  Size{10, 10}, Size{16, 12},
                                                     Size{26, 19},  Size{40, 26}, Size{54, 44},
                                                     Size{100, 100}};

/// Makes items, each of which changes a copy of one choice.
class Form {
public:
    Form(const GameChoice& choice, const ChoiceChanged& changed)
        : m_choice(choice)
        , m_changed(changed)
    {
    }

    void add(Text label, Text value, std::function<void(GameChoice&, int)> change)
    {
        items.push_back(
            {std::move(label),
             std::move(value),
             {},
             [choice = m_choice, changed = m_changed, change = std::move(change)](int step) {
                 GameChoice next = choice;
                 change(next, step);
                 changed(next);
             }});
    }

    std::vector<MenuItem> items;

private:
    const GameChoice& m_choice;
    const ChoiceChanged& m_changed;
};

void addSeats(Form& form, const GameChoice& choice)
{
    const int bots = botsIn(choice);
    form.add(msg::kPlayers, Text(choice.players),
             [bots](GameChoice& next, int step) { seat(next, next.players + step, bots); });
    form.add(msg::kBots, Text(bots),
             [bots](GameChoice& next, int step) { seat(next, next.players, bots + step); });
    form.add(msg::kBotStrength, nameOf(choice.botStrength), [](GameChoice& next, int step) {
        next.botStrength = cycled(kBotStrengths, next.botStrength, step);
    });
}

} // namespace

std::optional<Map> mapOf(const GameChoice& choice, const MapLibrary& maps)
{
    // With the fewest snakes, so that a map that is too small for the players is still shown.
    GameChoice fewest = choice;
    seat(fewest, 1, 1);
    auto game = prepareGame(fewest, maps);
    return game ? std::optional(std::move(game->setup.map)) : std::nullopt;
}

Text mapLabel(const GameChoice& choice, const Map& map)
{
    return choice.field && takesAnyMap(choice.mode)
               ? msg::kPair(words::kEmptyField, sizeText(*choice.field))
               : nameOf(map.info);
}

std::vector<MenuItem> choiceItems(App& app, const GameChoice& choice, const std::optional<Map>& map,
                                  const ChoiceChanged& changed)
{
    Form form(choice, changed);
    const Rules& usual = presetOf(choice.mode).rules;
    if (takesAnyMap(choice.mode)) {
        form.items.push_back(
            {msg::kMap, map ? mapLabel(choice, *map) : Text(choice.map),
             [&app, choice, changed] { app.open<MapPicker>(msg::kMap, choice, changed); }});
        if (choice.mode == Mode::Versus) {
            addSeats(form, choice);
        } else {
            form.add(
                msg::kSize, choice.field ? sizeText(*choice.field) : words::kMapsOwnSize,
                [](GameChoice& next, int step) { next.field = cycled(kFields, next.field, step); });
        }
        const int foods = choice.foods.value_or(usual.foods);
        form.add(msg::kFoods, Text(foods), [foods](GameChoice& next, int step) {
            next.foods = std::clamp(foods + step, kFoodCount.min, kFoodCount.max);
        });
        form.add(msg::kWrapEdges, choice.wrap ? msg::kOn : msg::kOff,
                 [](GameChoice& next, int) { next.wrap = !next.wrap; });
    }
    if (hasStartingGear(choice.mode)) {
        const int gear = choice.gear.value_or(usual.gear).number();
        form.add(msg::kStartingGear, Text(gear),
                 [gear](GameChoice& next, int step) { next.gear = Gear(gear + step); });
    }
    return std::move(form.items);
}

} // namespace snake::console
