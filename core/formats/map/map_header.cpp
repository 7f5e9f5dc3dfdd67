#include "core/formats/map/map_header.h"

#include "core/formats/ids.h"
#include "core/formats/map/map_writer.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

constexpr Limits kRivals{0, kMaxSnakes - 1};

bool isDigit(char32_t c)
{
    return c >= U'0' && c <= U'9';
}

/// Close enough to tell a word from a sentence: it leaves out the blocks of punctuation and
/// symbols.
bool isLetter(char32_t c)
{
    return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z') || (c >= U'À' && c < U'\u2000')
           || (c >= U'\u3040' && c <= U'\uD7FF') || c == kReplacementCharacter;
}

bool isKey(const SourceLine& key)
{
    const auto isKeyCharacter = [](char32_t c) {
        return isLetter(c) || isDigit(c) || c == U'-' || c == U'_' || c == U'.';
    };
    // Dots in a run or at the end are floor, in a row that has a stray colon.
    return !key.text.empty() && isLetter(key.text.front())
           && std::ranges::all_of(key.text, isKeyCharacter) && !key.text.ends_with(U'.')
           && !key.text.contains(U"..") && key.lowered() != kMapSignature;
}

template <typename Number>
std::optional<Number> positiveNumber(const SourceLine& value)
{
    const auto number = parseNumber<Number>(toUtf8(value.text));
    return number > 0 ? number : std::nullopt;
}

std::optional<StarMoves> starMovesIn(const SourceLine& value)
{
    const std::size_t gap = value.text.find_first_of(U" \t,");
    if (gap == std::u32string_view::npos) {
        return std::nullopt;
    }
    const auto three = positiveNumber<Tick>(value.part(0, gap));
    const auto two = positiveNumber<Tick>(value.part(gap + 1));
    return three && two ? std::optional(StarMoves{*three, *two}) : std::nullopt;
}

template <typename T>
Result<> store(std::optional<T>& field, std::optional<T> value, const Message& complaint)
{
    field = value;
    return value ? Result<>() : failure(complaint);
}

/// The value as the reader will find it, so that writing it a second time gives the same bytes.
std::string onOneLine(std::string value)
{
    if (value.empty()) {
        return value;
    }
    std::ranges::replace_if(value, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    const MapSource source(": " + toUtf8(toUtf32(value)));
    return toUtf8(source.lines().front().part(1).typed);
}

/// Stores `value` as a `Number`, if it is within `limits`.
template <typename Number>
Result<> storeWithin(std::optional<Number>& field, const SourceLine& value, std::string_view key,
                     Limits limits)
{
    const int number = parseNumber<int>(toUtf8(value.text)).value_or(limits.min - 1);
    field = limits.contains(number) ? std::optional(Number(number)) : std::nullopt;
    return field ? Result<>()
                 : failure(message("%1 is not a number from %2 to %3, so it is ignored.")(
                       key, limits.min, limits.max));
}

Result<> readTimeLimit(MapInfo& info, const SourceLine& value)
{
    std::optional<std::chrono::seconds> seconds;
    Result<> read = storeWithin(seconds, value, "time-limit", kLevelSeconds);
    info.timeLimit = seconds;
    return read;
}

Result<> readPlayerStart(MapInfo& info, const SourceLine& value)
{
    std::optional<int> start;
    Result<> read = storeWithin(start, value, "player-start", {1, kMaxSnakes});
    info.playerStart = start.value_or(1);
    return read;
}

Result<> readLevelTwists(MapInfo& info, const SourceLine& value)
{
    info.twists = {};
    for (SourceLine rest = value; !rest.text.empty();) {
        const std::size_t gap = std::min(rest.text.find_first_of(U" \t,、"), rest.text.size());
        const std::string word = rest.part(0, gap).lowered();
        rest = rest.part(std::min(gap + 1, rest.text.size()));
        if (const std::optional<Twist> twist = twistWithId(word)) {
            info.twists = info.twists.with(*twist);
        } else if (!word.empty()) {
            info.twists = {};
            return failure(message("There is no twist “%1”, so this line is ignored.")(
                safeLine(word, kLongestVersionShown)));
        }
    }
    return {};
}

std::string writeLevelTwists(const MapInfo& info)
{
    std::string words;
    for (const Twist twist : info.twists.list()) {
        words.append(words.empty() ? "" : " ").append(kTwistIds[twist]);
    }
    return words;
}

Result<> readRivalStrength(MapInfo& info, const SourceLine& value)
{
    const std::optional<ControllerKind> controller = kControllerIds.read(value.lowered());
    return store(info.rivalStrength,
                 controller >= ControllerKind::EasyBot ? controller : std::nullopt,
                 message("rival-strength is not easy, normal or hard, so it is ignored."));
}

Result<> readPace(MapInfo& info, const SourceLine& value)
{
    const std::optional<Pace> pace = kPaceIds.read(value.lowered());
    info.pace = pace == Pace::Steps ? Pace::Steps : Pace::Gears;
    return pace == info.pace ? Result<>()
                             : failure(message("pace is not steps or gears, so it is ignored."));
}

Result<> readRivalsRace(MapInfo& info, const SourceLine& value)
{
    info.rivalsRace = value.lowered() == "yes";
    return info.rivalsRace || value.lowered() == "no"
               ? Result<>()
               : failure(message("rivals-race is not yes or no, so it is ignored."));
}

Result<> readWorld(MapInfo& info, const SourceLine& value)
{
    return store(info.world, kWorldIds.read(value.lowered()),
                 message("world is not garden, sea, stars, town or pit, so it is ignored."));
}

/// A key that the game knows. `write` gives nothing for one that is not set.
struct KnownKey {
    std::string_view key;
    Result<> (*read)(MapInfo&, const SourceLine& value);
    std::string (*write)(const MapInfo&);
    int since = 1; ///< The version of the format.
};

template <std::string MapInfo::* Field>
constexpr KnownKey textKey(std::string_view key, int since = 1)
{
    return {key,
            [](MapInfo& info, const SourceLine& value) {
                info.*Field = toUtf8(value.typed);
                return Result<>();
            },
            [](const MapInfo& info) { return onOneLine(info.*Field); }, since};
}

/// Releases have written the Chinese next to the English, and other languages after the known keys.
/// Files must come out as they did, so it has rows of its own below.
constexpr std::string_view kLeadingTranslation = "zh";

template <Translations MapInfo::* Field>
constexpr KnownKey leadingTranslationKey(std::string_view key, int since = 1)
{
    return {key,
            [](MapInfo& info, const SourceLine& value) {
                (info.*Field).set(kLeadingTranslation, toUtf8(value.typed));
                return Result<>();
            },
            [](const MapInfo& info) { return onOneLine((info.*Field).in(kLeadingTranslation)); },
            since};
}

/// `name-fr` is a translation of `name`.
struct TranslatedKey {
    std::string_view key;
    Translations MapInfo::* field;
};

constexpr std::array kTranslatedKeys{TranslatedKey{"name", &MapInfo::nameTranslations},
                                     TranslatedKey{"hint", &MapInfo::hintTranslations}};

constexpr std::array kKnownKeys{
    textKey<&MapInfo::name>("name"),
    leadingTranslationKey<&MapInfo::nameTranslations>("name-zh"),
    textKey<&MapInfo::author>("author"),
    KnownKey{"goal",
             [](MapInfo& info, const SourceLine& value) {
                 return store(
                     info.goal, positiveNumber<int>(value),
                     message("The goal is not a positive whole number, so it is ignored."));
             },
             [](const MapInfo& info) { return info.goal ? std::to_string(*info.goal) : ""; }},
    KnownKey{"seed",
             [](MapInfo& info, const SourceLine& value) {
                 const auto number = parseNumber<std::uint64_t>(toUtf8(value.text));
                 return store(info.seed, number.transform([](auto n) { return Seed{n}; }),
                              message("The seed is not a whole number from 0 to "
                                      "18446744073709551615, so it is ignored."));
             },
             [](const MapInfo& info) {
                 return info.seed ? std::to_string(std::to_underlying(*info.seed)) : "";
             }},
    KnownKey{"star-moves",
             [](MapInfo& info, const SourceLine& value) {
                 return store(info.stars, starMovesIn(value),
                              message("star-moves is not two positive whole numbers, such as “120 "
                                      "160”, so it is ignored."));
             },
             [](const MapInfo& info) {
                 return info.stars ? std::to_string(info.stars->threeStars) + ' '
                                         + std::to_string(info.stars->twoStars)
                                   : "";
             }},
    KnownKey{
        "rivals",
        [](MapInfo& info, const SourceLine& value) {
            const int rivals = parseNumber<int>(toUtf8(value.text)).value_or(-1);
            info.rivals = kRivals.contains(rivals) ? rivals : 0;
            return kRivals.contains(rivals)
                       ? Result<>()
                       : failure(message("rivals is not a number from 0 to 5, so it is ignored."));
        },
        [](const MapInfo& info) { return info.rivals > 0 ? std::to_string(info.rivals) : ""; }},
    KnownKey{
        "gear",
        [](MapInfo& info, const SourceLine& value) {
            return storeWithin(info.gear, value, "gear", kGearNumber);
        },
        [](const MapInfo& info) { return info.gear ? std::to_string(info.gear->number()) : ""; },
        2},
    KnownKey{"length",
             [](MapInfo& info, const SourceLine& value) {
                 return storeWithin(info.length, value, "length", kStartLength);
             },
             [](const MapInfo& info) { return info.length ? std::to_string(*info.length) : ""; },
             2},
    KnownKey{"foods",
             [](MapInfo& info, const SourceLine& value) {
                 return storeWithin(info.foods, value, "foods", kLevelFoodCount);
             },
             [](const MapInfo& info) { return info.foods ? std::to_string(*info.foods) : ""; }, 2},
    KnownKey{"time-limit", readTimeLimit,
             [](const MapInfo& info) {
                 return info.timeLimit ? std::to_string(*info.timeLimit / std::chrono::seconds(1))
                                       : "";
             },
             2},
    KnownKey{"twists", readLevelTwists, writeLevelTwists, 2},
    KnownKey{"rival-strength", readRivalStrength,
             [](const MapInfo& info) {
                 return info.rivalStrength ? kControllerIds.write(*info.rivalStrength) : "";
             },
             2},
    KnownKey{"player-start", readPlayerStart,
             [](const MapInfo& info) {
                 return info.playerStart > 1 ? std::to_string(info.playerStart) : "";
             },
             2},
    KnownKey{"pace", readPace,
             [](const MapInfo& info) {
                 return info.pace == Pace::Steps ? kPaceIds.write(info.pace) : "";
             },
             3},
    KnownKey{"rivals-race", readRivalsRace,
             [](const MapInfo& info) { return std::string(info.rivalsRace ? "yes" : ""); }, 3},
    KnownKey{"world", readWorld,
             [](const MapInfo& info) { return info.world ? kWorldIds.write(*info.world) : ""; }, 3},
    textKey<&MapInfo::hint>("hint", 2),
    leadingTranslationKey<&MapInfo::hintTranslations>("hint-zh", 2),
    KnownKey{"solution",
             [](MapInfo& info, const SourceLine& value) {
                 info.solution = toUtf8(value.text);
                 return Result<>();
             },
             [](const MapInfo& info) { return onOneLine(info.solution); }, 2},
};

} // namespace

bool isUnknownVersion(std::string_view version, int latest)
{
    const std::string_view major = version.substr(0, version.find('.'));
    const bool hasMinor = version.find_first_not_of(".0", major.size()) != std::string_view::npos;
    const auto number = major.empty() ? std::optional(0) : parseNumber<int>(major);
    return !number || number > latest || (number > 0 && hasMinor);
}

std::optional<std::string> versionIn(const SourceLine& line, std::string_view signature)
{
    if (line.part(0, signature.size()).lowered() != signature) {
        return std::nullopt;
    }
    SourceLine version = line.part(signature.size());
    if (version.text.starts_with(U':')) {
        version = version.part(1);
    }
    const bool isNumber =
        std::ranges::all_of(version.text, [](char32_t c) { return isDigit(c) || c == U'.'; });
    return isNumber ? std::optional(toUtf8(version.text)) : std::nullopt;
}

std::optional<HeaderLine> splitHeader(const SourceLine& line, char32_t separator)
{
    const std::size_t split = line.text.find(separator);
    if (split == std::u32string_view::npos) {
        return std::nullopt;
    }
    const HeaderLine header{line.part(0, split), line.part(split + 1)};
    const bool isLink = line.text.substr(split).starts_with(U"://");

    // Chinese has no spaces, so a sentence that leads up to the grid looks like a bare key.
    const bool isLeadIn =
        header.value.text.empty()
        && std::ranges::any_of(header.key.text, [](char32_t c) { return c > 0x7F; });
    return isKey(header.key) && !isLink && !isLeadIn ? std::optional(header) : std::nullopt;
}

bool isKnownKey(const SourceLine& key)
{
    return std::ranges::count(kKnownKeys, key.lowered(), &KnownKey::key) > 0;
}

std::optional<std::string> languageCodeIn(const SourceLine& key, std::string_view translated)
{
    const std::string prefix = std::string(translated) + '-';
    return key.lowered().starts_with(prefix) && key.text.size() > prefix.size()
               ? std::optional(toUtf8(key.text.substr(prefix.size())))
               : std::nullopt;
}

void HeaderReader::read(const HeaderLine& line)
{
    const std::string key = line.key.lowered();
    const auto known = std::ranges::find(kKnownKeys, key, &KnownKey::key);
    if (known == kKnownKeys.end()) {
        readOther(line);
        return;
    }
    if (known->since > std::max(m_version.value_or(1), 1)) {
        keep(line);
        if (m_version) {
            m_parsed.idleKeys.push_back(line.key.note(
                message("“%1” is kept, but does nothing: it needs the line “snakemap %2”.")(
                    key, known->since)));
        }
        return;
    }
    warnIfRepeated(line.key);
    if (const Result<> read = known->read(m_parsed.map.info, line.value); !read) {
        m_parsed.warnings.push_back(line.value.noteAt(0, read.error()));
    }
    if (std::optional<int>& foods = m_parsed.map.info.foods;
        foods == 0 && m_version < kPuzzlesVersion) {
        foods.reset();
        m_parsed.warnings.push_back(line.value.noteAt(
            0,
            message("“foods: 0” is ignored: it needs the line “snakemap %1”.")(kPuzzlesVersion)));
    }
    if (key == "solution") {
        m_parsed.solutionLine = line.key.number;
    }
}

void HeaderReader::readOther(const HeaderLine& line)
{
    for (const auto& [key, field] : kTranslatedKeys) {
        if (const std::optional<std::string> code = languageCodeIn(line.key, key)) {
            warnIfRepeated(line.key);
            (m_parsed.map.info.*field).set(*code, toUtf8(line.value.typed));
            return;
        }
    }
    keep(line);
    if (const auto inner = splitHeader(line.value, U':'); inner && isKnownKey(inner->key)) {
        m_parsed.idleKeys.push_back(
            line.key.note(message("“%1” does nothing here, since “%2” stands before it.")(
                inner->key.lowered(), safeLine(line.key.lowered(), kLongestVersionShown))));
    }
}

void HeaderReader::keep(const HeaderLine& line)
{
    m_parsed.map.info.otherFields.push_back({toUtf8(line.key.text), toUtf8(line.value.typed)});
}

void HeaderReader::warnIfRepeated(const SourceLine& key)
{
    if (!m_keysSeen.insert(key.lowered()).second) {
        m_parsed.warnings.push_back(
            key.note(message("“%1” is given more than once; the last one counts.")(key.lowered())));
    }
}

int versionNeededBy(const MapInfo& info)
{
    int version = info.foods == 0 ? kPuzzlesVersion : 1;
    for (const KnownKey& known : kKnownKeys) {
        if (known.since > version && !known.write(info).empty()) {
            version = known.since;
        }
    }
    return version;
}

std::vector<HeaderField> headerFieldsOf(const MapInfo& info, int version)
{
    std::vector<HeaderField> fields;
    for (const KnownKey& known : kKnownKeys) {
        if (std::string value = known.write(info); !value.empty()) {
            fields.push_back({std::string(known.key), std::move(value)});
        }
    }
    for (const auto& [key, field] : kTranslatedKeys) {
        for (const auto& [code, text] : (info.*field).entries()) {
            if (asciiLowered(code) != kLeadingTranslation) {
                fields.push_back({std::string(key) + '-' + code, text});
            }
        }
    }
    for (const auto& [key, value] : info.otherFields) {
        const auto known = std::ranges::find(kKnownKeys, asciiLowered(key), &KnownKey::key);
        const bool wouldWake =
            known != kKnownKeys.end() && known->since > 1 && known->since <= version;
        fields.push_back({wouldWake ? "old-" + key : key, value});
    }
    return fields;
}

std::string writeHeader(std::string_view signature, int version,
                        const std::vector<HeaderField>& fields)
{
    std::string text = std::string(signature) + ' ' + std::to_string(version) + '\n';
    for (const HeaderField& field : fields) {
        const std::string value = onOneLine(field.value);
        text.append(field.key).append(value.empty() ? ":" : ": ").append(value).append("\n");
    }
    return text;
}

} // namespace snake
