#pragma once

#include "ui/qt/sound/sound.h"
#include "ui/qt/sound/speaker.h"

namespace snake::qt {

/// `loudness` runs from 0 to 1. The samples start and end in silence, and never clip.
[[nodiscard]] Samples synthesise(Sound sound, double loudness);

} // namespace snake::qt
