#include "core/formats/map_header.h"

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

/// A key that the game knows. `write` gives nothing for one that is not set.
struct KnownKey {
    std::string_view key;
    Result<> (*read)(MapInfo&, const SourceLine& value);
    std::string (*write)(const MapInfo&);
};

template <std::string MapInfo::* Field>
constexpr KnownKey textKey(std::string_view key)
{
    return {key,
            [](MapInfo& info, const SourceLine& value) {
                info.*Field = toUtf8(value.typed);
                return Result<>();
            },
            [](const MapInfo& info) { return info.*Field; }};
}

constexpr std::array kKnownKeys{
    textKey<&MapInfo::name>("name"),
    textKey<&MapInfo::chineseName>("name-zh"),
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
};

} // namespace

std::optional<std::string> versionIn(const SourceLine& line)
{
    if (line.part(0, kMapSignature.size()).lowered() != kMapSignature) {
        return std::nullopt;
    }
    SourceLine version = line.part(kMapSignature.size());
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

void HeaderReader::read(const HeaderLine& line)
{
    const std::string key = line.key.lowered();
    const auto known = std::ranges::find(kKnownKeys, key, &KnownKey::key);
    if (known == kKnownKeys.end()) {
        m_info.otherFields.push_back({toUtf8(line.key.text), toUtf8(line.value.typed)});
        return;
    }
    if (!m_keysSeen.insert(known->key).second) {
        m_warnings.push_back(
            line.key.note(message("“%1” is given more than once; the last one counts.")(key)));
    }
    if (const Result<> read = known->read(m_info, line.value); !read) {
        m_warnings.push_back(line.value.noteAt(0, read.error()));
    }
}

std::vector<HeaderField> headerFieldsOf(const MapInfo& info)
{
    std::vector<HeaderField> fields;
    for (const KnownKey& known : kKnownKeys) {
        if (std::string value = known.write(info); !value.empty()) {
            fields.push_back({std::string(known.key), std::move(value)});
        }
    }
    fields.insert(fields.end(), info.otherFields.begin(), info.otherFields.end());
    return fields;
}

} // namespace snake
