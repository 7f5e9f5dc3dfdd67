#include "core/screens/pages/choice_form.h"

#include "core/library/prepare_game.h"
#include "core/screens/navigator.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

namespace snake::screens {
namespace {

using ChoiceChanged = std::function<void(const GameChoice&)>;

constexpr Size kFirstField{20, 15};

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
    if (const LevelRecord record = records.of(map); record.moves) {
        return msg::kPair(map.name, msg::kStarCount(record.stars, kMostStars));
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
        if (map.id == chosen || (!map.isPuzzle && (!isMatch || map.starts > 1))) {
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

} // namespace

Form choiceForm(const GameChoice& choice, Navigator& navigator)
{
    const ChoiceChanged changed = std::bind_front(&Navigator::change, &navigator);
    const auto set = [&](auto change) { return setter(choice, changed, change); };
    const Rules& usual = presetOf(choice.mode).rules;
    const bool isField = fieldOf(choice).has_value();
    const Size field = fieldOffered(choice);
    return {
        {msg::kMap, mapChoice(choice, navigator, changed)},
        {msg::kWidth, Number{field.width, kFieldSide, set([field](GameChoice& next, int width) {
                                 next.field = Size{width, field.height};
                             })},
         isField},
        {msg::kHeight, Number{field.height, kFieldSide, set([field](GameChoice& next, int height) {
                                  next.field = Size{field.width, height};
                              })},
         isField},
        {msg::kFoods, Number{choice.foods.value_or(usual.foods), kFoodCount,
                             set([](GameChoice& next, int count) { next.foods = count; })}},
        {msg::kLength, Number{choice.length.value_or(usual.length), kStartLength,
                              set([](GameChoice& next, int length) { next.length = length; })}},
        {msg::kStartingGear,
         Number{choice.gear.value_or(usual.gear).number(), kGearNumber,
                set([](GameChoice& next, int number) { next.gear = Gear(number); })},
         hasStartingGear(choice.mode)},
        {msg::kWrapEdges,
         Toggle{choice.wrap, set([](GameChoice& next, bool wraps) { next.wrap = wraps; })}},
    };
}

} // namespace snake::screens
