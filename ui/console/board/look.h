#pragma once

#include "ui/console/board/scene.h"
#include "ui/console/canvas/canvas.h"

#include <array>

namespace snake::console {

enum class Look : std::uint8_t { Shapes, Retro, Blocks, Ascii };

inline constexpr auto kLooks = kEnumerators<Look>;

/// As in the settings.
[[nodiscard]] std::string_view idOf(Look look);

/// Shapes for an id that is empty or unknown.
[[nodiscard]] Look lookWithId(std::string_view id);

/// `wanted` if the display can show it, and otherwise ASCII.
[[nodiscard]] Look lookFor(const Display& display, Look wanted);

/// A piece's colour where it is nothing but colour; black for the floor.
[[nodiscard]] Colour colourOf(Piece piece);

/// Draws a piece two columns wide.
void drawPiece(Canvas& canvas, Cell at, Piece piece, Look wanted);

} // namespace snake::console
