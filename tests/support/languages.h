#pragma once

#include "core/text/text.h"

namespace snake::test {

inline const Language kChinese = languageWithCode("zh").value();

inline std::string english(const Text& text)
{
    return text.in(Language::English);
}

} // namespace snake::test
