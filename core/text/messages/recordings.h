#pragma once

#include "core/text/text.h"

/// Why a `.snakegame` is refused. Each follows the name of the file.
namespace snake::msg::recordings {

inline constexpr Message kUnplayableMap = message("its map cannot be played with these rules");

} // namespace snake::msg::recordings
