#include "core/formats/recording/move_script.h"

#include "core/formats/text_reader.h"
#include "core/model/enum_table.h"

#include <algorithm>
#include <limits>

namespace snake {
namespace {

/// One for each Input, then the tick.
constexpr std::u32string_view kSymbols = U"URDL+-.";
static_assert(kSymbols.size() == enumCount<Input>() + 1);
constexpr std::u32string_view kSpaces = U" \t\n\v\f";

char32_t capital(char32_t character)
{
    return character >= U'a' && character <= U'z' ? character - U'a' + U'A' : character;
}

} // namespace

Result<std::vector<ScriptStep>> readMoveScript(std::string_view bytes)
{
    std::vector<ScriptStep> steps;
    std::optional<std::int64_t> count;
    std::size_t place = 0;
    for (const char32_t character : toUtf32(withPlainSpaces(readText(bytes).utf8))) {
        ++place;
        if (character >= U'0' && character <= U'9') {
            count = std::min<std::int64_t>(count.value_or(0) * 10 + (character - U'0'),
                                           std::numeric_limits<std::int32_t>::max());
        } else if (const std::size_t symbol = kSymbols.find(capital(character));
                   symbol != std::u32string_view::npos) {
            steps.push_back(
                {character == U'.' ? std::nullopt : std::optional(static_cast<Input>(symbol)),
                 static_cast<std::int32_t>(count.value_or(1))});
            count.reset();
        } else if (!kSpaces.contains(character)) {
            return failure(
                message("the script has '%1' at character %2; it takes U D L R + - . and numbers")(
                    safeLine(toUtf8(character)), place));
        }
    }
    if (count) {
        return failure(message("the script ends in a number, with nothing to repeat"));
    }
    return steps;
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
