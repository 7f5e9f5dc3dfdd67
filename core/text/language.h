#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace snake {

/// English is the language of the source. Each file in resources/translations has a value too, with
/// no name: see kLanguages and languageWithCode().
enum class Language : std::uint8_t { English };

extern const std::span<const Language> kLanguages;

/// As in `--lang` and the settings, and the name of its `.po` file.
[[nodiscard]] std::string_view codeOf(Language language);

/// The codes of all languages, for help and error messages.
[[nodiscard]] std::string languageCodes(std::string_view separator);

/// Each language's name for itself, so that anyone can find their own.
[[nodiscard]] std::string_view nativeNameOf(Language language);

[[nodiscard]] std::optional<Language> languageWithCode(std::string_view code);

/// The language of the first of `locales` that the game speaks, or else English. The names, such as
/// `pt_BR.UTF-8` or `zh-Hant-HK`, have `separator` between them.
[[nodiscard]] Language preferredLanguage(std::string_view locales, char separator);

} // namespace snake
