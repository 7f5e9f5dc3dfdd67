#include "core/text/language.h"

#include "core/text/catalogue.h"
#include "core/text/preferred_language.h"
#include "core/text/text.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {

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

Language languageOfLocale(std::string_view locale)
{
    return preferredLanguage(locale.substr(0, locale.find(':')), ':');
}

} // namespace snake
