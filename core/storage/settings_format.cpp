#include "core/storage/settings_format.h"

#include "core/formats/ids.h"
#include "core/storage/campaign.h"
#include "core/storage/lenient_json.h"
#include "core/storage/player_name.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace snake {
namespace {

using Json = nlohmann::json;

// Each kind of value has toJson() and fromJson(), which gives nothing for a bad value.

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
constexpr Named<Key> kKey{idOf, keyWithId};
constexpr Named<Language> kLanguage{[](Language language) { return std::string(codeOf(language)); },
                                    languageWithCode};
constexpr Named<Driver> kBotStrength{[](Driver driver) { return kDriverIds.write(driver); },
                                     [](std::string_view id) {
                                         const auto driver = kDriverIds.read(id);
                                         return driver >= Driver::EasyBot ? driver : std::nullopt;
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

/// Every setting, said once for both reading and writing.
void forEachSetting(Settings& settings, const auto& visit)
{
    visit("player", settings.playerName, PlayerName());
    visit("language", settings.language, kLanguage);
    visit("welcome_seen", settings.welcomeSeen, Flag());
    visit("theme", settings.theme, Id());
    visit("reduce_motion", settings.reduceMotion, Flag());
    visit("sound.volume", settings.volume, Number{kVolume});
    visit("sound.muted", settings.muted, Flag());
    visit("window.size", settings.windowSize, WidthAndHeight{kWindowSide});
    visit("window.maximized", settings.windowMaximized, Flag());
    visit("recent_maps", settings.recentMaps, List{String()});
    visit("console.look", settings.consoleLook, Id());

    GameChoice& game = settings.choice;
    visit("game.mode", game.mode, kMode);
    visit("game.map", game.map, String());
    visit("game.size", game.field, WidthAndHeight{kFieldSide});
    visit("game.wrap", game.wrap, Flag());
    visit("game.foods", game.foods, Number{kFoodCount});
    visit("game.length", game.length, Number{kStartLength});
    visit("game.gear", game.gear, GearNumber());
    visit("game.level", game.level, Number{kCampaignLevels});
    visit("game.players", game.players, Number{{0, kMaxPlayers}});
    visit("game.bots", game.bots, Number{{0, kMaxSnakes}});
    visit("game.bot_strength", game.botStrength, kBotStrength);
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
    forEachSetting(settings, [&](const char* key, const auto& value, const auto& kind) {
        object[key] = jsonOf(value, kind);
    });
    for (const Binding& binding : settings.keymap.bindings()) {
        object[keyOf(binding)] = List{kKey}.toJson(binding.keys);
    }
    return object;
}

} // namespace

SettingsReading readSettings(std::string_view bytes)
{
    Json object;
    SettingsReading reading{.isDamaged = !readObjectLeniently(bytes, object)};
    const auto read = [&](const std::string& key, const auto& kind, const auto& take) {
        if (const auto json = object.find(key); json != object.end() && !json->is_null()) {
            if (const auto value = kind.fromJson(*json); !value || !take(*value)) {
                reading.badKeys.push_back(key);
            }
        }
    };
    forEachSetting(reading.settings, [&](const char* key, auto& setting, const auto& kind) {
        read(key, kind, [&](const auto& value) {
            setting = value;
            return true;
        });
    });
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
    readObjectLeniently(bytes, object);
    object.emplace("version", kSettingsFormatVersion);
    const Json old = objectOf(before);
    const Json wanted = objectOf(after);
    for (const auto& [key, value] : wanted.items()) {
        if (value == old[key]) {
            continue;
        }
        if (value.is_null()) {
            object.erase(key);
        } else {
            object[key] = value;
        }
    }
    return writeKeyPerLine(object);
}

} // namespace snake
