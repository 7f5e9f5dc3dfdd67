#include "core/text/dates.h"

#include "core/text/numbers.h"

namespace snake {
namespace {

namespace chrono = std::chrono;

constexpr std::size_t kDateLength = std::string_view("YYYY-MM-DD").size();
constexpr std::size_t kTimeLength = std::string_view("YYYY-MM-DDThh:mm:ssZ").size();

unsigned numberAt(std::string_view text, std::size_t start, std::size_t digits)
{
    return parseNumber<unsigned>(text.substr(start, digits)).value_or(0);
}

} // namespace

chrono::sys_seconds currentTime()
{
    return chrono::floor<chrono::seconds>(chrono::system_clock::now());
}

chrono::sys_days today()
{
    return chrono::floor<chrono::days>(currentTime());
}

std::string isoDate(chrono::sys_days date)
{
    const chrono::year_month_day parts(date);
    return zeroPadded(int{parts.year()}, 4) + "-" + zeroPadded(unsigned{parts.month()}, 2) + "-"
           + zeroPadded(unsigned{parts.day()}, 2);
}

std::string isoTime(chrono::sys_seconds time)
{
    const auto date = chrono::floor<chrono::days>(time);
    const chrono::hh_mm_ss clock(time - date);
    return isoDate(date) + "T" + zeroPadded(clock.hours().count(), 2) + ":"
           + zeroPadded(clock.minutes().count(), 2) + ":" + zeroPadded(clock.seconds().count(), 2)
           + "Z";
}

// Both parsers read leniently, then accept only what writes back as the same text.

std::optional<chrono::sys_days> parseIsoDate(std::string_view text)
{
    if (text.size() != kDateLength) {
        return std::nullopt;
    }
    const chrono::year_month_day date(chrono::year(static_cast<int>(numberAt(text, 0, 4))),
                                      chrono::month(numberAt(text, 5, 2)),
                                      chrono::day(numberAt(text, 8, 2)));
    return date.ok() && isoDate(date) == text ? std::optional(chrono::sys_days(date))
                                              : std::nullopt;
}

std::optional<chrono::sys_seconds> parseIsoTime(std::string_view text)
{
    const auto date = parseIsoDate(text.substr(0, kDateLength));
    if (!date || text.size() != kTimeLength) {
        return std::nullopt;
    }
    const chrono::sys_seconds time = *date + chrono::hours(numberAt(text, 11, 2))
                                     + chrono::minutes(numberAt(text, 14, 2))
                                     + chrono::seconds(numberAt(text, 17, 2));
    return isoTime(time) == text ? std::optional(time) : std::nullopt;
}

} // namespace snake
