#include "core/formats/recording/move_script.h"

#include "core/formats/text_reader.h"
#include "core/model/enum_table.h"

#include <algorithm>
#include <limits>

namespace snake {
namespace {

/// One for each Input, then the tick.
constexpr std::string_view kSymbols = "URDL+-.";
static_assert(kSymbols.size() == enumCount<Input>() + 1);
constexpr std::string_view kSpaces = " \t\n\v\f";

bool isNumeral(char character)
{
    return character >= '0' && character <= '9';
}

char capital(char character)
{
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A')
                                                : character;
}

} // namespace

Result<std::string> readMoveScript(std::string_view bytes)
{
    constexpr std::size_t kLongestCharacter = 4;
    std::string script = withPlainSpaces(readText(bytes).utf8);
    std::size_t length = 0;
    for (std::size_t place = 0; place < script.size(); ++place) {
        const char symbol = capital(script[place]);
        if (isNumeral(symbol) || kSymbols.contains(symbol)) {
            script[length++] = symbol;
        } else if (!kSpaces.contains(symbol)) {
            const char32_t character = toUtf32(script.substr(place, kLongestCharacter)).front();
            return failure(
                message("the script has '%1' at character %2; it takes U D L R + - . and numbers")(
                    safeLine(toUtf8(character)), place + 1));
        }
    }
    script.resize(length);
    if (!script.empty() && isNumeral(script.back())) {
        return failure(message("the script ends in a number, with nothing to repeat"));
    }
    return script;
}

ScriptStep takeStep(std::string_view& script)
{
    std::int64_t count = isNumeral(script.front()) ? 0 : 1;
    for (; isNumeral(script.front()); script.remove_prefix(1)) {
        count = std::min<std::int64_t>(count * 10 + (script.front() - '0'),
                                       std::numeric_limits<std::int32_t>::max());
    }
    const char symbol = script.front();
    script.remove_prefix(1);
    return {symbol == '.' ? std::nullopt : std::optional(static_cast<Input>(kSymbols.find(symbol))),
            static_cast<std::int32_t>(count)};
}

std::string scriptOf(const Recording& game)
{
    std::string script;
    Tick written = 0;
    const auto playTo = [&](Tick tick) {
        script += tick > written ? std::to_string(tick - written) + '.' : "";
        written = tick;
    };
    for (const Press& press : game.presses) {
        if (press.snake == kFirstSnake) {
            playTo(press.tick);
            script += static_cast<char>(kSymbols[std::to_underlying(press.input)]);
        }
    }
    playTo(std::max<Tick>(1, game.outcome.ticks)); // An empty script is no solution.
    return script;
}

} // namespace snake
