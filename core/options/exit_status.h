#pragma once

#include "core/library/prepare_game.h"
#include <cstdint>

namespace snake {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    BadFile = 1, ///< A file is bad, or cannot be read or written.
    WrongCall = 2,
};

[[nodiscard]] inline ExitStatus exitStatusOf(const Refusal& refusal)
{
    return refusal.category == Refusal::Category::File ? ExitStatus::BadFile
                                                       : ExitStatus::WrongCall;
}

} // namespace snake
