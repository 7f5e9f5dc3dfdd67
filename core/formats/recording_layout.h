#pragma once

#include "core/model/recording.h"

#include <string_view>

/// What the reader and the writer of a `.snakegame` agree on.
namespace snake::recording_layout {

inline constexpr std::string_view kSignature = "snakegame";
inline constexpr std::string_view kMapLine = "[map]";
inline constexpr std::string_view kInputsLine = "[inputs]";
inline constexpr std::string_view kEndLine = "[end]";

/// Shows a change that playing the game would not, such as a wall far from the snake or another
/// mode's name. It leaves out the player, the date and the map's name, which anyone may correct.
[[nodiscard]] Hash checksumOf(const Recording& recording);

} // namespace snake::recording_layout
