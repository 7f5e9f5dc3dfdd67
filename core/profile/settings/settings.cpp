#include "core/profile/settings/settings.h"

#include "core/formats/ids.h"
#include "core/formats/pack/pack.h"
#include "core/formats/text_reader.h"
#include "core/input/key.h"
#include "core/profile/settings/lenient_json.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace snake {
namespace {

// How each kind of value is spelled. Each has toJson(), and fromJson(), which gives nothing for a
// bad value.

using Json = nlohmann::json;

/// What a hand meant by `"3"` or `"true"`.
Json unquoted(const Json& json)
{
    return json.is_string()
               ? Json::parse(json.get<std::string>(), nullptr, /*allow_exceptions=*/false)
               : Json();
}

struct Flag {
    static Json toJson(bool flag) { return flag; }
    static std::optional<bool> fromJson(const Json& json)
    {
        const Json flag = json.is_boolean() ? json : unquoted(json);
        return flag.is_boolean() ? std::optional(flag.get<bool>()) : std::nullopt;
    }
};

struct String {
    static Json toJson(const std::string& text) { return text; }
    static std::optional<std::string> fromJson(const Json& json)
    {
        return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
    }
};

/// A path or a map's id. On Linux it need not be UTF-8, which a JSON string must be, and is then
/// the list of its bytes.
struct Path {
    static Json toJson(const std::string& path)
    {
        return isUtf8(path) ? Json(path)
                            : Json(std::vector<std::uint8_t>(path.begin(), path.end()));
    }
    static std::optional<std::string> fromJson(const Json& json)
    {
        const auto isByte = [](const Json& item) {
            return item.is_number_unsigned() && item <= 0xFF;
        };
        if (!json.is_array() || !std::ranges::all_of(json, isByte)) {
            return String::fromJson(json);
        }
        const auto bytes = json.get<std::vector<std::uint8_t>>();
        return std::string(bytes.begin(), bytes.end());
    }
};

struct PlayerName : String {
    static std::optional<std::string> fromJson(const Json& json)
    {
        return String::fromJson(json).transform(tidyPlayerName);
    }
};

struct Id : String {
    static std::optional<std::string> fromJson(const Json& json)
    {
        return String::fromJson(json).transform(
            [](const std::string& id) { return asciiLowered(trimmed(id)); });
    }
};

struct Number {
    Limits limits;

    static Json toJson(int number) { return number; }
    std::optional<int> fromJson(const Json& json) const
    {
        const Json number = json.is_number() ? json : unquoted(json);
        if (!number.is_number()) {
            return std::nullopt;
        }
        const auto value = number.get<double>();
        const bool fits = value >= limits.min && value <= limits.max && value == std::floor(value);
        return fits ? std::optional(static_cast<int>(value)) : std::nullopt;
    }
};

struct GearNumber {
    static Json toJson(Gear gear) { return gear.number(); }
    static std::optional<Gear> fromJson(const Json& json)
    {
        return Number{kGearNumber}.fromJson(json).transform(
            [](int number) { return Gear(number); });
    }
};

struct SprintGoal {
    static Json toJson(int goal) { return goal == kAllFoods ? Json("all") : Json(goal); }

    static std::optional<int> fromJson(const Json& json)
    {
        return Id::fromJson(json) == "all" ? kAllFoods : Number{kSprintGoal}.fromJson(json);
    }
};

/// A value that is stored as its id.
template <typename Value>
struct Named {
    std::string (*idOf)(Value);
    std::optional<Value> (*withId)(std::string_view);

    Json toJson(Value value) const { return idOf(value); }
    std::optional<Value> fromJson(const Json& json) const
    {
        return Id::fromJson(json).and_then(withId);
    }
};

constexpr Named<Mode> kMode{[](Mode mode) { return kModeIds.write(mode); }, modeWithId};
constexpr Named<Mode> kRules{kMode.idOf, [](std::string_view id) {
                                 const std::optional<Mode> mode = modeWithId(id);
                                 return mode.transform(wayOf) == Way::Play ? mode : std::nullopt;
                             }};
constexpr Named<Key> kKey{snake::idOf, keyWithId};
constexpr Named<Language> kLanguage{[](Language language) { return std::string(codeOf(language)); },
                                    languageWithCode};
constexpr Named<ControllerKind> kBotStrength{
    [](ControllerKind controller) { return kControllerIds.write(controller); },
    [](std::string_view id) {
        const auto controller = kControllerIds.read(id);
        return controller >= ControllerKind::EasyBot ? controller : std::nullopt;
    }};

template <typename Kind>
using ValueOf = decltype(std::declval<Kind>().fromJson(Json()))::value_type;

template <typename Kind>
struct List {
    Kind kind;

    Json toJson(const std::vector<ValueOf<Kind>>& values) const
    {
        Json list = Json::array();
        for (const auto& value : values) {
            list.push_back(kind.toJson(value));
        }
        return list;
    }

    /// A lone value counts as a list of one.
    std::optional<std::vector<ValueOf<Kind>>> fromJson(const Json& json) const
    {
        std::vector<ValueOf<Kind>> values;
        for (const Json& item : json) {
            const auto value = kind.fromJson(item);
            if (!value) {
                return std::nullopt;
            }
            values.push_back(*value);
        }
        return values;
    }
};

struct TwistSet {
    /// None is no key at all, as before there were twists.
    static Json toJson(Twists twists)
    {
        Json list;
        for (const Twist twist : twists.list()) {
            list.push_back(kTwistIds[twist]);
        }
        return list;
    }

    static std::optional<Twists> fromJson(const Json& json)
    {
        Twists twists;
        for (const Json& item : json) {
            const std::optional<Twist> twist = Id::fromJson(item).and_then(twistWithId);
            if (!twist) {
                return std::nullopt;
            }
            twists = twists.with(*twist);
        }
        return twists;
    }
};

struct WidthAndHeight {
    Limits side;

    static Json toJson(Size size) { return Json::array({size.width, size.height}); }
    std::optional<Size> fromJson(const Json& json) const
    {
        const auto sides = List{Number{side}}.fromJson(json);
        return json.is_array() && sides && sides->size() == 2
                   ? std::optional(Size{sides->front(), sides->back()})
                   : std::nullopt;
    }
};

void forEachChoice(const std::string& prefix, GameChoice& game, const auto& visit)
{
    visit(prefix + ".map", game.map, Path());
    visit(prefix + ".size", game.field, WidthAndHeight{kFieldSide});
    visit(prefix + ".wrap", game.wrap, Flag());
    visit(prefix + ".foods", game.foods, Number{kFoodCount});
    visit(prefix + ".length", game.length, Number{kStartLength});
    visit(prefix + ".gear", game.gear, GearNumber());
    visit(prefix + ".pack", game.pack, Path());
    visit(prefix + ".level", game.level, Number{{1, kMaxPackMaps}});
    visit(prefix + ".twists", game.twists, TwistSet());
    visit(prefix + ".goal", game.goal, SprintGoal());
    visit(prefix + ".players", game.players, Number{{0, kMaxPlayers}});
    visit(prefix + ".bots", game.bots, Number{{0, kMaxSnakes}});
    visit(prefix + ".bot_strength", game.botStrength, kBotStrength);
}

/// Every setting, said once for both reading and writing.
void forEachSetting(Settings& settings, const auto& visit)
{
    visit("player", settings.playerName, PlayerName());
    visit("language", settings.language, kLanguage);
    visit("versus.names", settings.versusNames, List{PlayerName()});
    visit("theme", settings.theme, Id());
    visit("snake", settings.snakeSkin, Id());
    visit("fruit", settings.fruit, Id());
    visit("window.size", settings.windowSize, WidthAndHeight{kWindowSide});
    visit("recent_maps", settings.recentMaps, List{Path()});
    visit("console.look", settings.consoleLook, Id());
    for (const PlainSetting& plain : kPlainSettings) {
        if (plain.flag != nullptr) {
            visit(plain.key, settings.*plain.flag, Flag());
        } else {
            visit(plain.key, settings.*plain.number, Number{plain.limits});
        }
    }

    visit("game.mode", settings.choice.mode, kMode);
    forEachChoice("game", settings.choice, visit);
    visit("play.mode", settings.earlierChoices.front().mode, kRules);
    constexpr std::array kWayIds{"play", "levels", "daily", "sprint", "versus"};
    for (std::size_t way = 0; way < kWayIds.size(); ++way) {
        forEachChoice(kWayIds[way], settings.earlierChoices[way], visit);
    }
}

std::string keyOf(const Binding& binding)
{
    return "keys." + std::string(binding.id);
}

template <typename Value>
Json jsonOf(const std::optional<Value>& value, const auto& kind)
{
    return value ? kind.toJson(*value) : Json();
}

Json jsonOf(const auto& value, const auto& kind)
{
    return kind.toJson(value);
}

/// A setting that is left open is null.
Json objectOf(Settings settings)
{
    Json object;
    forEachSetting(settings, [&](const std::string& key, const auto& value, const auto& kind) {
        object[key] = jsonOf(value, kind);
    });
    for (const Binding& binding : settings.keymap.bindings()) {
        object[keyOf(binding)] = List{kKey}.toJson(binding.keys);
    }
    // The first release knows no sprint, and would complain of it at every start. A goal with no
    // mode beside it says the same, as on the command line.
    if (const GameChoice& game = settings.choice; isSprint(game.mode)) {
        object["game.mode"] = Json();
        object["game.goal"] =
            jsonOf(game.goal ? game.goal : presetOf(game.mode).rules.goal, SprintGoal());
    }
    return object;
}

/// The first release may have changed the mode since, and left the keys that it does not know.
void reconcileWithMode(GameChoice& game, bool namesMode)
{
    if (game.goal && !namesMode) {
        game.mode = Mode::Sprint;
    }
    if (!isSprint(game.mode) || game.goal == presetOf(game.mode).rules.goal) {
        game.goal.reset();
    }
    if (!takesTwists(game.mode)) {
        game.twists = {};
    }
}

/// Fills `object`, and returns a reading that has only the faults of the file as a whole.
SettingsReading readObject(std::string_view bytes, Json& object)
{
    const DecodedText text = readText(bytes);
    const std::optional<int> errorLine = readObjectLeniently(text.utf8, object);
    if (text.hadBadBytes) {
        std::erase_if(object.get_ref<Json::object_t&>(), [](const auto& member) {
            return member.second.dump().contains(toUtf8(kReplacementCharacter));
        });
        // Noise, and a file that is cut within a character, are damaged rather than in another
        // encoding.
        if (!errorLine
            || (trimmed(text.utf8).starts_with('{') && trimmed(text.utf8).ends_with('}'))) {
            return {.isNotUnicode = true, .faultLine = text.firstBadLine()};
        }
    }
    return {.isDamaged = errorLine.has_value(), .faultLine = errorLine.value_or(0)};
}

/// Valid JSON for `object`, which was read from `bytes`, and as like them as can be.
std::string textToEdit(std::string_view bytes, const Json& object)
{
    for (const std::string& text : {std::string(bytes), readText(bytes).utf8}) {
        if (Json read; !readObjectLeniently(text, read) && read == object) {
            return text;
        }
    }
    return writeKeyPerLine(object);
}

} // namespace

Way wayOf(Mode mode)
{
    switch (presetOf(mode).mapOrigin) {
    case MapOrigin::Level: return Way::Levels;
    case MapOrigin::Date: return Way::Daily;
    case MapOrigin::Chosen: break;
    }
    if (presetOf(mode).seating == Seating::Match) {
        return Way::Versus;
    }
    return isSprint(mode) ? Way::Sprint : Way::Play;
}

const GameChoice& Settings::choiceFor(Way way) const
{
    return wayOf(choice.mode) == way ? choice : earlierChoices.at(std::to_underlying(way));
}

void Settings::remember(GameChoice chosen)
{
    const std::size_t way = std::to_underlying(wayOf(chosen.mode));
    earlierChoices.at(std::to_underlying(wayOf(choice.mode))) = choice;
    earlierChoices.at(way) = Settings().earlierChoices.at(way); // It is stored just once.
    choice = std::move(chosen);
}

void Settings::noteRecentMap(const std::string& map)
{
    std::vector<std::string> maps{map};
    std::ranges::remove_copy(recentMaps, std::back_inserter(maps), map);
    maps.resize(std::min(maps.size(), kMaxRecentMaps));
    recentMaps = std::move(maps);
}

void Settings::restoreDefaults()
{
    *this = {.playerName = playerName,
             .choice = choice,
             .welcomeSeen = welcomeSeen,
             .snakeSkin = snakeSkin,
             .fruit = fruit,
             .windowSize = windowSize,
             .windowMaximized = windowMaximized,
             .fullScreen = fullScreen,
             .recentMaps = recentMaps,
             .versusNames = versusNames,
             .nameAsked = nameAsked,
             .startsOnMedium = startsOnMedium,
             .earlierChoices = earlierChoices};
}

SettingsReading readSettings(std::string_view bytes)
{
    Json object;
    SettingsReading reading = readObject(bytes, object);
    const auto read = [&](const std::string& key, const auto& kind, const auto& take) {
        if (const auto json = object.find(key); json != object.end() && !json->is_null()) {
            if (const auto value = kind.fromJson(*json); !value || !take(*value)) {
                reading.badKeys.push_back(key);
            }
        }
    };
    forEachSetting(reading.settings, [&](const std::string& key, auto& setting, const auto& kind) {
        read(key, kind, [&](const auto& value) {
            setting = value;
            return true;
        });
    });
    reconcileWithMode(reading.settings.choice, object.contains("game.mode"));
    for (GameChoice& earlier : reading.settings.earlierChoices) {
        reconcileWithMode(earlier, /*namesMode=*/true);
    }
    Keymap& keymap = reading.settings.keymap;
    for (const Binding& binding : keymap.bindings()) {
        read(keyOf(binding), List{kKey},
             [&](const auto& keys) { return keymap.bind(binding.id, keys); });
    }
    std::vector<std::string>& recentMaps = reading.settings.recentMaps;
    recentMaps.resize(std::min(recentMaps.size(), kMaxRecentMaps));
    return reading;
}

std::string updateSettings(std::string_view bytes, const Settings& before, const Settings& after)
{
    Json object;
    readObject(bytes, object);
    std::string text = textToEdit(bytes, object);
    if (!object.contains("version")) {
        setMember(text, "version", kSettingsFormatVersion);
    }
    const Json old = objectOf(before);
    const Json wanted = objectOf(after);
    for (const auto& [key, value] : wanted.items()) {
        if (value == old[key]) {
            continue;
        }
        if (value.is_null()) {
            eraseMember(text, key);
        } else {
            setMember(text, key, value);
        }
    }
    return text;
}

} // namespace snake
