#pragma once

#include "core/text/language.h"

#include <string_view>

namespace snake {

/// The language of the first of `locales` that the game speaks, or else English. The names, such as
/// `pt_BR.UTF-8` or `zh-Hant-HK`, have `separator` between them.
[[nodiscard]] Language preferredLanguage(std::string_view locales, char separator);

} // namespace snake
