#pragma once

#include "core/text/text.h"

namespace snake::test {

inline const Language kChinese = languageWithCode("zh").value();

} // namespace snake::test
