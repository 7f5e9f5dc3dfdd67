#include "core/text/language.h"

#include "core/text/catalogue.h"
#include "core/text/text.h"
#include "core/text/unicode.h"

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

std::string_view codeOf(Language language)
{
    return catalogueOf(language).code;
}

std::string languageCodes(std::string_view separator)
{
    std::string codes;
    for (const Language language : kLanguages) {
        codes.append(codes.empty() ? "" : separator).append(codeOf(language));
    }
    return codes;
}

std::string_view nativeNameOf(Language language)
{
    const auto nameIn = [](Language reader) {
        return message("the name of your language, in your language", "English").in(reader);
    };
    const bool isNamed =
        language == Language::English || nameIn(language) != nameIn(Language::English);
    return isNamed ? nameIn(language) : codeOf(language);
}

std::optional<Language> languageWithCode(std::string_view code)
{
    const auto found = std::ranges::find(kLanguages, asciiLowered(code), [](Language language) {
        return asciiLowered(codeOf(language));
    });
    return found == kLanguages.end() ? std::nullopt : std::optional(*found);
}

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
