#include "core/formats/recording/recording_values.h"

#include "core/formats/ids.h"
#include "core/text/dates.h"
#include "core/text/unicode.h"

namespace snake::recording_values {
namespace {

constexpr int kHexadecimal = 16;
constexpr std::string_view kEscape = "\\u";
constexpr std::size_t kEscapeDigits = 4;

std::string hexadecimal(std::uint64_t number, std::size_t width)
{
    std::string digits(width, '0');
    for (; width > 0; number /= kHexadecimal) {
        digits[--width] = "0123456789abcdef"[number % kHexadecimal];
    }
    return digits;
}

} // namespace

std::string Words::write(std::string_view text)
{
    const std::u32string characters = toUtf32(text);
    std::string line;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const char32_t character = characters[i];
        if (isControl(character) || (character == ' ' && (i == 0 || i + 1 == characters.size()))) {
            line.append(kEscape).append(hexadecimal(character, kEscapeDigits));
        } else {
            line += character == '\\' ? "\\\\" : toUtf8(character);
        }
    }
    return line;
}

std::optional<std::string> Words::read(std::string_view line)
{
    std::string text;
    while (!line.empty()) {
        const bool mayEscape =
            line.starts_with(kEscape) && line.size() >= kEscape.size() + kEscapeDigits;
        const auto code = parseNumber<unsigned>(
            mayEscape ? line.substr(kEscape.size(), kEscapeDigits) : "", kHexadecimal);
        if (code) {
            text += toUtf8(char32_t{*code});
            line.remove_prefix(kEscape.size() + kEscapeDigits);
        } else {
            text += line.front();
            line.remove_prefix(line.starts_with("\\\\") ? 2 : 1);
        }
    }
    return text;
}

std::string Duration::write(Milliseconds time)
{
    return std::to_string(time.count());
}

std::optional<Milliseconds> Duration::read(std::string_view text) const
{
    // Far longer than any game, and short enough that adding many up cannot overflow.
    constexpr Milliseconds kLongest = std::chrono::years(1);
    return Whole<Milliseconds::rep>{min.count(), kLongest.count()}.read(text).transform(
        [](auto count) { return Milliseconds(count); });
}

std::string Time::write(std::chrono::sys_seconds time)
{
    return isoTime(time);
}

std::optional<std::chrono::sys_seconds> Time::read(std::string_view text)
{
    return parseIsoTime(text);
}

std::string GearNumber::write(Gear gear)
{
    return std::to_string(gear.number());
}

std::optional<Gear> GearNumber::read(std::string_view text)
{
    return within(kGearNumber).read(text).transform([](int number) { return Gear(number); });
}

std::string SeedNumber::write(Seed seed)
{
    return std::to_string(std::to_underlying(seed));
}

std::optional<Seed> SeedNumber::read(std::string_view text)
{
    return parseNumber<std::uint64_t>(text).transform([](auto number) { return Seed{number}; });
}

std::string HashDigits::write(Hash hash)
{
    return hexadecimal(std::to_underlying(hash), 2 * sizeof hash);
}

std::optional<Hash> HashDigits::read(std::string_view text)
{
    return parseNumber<std::uint64_t>(text, kHexadecimal).transform([](auto number) {
        return Hash{number};
    });
}

std::string TwistList::write(Twists twists)
{
    std::string text;
    for (const Twist twist : twists.list()) {
        text.append(text.empty() ? "" : " ").append(kTwistIds[twist]);
    }
    return text;
}

std::optional<Twists> TwistList::read(std::string_view text)
{
    Twists twists;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        const std::optional<Twist> twist = twistWithId(word);
        if (!twist) {
            return std::nullopt;
        }
        twists = twists.with(*twist);
        text = trimmed(text.substr(word.size()));
    }
    return twists;
}

std::string Controllers::write(const List& controllers) const
{
    std::string text;
    for (const ControllerKind controller : controllers | std::views::take(snakes)) {
        text += (text.empty() ? "" : " ") + kControllerIds.write(controller);
    }
    return text;
}

std::optional<Controllers::List> Controllers::read(std::string_view text) const
{
    List controllers{};
    for (ControllerKind& controller : controllers | std::views::take(snakes)) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        const auto named = kControllerIds.read(word);
        if (!named) {
            return std::nullopt;
        }
        controller = *named;
        text = trimmed(text.substr(word.size()));
    }
    return text.empty() ? std::optional(controllers) : std::nullopt;
}

} // namespace snake::recording_values
