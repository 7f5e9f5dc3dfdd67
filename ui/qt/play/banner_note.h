#pragma once

#include "core/text/text.h"

namespace snake::qt {

/// One more line on the closing banner, such as the rank that the game took.
struct BannerNote {
    Text text;
    bool replacesQuestion = false; ///< While Y and N would not answer it.
};

} // namespace snake::qt
