#include "core/formats/recording/recording_layout.h"
#include "core/formats/text_reader.h"
#include "core/model/enum_table.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::string_view kInputLetters = "URDL+-";
constexpr std::string_view kSnakeLetters = "abcdef";
constexpr std::size_t kLineWidth = 72; // Short enough that mail does not fold it.
constexpr std::size_t kLongestQuotedInput = 12;

static_assert(kInputLetters.size() == enumCount<Input>() && kSnakeLetters.size() == kMaxSnakes);

/// The place among `letters` of the first character, which is then taken off.
std::optional<std::size_t> takeLetter(std::string_view& text, std::string_view letters)
{
    if (text.empty() || !letters.contains(text.front())) {
        return std::nullopt;
    }
    const std::size_t index = letters.find(text.front());
    text.remove_prefix(1);
    return index;
}

std::optional<Tick> takeNumber(std::string_view& text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return parseNumber<Tick>(digits);
}

} // namespace

std::string writeInputs(std::span<const Press> presses)
{
    std::string text;
    std::size_t lineStart = 0;
    Tick previous = 0;
    for (const Press& press : presses) {
        text += std::to_string(press.tick - previous);
        if (press.snake != kFirstSnake) {
            text += kSnakeLetters[std::to_underlying(press.snake)];
        }
        text += kInputLetters[std::to_underlying(press.input)];
        if (text.size() - lineStart >= kLineWidth || &press == &presses.back()) {
            text += '\n';
            lineStart = text.size();
        }
        previous = press.tick;
    }
    return text;
}

Result<std::vector<Press>> readInputs(std::string_view text, int snakes, Tick lastTick)
{
    // With no white space left, it does not matter where the lines were broken.
    std::string packed = withPlainSpaces(text);
    std::erase_if(packed,
                  [](char character) { return std::string_view(" \t\n").contains(character); });
    const std::string_view snakeLetters = kSnakeLetters.substr(0, static_cast<std::size_t>(snakes));

    std::vector<Press> presses;
    presses.reserve(packed.size() / 2);
    Tick tick = 0;
    for (std::string_view rest = packed; !rest.empty();) {
        const std::string_view start = rest;
        const std::optional<Tick> wait = takeNumber(rest);
        const std::size_t snake = takeLetter(rest, snakeLetters).value_or(0);
        const std::optional<std::size_t> input = takeLetter(rest, kInputLetters);
        if (!wait || !input || *wait > lastTick - tick) {
            return failure(
                message("its inputs are damaged at “%1”")(safeLine(start, kLongestQuotedInput)));
        }
        tick += *wait;
        presses.push_back({tick, static_cast<SnakeId>(snake), static_cast<Input>(*input)});
    }
    return presses;
}

} // namespace snake
