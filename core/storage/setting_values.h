#pragma once

#include "core/formats/ids.h"
#include "core/session/key.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

/// How each kind of value is spelled in the settings file. Each has toJson() and fromJson(), which
/// gives nothing for a bad value.
namespace snake::setting_values {

using Json = nlohmann::json;

/// What a hand meant by `"3"` or `"true"`.
inline Json unquoted(const Json& json)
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

inline constexpr Named<Mode> kMode{[](Mode mode) { return kModeIds.write(mode); }, modeWithId};
inline constexpr Named<Key> kKey{idOf, keyWithId};
inline constexpr Named<Language> kLanguage{
    [](Language language) { return std::string(codeOf(language)); }, languageWithCode};
inline constexpr Named<Driver> kBotStrength{[](Driver driver) { return kDriverIds.write(driver); },
                                            [](std::string_view id) {
                                                const auto driver = kDriverIds.read(id);
                                                return driver >= Driver::EasyBot ? driver
                                                                                 : std::nullopt;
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

} // namespace snake::setting_values
