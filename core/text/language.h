#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace snake {

enum class Language : std::uint8_t { English, Chinese };

inline constexpr std::array kLanguages{Language::English, Language::Chinese};

/// As in `--lang` and the settings.
[[nodiscard]] constexpr std::string_view codeOf(Language language)
{
    return language == Language::Chinese ? "zh" : "en";
}

/// Each language's name for itself, so that anyone can find their own.
[[nodiscard]] constexpr std::string_view nativeNameOf(Language language)
{
    return language == Language::Chinese ? "中文" : "English";
}

[[nodiscard]] constexpr std::optional<Language> languageWithCode(std::string_view code)
{
    for (const Language language : kLanguages) {
        if (codeOf(language) == code) {
            return language;
        }
    }
    return std::nullopt;
}

/// The language for a locale name such as `zh_CN.UTF-8` or `en-GB`.
[[nodiscard]] constexpr Language languageOfLocale(std::string_view locale)
{
    return locale.starts_with("zh") ? Language::Chinese : Language::English;
}

} // namespace snake
