#pragma once

#include "core/model/recording.h"

#include <string>

namespace snake {

/// The text of a `.snakegame`, in UTF-8 with LF. It is the same on every platform.
[[nodiscard]] std::string writeRecording(const Recording& recording);

} // namespace snake
