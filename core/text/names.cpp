#include "core/text/names.h"

#include "core/model/map_check.h"
#include "core/text/catalogue.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/modes.h"
#include "core/text/messages/twists.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

namespace snake {
namespace {

/// The maker's own words come first, then those of the catalogue under `context`, and then the
/// maker's for the language with no region.
Text translatedText(const std::string& original, const Translations& translations,
                    std::string_view context)
{
    return Text::renderedBy([original, translations, context](Language language) {
        // Every built-in map has a translation, and keeps it in a recording. A player's map that
        // only happens to share its English name is therefore not translated.
        if (language == Language::English || translations.empty()) {
            return original;
        }
        const std::string_view code = codeOf(language);
        if (std::string own = translations.in(code); !own.empty()) {
            return own;
        }
        if (const auto known = catalogueOf(language).find(context, original)) {
            return std::string(*known);
        }
        const std::string plain = translations.in(code.substr(0, code.find('_')));
        return plain.empty() ? original : plain;
    });
}

} // namespace

Text nameOf(Mode mode)
{
    return msg::kModeWords[mode].name;
}

Text descriptionOf(Mode mode)
{
    return msg::kModeWords[mode].description;
}

Icon iconOf(Mode mode)
{
    return msg::kModeWords[mode].icon;
}

Text nameOf(Twist twist)
{
    return msg::kTwistWords[twist].name;
}

Text descriptionOf(Twist twist)
{
    return msg::kTwistWords[twist].description;
}

Text nameOf(Twists twists)
{
    Text names;
    for (const Twist twist : twists.list()) {
        names = names.empty() ? nameOf(twist) : message("twists", "%1 + %2")(names, nameOf(twist));
    }
    return names;
}

Text nameOf(const MapInfo& map)
{
    return nameOf(map.name, map.nameTranslations);
}

Text nameOf(const std::string& name, const Translations& translations)
{
    return translatedText(name, translations, "map name");
}

Text hintOf(const MapInfo& level)
{
    constexpr std::size_t kLongestHint = 160;
    const Translations& others = level.hintTranslations;
    const bool isOnlyTranslated = level.hint.empty() && !others.empty();
    return safeText(translatedText(isOnlyTranslated ? others.entries().front().text : level.hint,
                                   others, "level hint"),
                    kLongestHint);
}

Text descriptionOf(const MapProblem& problem)
{
    using namespace msg::maps;
    using enum MapProblem::Kind;
    const std::string_view letter(&problem.letter, 1);
    switch (problem.kind) {
    case NoFloor: return message("The map has no floor.");
    case LonePortal:
        return message("Portal %1 has no twin: its letter must be there exactly twice.")(letter);
    case ExtraPortal:
        return plural("Portal %1 is there %2 time: its letter must be there exactly twice.",
                      "Portal %1 is there %2 times: its letter must be there exactly twice.")(
            letter, problem.count);
    case ExtraStart:
        return plural("The map has %1 start, and may have six at most.",
                      "The map has %1 starts, and may have six at most.")(problem.count);
    case NoStart: return message("The map has no start, so the game chooses one.");
    case UnreachableFloor:
        return plural("One cell of floor cannot be reached.",
                      "%1 cells of floor cannot be reached.")(problem.count);
    case StartCutOff: return message("This start cannot reach the first start.");
    case StartFacesWall: return kStartFacesWall;
    case StrandedFood:
        return plural("This opening food is in a dead end or out of reach, so it is left out.",
                      "%1 opening foods are in dead ends or out of reach, so they are left out.")(
            problem.count);
    case MostlyDeadEnds:
        return message("Most of the floor is dead ends, where a snake cannot turn round.");
    case PuzzleWithRivals: return message("A puzzle has one snake, so it may not have rivals.");
    case PuzzleWithTwists: return kPuzzleWithTwists;
    case PuzzleWithRandomFood:
        return message("A puzzle has only the food that is placed, so “foods” may only be 0.");
    case PuzzleWithNoAim: return message("A puzzle needs food or an exit.");
    case IdleDoor: return message("No key or plate goes with this door, so it is never shut.");
    case IdleOpener: return message("No door goes with this key or plate.");
    case ExitWithNoGoal: return message("The map has no goal, so its exit never opens.");
    case ExitCutOff: return message("This exit cannot be reached.");
    case GoalAboveFood:
        return message("The goal is more than the food that is placed, so it is %1.")(
            problem.count);
    case TimeLimitInSteps:
        return message("A puzzle in steps waits for the player, so its time limit is ignored.");
    }
    std::unreachable();
}

Text nameOf(ControllerKind controller)
{
    return msg::kControllerNames[controller];
}

std::string tidyPlayerName(std::string_view typed)
{
    return std::string(trimmed(safeLine(trimmed(typed), kMaxPlayerName)));
}

Text nameOfPlayer(std::string_view player)
{
    const std::string name = tidyPlayerName(player);
    return name.empty() ? message("Player") : Text(name);
}

Text safeText(const Text& text, std::size_t maxCharacters)
{
    return Text::renderedBy([text, maxCharacters](Language language) {
        return safeLine(text.in(language), maxCharacters);
    });
}

std::string clockText(Milliseconds time)
{
    const std::chrono::hh_mm_ss clock(time);
    const std::string seconds = ":" + zeroPadded(clock.seconds().count(), 2);
    if (clock.hours().count() == 0) {
        return std::to_string(clock.minutes().count()) + seconds;
    }
    return std::to_string(clock.hours().count()) + ":" + zeroPadded(clock.minutes().count(), 2)
           + seconds;
}

} // namespace snake
