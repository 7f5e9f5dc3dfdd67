#pragma once

#include "core/model/geometry.h"

#include <optional>

namespace snake {

/// A key press that the rules know. The directions are in the order of Heading.
enum class Input : std::uint8_t { Up, Right, Down, Left, Faster, Slower };

[[nodiscard]] constexpr Input inputFor(Heading heading)
{
    return static_cast<Input>(heading);
}

[[nodiscard]] constexpr std::optional<Heading> headingOf(Input input)
{
    return input <= Input::Left ? std::optional(static_cast<Heading>(input)) : std::nullopt;
}

} // namespace snake
