#pragma once

#include <cstdint>

namespace snake {

/// A small picture that goes with some words. The desktop edition draws it; the console does not.
enum class Icon : std::uint8_t {
    Snake,
    Bolt,
    Gem,
    Stopwatch,
    Flag,
    Swords,
    Calendar,
    Rewind,
    Ghost,
    Robot,
    Play,
    Pause,
    StepBack,
    StepOn,
    Resume,
    Podium,
    File,
    Grid,
    Pencil,
    Terminal,
    Hourglass,
    Plus,
    Bin,
    Warning,
};

} // namespace snake
