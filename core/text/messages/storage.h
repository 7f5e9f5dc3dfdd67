#pragma once

#include "core/text/text.h"

/// The words about the data folder and what is in it.
namespace snake::msg::storage {

inline constexpr Message kFileTooLarge = message("it is far too large");

inline constexpr Message kResultNotSaved = message("The result of the game was not saved. %1");

inline constexpr Message kNoLongerKept =
    message("This game can't be continued: it has ended or been removed.");

} // namespace snake::msg::storage
