#include "core/screens/pages/choice_form.h"

#include "core/input/keymap.h"
#include "core/library/prepare_game.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/map_commands.h"
#include "core/session/sprint.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

namespace snake::screens {
namespace {

constexpr Size kFirstField{20, 15};

/// Nothing where `value` is the mode's own, so that it goes on following the mode.
template <typename Value>
std::optional<Value> unlessUsual(Value value, Value usual)
{
    return value == usual ? std::nullopt : std::optional(value);
}

/// A field's setter, which makes `change` to a copy of the choice and passes that on.
auto setter(const GameChoice& choice, const ChoiceChanged& changed, const auto& change)
{
    return [choice, changed, change](auto value) {
        GameChoice next = choice;
        change(next, value);
        changed(next);
    };
}

Size fieldOffered(const GameChoice& choice)
{
    return choice.field.value_or(presetOf(choice.mode).field.value_or(kFirstField));
}

Text labelOf(const MapSummary& map, const LevelRecords& records)
{
    if (records.of(map).moves) {
        return msg::kPair(map.name, captionOf(map, records));
    }
    if (map.error) {
        return msg::kPair(map.name, msg::kBrokenMap);
    }
    return map.isRead && !map.isField()
               ? msg::kPair(map.name, msg::kDimensions(map.size.width, map.size.height))
               : map.name;
}

/// The last option is an empty field, except in a match.
Choice mapChoice(const GameChoice& choice, Navigator& navigator, const ChoiceChanged& changed)
{
    const bool isMatch = presetOf(choice.mode).seating == Seating::Match;
    const std::string chosen =
        choice.map.empty() ? std::string(usualMapOf(choice.mode)) : choice.map;
    Choice maps;
    std::vector<std::string> ids;
    for (const MapSummary& map : navigator.catalogue().maps().entries()) {
        if (!isMatch || map.starts > 1 || map.id == chosen) {
            ids.push_back(map.id);
            maps.options.push_back(labelOf(map, navigator.records()));
        }
    }
    maps.current = static_cast<std::size_t>(std::ranges::find(ids, chosen) - ids.begin());
    if (maps.current == ids.size()) { // A file from elsewhere, or a map that has gone.
        ids.push_back(chosen);
        maps.options.emplace_back(chosen);
    }
    if (!isMatch) {
        maps.current = fieldOf(choice) ? ids.size() : maps.current;
        maps.options.emplace_back(message("An empty field of any size"));
    }
    const Size field = fieldOffered(choice);
    maps.set = setter(choice, changed, [ids, field](GameChoice& next, std::size_t index) {
        next.map = index < ids.size() ? ids[index] : "";
        next.field = index < ids.size() ? std::nullopt : std::optional(field);
    });
    maps.pictureOf = [&navigator, ids, field](std::size_t index) {
        return index < ids.size() ? navigator.profile().maps().read(ids[index]).map
                                  : emptyField(field);
    };
    return maps;
}

Choice strengthChoice(const GameChoice& choice, const ChoiceChanged& changed)
{
    Choice strengths{.set = setter(choice, changed, [](GameChoice& next, std::size_t index) {
                         next.botStrength = kBotStrengths.at(index);
                     })};
    for (const ControllerKind strength : kBotStrengths) {
        strengths.current =
            strength == choice.botStrength ? strengths.options.size() : strengths.current;
        strengths.options.push_back(nameOf(strength));
    }
    return strengths;
}

/// A goal that came from the settings file is offered too.
Choice goalChoice(const GameChoice& choice, const ChoiceChanged& changed)
{
    const int usual = presetOf(choice.mode).rules.goal.value_or(kAllFoods);
    std::vector<int> goals(kSprintGoals.begin(), kSprintGoals.end());
    Choice offered{.current = static_cast<std::size_t>(
                       std::ranges::find(goals, choice.goal.value_or(usual)) - goals.begin())};
    if (offered.current == goals.size()) {
        goals.push_back(choice.goal.value_or(usual));
    }
    for (const int goal : goals) {
        offered.options.push_back(nameOfGoal(unlessUsual(goal, kAllFoods)));
    }
    offered.set = setter(choice, changed, [goals, usual](GameChoice& next, std::size_t index) {
        next.goal = unlessUsual(goals.at(index), usual);
    });
    return offered;
}

Choice gearChoice(const GameChoice& choice, const ChoiceChanged& changed)
{
    const Gear usual = presetOf(choice.mode).rules.gear;
    Choice gears{
        .current = static_cast<std::size_t>(choice.gear.value_or(usual).number() - kGearNumber.min),
        .set = setter(choice, changed, [usual](GameChoice& next, std::size_t index) {
            next.gear = unlessUsual(Gear(kGearNumber.min + static_cast<int>(index)), usual);
        })};
    for (int number = kGearNumber.min; number <= kGearNumber.max; ++number) {
        gears.options.push_back(
            message("%1 (%2 ms a move)")(number, Gear(number).interval().count()));
    }
    return gears;
}

} // namespace

Form choiceForm(const GameChoice& choice, Navigator& navigator, const ChoiceChanged& changed)
{
    const auto set = [&](auto change) { return setter(choice, changed, change); };
    const ModePreset& preset = presetOf(choice.mode);
    const bool isFree = takesAnyMap(choice.mode);
    const bool isMatch = preset.seating == Seating::Match;
    const bool isField = isFree && fieldOf(choice);
    const Size field = fieldOffered(choice);
    const int bots = botsIn(choice);
    const int foods = preset.rules.foods;
    return {
        {msg::kGoal, goalChoice(choice, changed), isSprint(choice.mode)},
        {msg::kMap, mapChoice(choice, navigator, changed), isFree},
        {msg::kWidth, Number{field.width, kFieldSide, set([field](GameChoice& next, int width) {
                                 next.field = Size{width, field.height};
                             })},
         isField},
        {msg::kHeight, Number{field.height, kFieldSide, set([field](GameChoice& next, int height) {
                                  next.field = Size{field.width, height};
                              })},
         isField},
        {msg::kPlayers,
         Number{choice.players, {1, kMaxPlayers}, set([bots](GameChoice& next, int players) {
                    seat(next, players, bots);
                })},
         isMatch},
        {msg::kBots, Number{bots, {0, kMaxSnakes - 1}, set([](GameChoice& next, int count) {
                                seat(next, next.players, count);
                            })},
         isMatch},
        {msg::kBotStrength, strengthChoice(choice, changed), isMatch && bots > 0},
        {msg::kFoods,
         Number{choice.foods.value_or(foods), kFoodCount, set([foods](GameChoice& next, int count) {
                    next.foods = unlessUsual(count, foods);
                })},
         isFree},
        {msg::kStartingGear, gearChoice(choice, changed),
         hasStartingGear(choice.mode) && !choice.autopilot},
        {msg::kWrapEdges,
         Toggle{choice.wrap, set([](GameChoice& next, bool wraps) { next.wrap = wraps; })}, isFree},
    };
}

Field modeField(const GameChoice& choice, const ChoiceChanged& changed)
{
    Choice modes{.current = std::to_underlying(choice.mode),
                 .set = [choice, changed](std::size_t index) {
                     changed(inMode(choice, kEnumerators<Mode>.at(index)));
                 }};
    for (const Mode mode : kEnumerators<Mode>) {
        modes.options.push_back(nameOf(mode));
    }
    return {.label = msg::kMode, .control = modes, .help = descriptionOf(choice.mode)};
}

} // namespace snake::screens
