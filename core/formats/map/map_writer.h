#pragma once

#include "core/model/map.h"

#include <string>

namespace snake {

class Position;

/// What `time-limit` may be.
inline constexpr Limits kLevelSeconds{1, 86'400};

/// The version that writeMap() gives a map: the lowest that holds it.
[[nodiscard]] int formatVersionOf(const Map& map);

/// A clean `.snakemap`. It writes a map with problems too, which readDraft() takes back; to save
/// for the player use saveMapFile(), which refuses those. A line break in a header's value becomes
/// a space, and spaces round the value are dropped.
[[nodiscard]] std::string writeMap(const Map& map);

/// The same between end marks, for a chat, which may cut it short.
[[nodiscard]] std::string writeMarkedMap(const Map& map);

/// The grid alone, a line for each row, as copied to the clipboard.
[[nodiscard]] std::string writeFragment(const Tiles& tiles);

/// The board in a map's symbols, a line for each row. A head is an arrow, a bonus `$`, and a body
/// `o`, or its snake's number if there are several. In a puzzle, where `o` is a box, the body is
/// `+`, and an open door is `/`.
[[nodiscard]] std::string writePosition(const Position& position);

} // namespace snake
