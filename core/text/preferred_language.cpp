#include "core/text/preferred_language.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace snake {
namespace {

/// The language, then any script and region.
std::vector<std::string> partsOfLocale(std::string_view locale)
{
    std::vector<std::string> parts(1);
    for (const char c : locale.substr(0, locale.find_first_of(".@"))) {
        if (c == '-' || c == '_') {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

std::optional<Language> languageSpokenIn(std::string_view locale)
{
    const std::vector<std::string> parts = partsOfLocale(locale);
    const auto has = [&](std::string_view part) { return std::ranges::count(parts, part) > 0; };
    const std::string& language = parts.front();
    if (language == "C" || language == "POSIX") {
        return Language::English;
    }
    std::string region = parts.back();
    if (language == "zh") {
        // Chinese goes by its script, which a region only implies.
        const bool isTraditional =
            has("Hant") || (!has("Hans") && (has("TW") || has("HK") || has("MO")));
        region = isTraditional ? "TW" : "CN";
    }
    return languageWithCode(language + '_' + region).or_else([&] {
        return languageWithCode(language);
    });
}

} // namespace

Language preferredLanguage(std::string_view locales, char separator)
{
    for (const auto locale : std::views::split(locales, separator)) {
        if (const auto language = languageSpokenIn({locale.begin(), locale.end()})) {
            return *language;
        }
    }
    return Language::English;
}

} // namespace snake
