#include "core/storage/settings_format.h"

#include "core/formats/pack/pack.h"
#include "core/formats/text_reader.h"
#include "core/storage/lenient_json.h"
#include "core/storage/setting_values.h"

#include <algorithm>

namespace snake {
namespace {

using namespace setting_values;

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

    GameChoice& game = settings.choice;
    visit("game.mode", game.mode, kMode);
    visit("game.map", game.map, Path());
    visit("game.size", game.field, WidthAndHeight{kFieldSide});
    visit("game.wrap", game.wrap, Flag());
    visit("game.foods", game.foods, Number{kFoodCount});
    visit("game.length", game.length, Number{kStartLength});
    visit("game.gear", game.gear, GearNumber());
    visit("game.pack", game.pack, Path());
    visit("game.level", game.level, Number{{1, kMaxPackMaps}});
    visit("game.twists", game.twists, TwistSet());
    visit("game.goal", game.goal, SprintGoal());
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
    forEachSetting(reading.settings, [&](const char* key, auto& setting, const auto& kind) {
        read(key, kind, [&](const auto& value) {
            setting = value;
            return true;
        });
    });
    reconcileWithMode(reading.settings.choice, object.contains("game.mode"));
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
