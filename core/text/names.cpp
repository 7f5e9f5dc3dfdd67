#include "core/text/names.h"

#include "core/text/catalogue.h"
#include "core/text/messages/modes.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

namespace snake {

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

Text nameOf(const MapInfo& map)
{
    std::vector<HeaderField> names{{"name-zh", map.chineseName}};
    for (const HeaderField& field : map.otherFields) {
        if (std::string key = asciiLowered(field.key); key.starts_with("name-")) {
            names.push_back({std::move(key), field.value});
        }
    }
    // Every built-in map has a name-zh, and keeps it in a recording. A player's map that only
    // happens to share its English name is therefore not translated.
    const bool mayBeBuiltIn = !map.chineseName.empty();
    return Text::renderedBy([english = map.name, names, mayBeBuiltIn](Language language) {
        const std::string key = "name-" + asciiLowered(codeOf(language));
        for (const HeaderField& name : names) {
            if (name.key == key && !name.value.empty() && language != Language::English) {
                return name.value;
            }
        }
        const auto translation = catalogueOf(language).find("map name", english);
        if (mayBeBuiltIn && translation) {
            return std::string(*translation);
        }
        return mayBeBuiltIn && key.starts_with("name-zh_") ? names.front().value : english;
    });
}

Text nameOf(Driver driver)
{
    return msg::kDriverNames[driver];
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
