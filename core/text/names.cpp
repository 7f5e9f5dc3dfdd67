#include "core/text/names.h"

#include "core/text/messages/modes.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

namespace snake {

Text nameOf(Mode mode)
{
    return msg::kModeWords[std::to_underlying(mode)].name;
}

Text descriptionOf(Mode mode)
{
    return msg::kModeWords[std::to_underlying(mode)].description;
}

Text nameOf(const MapInfo& map)
{
    return {map.name, map.chineseName};
}

Text nameOf(Driver driver)
{
    return msg::kDriverNames[std::to_underlying(driver)];
}

Text safeText(const Text& text, std::size_t maxCharacters)
{
    return {safeLine(text.in(Language::English), maxCharacters),
            safeLine(text.in(Language::Chinese), maxCharacters)};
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
