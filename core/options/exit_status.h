#pragma once

#include <cstdint>

namespace snake {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    BadFile = 1, ///< A file is bad, or cannot be read or written.
    WrongCall = 2,
};

} // namespace snake
