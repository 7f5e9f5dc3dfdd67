#pragma once

#include "core/model/twist.h"
#include "core/text/text.h"

namespace snake {

[[nodiscard]] Text nameOf(Twist twist);

/// The one sentence shown where the twist is chosen.
[[nodiscard]] Text descriptionOf(Twist twist);

/// `Walls + Dark`, or an empty text for none.
[[nodiscard]] Text nameOf(Twists twists);

} // namespace snake
