#pragma once

#include "core/model/position.h"

#include <span>
#include <vector>

namespace snake {

/// A round pool of light.
struct Light {
    Cell centre;
    int radius = 0; ///< In cells, beyond the centre.

    friend bool operator==(Light, Light) = default;
};

/// What the player can see by in the dark: the head, what lies just beyond an edge or a portal near
/// it, and each food and key.
[[nodiscard]] std::vector<Light> lightsOf(const Position& position);

[[nodiscard]] bool isLit(std::span<const Light> lights, Cell cell);

} // namespace snake
