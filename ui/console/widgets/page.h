#pragma once

#include "core/input/key.h"
#include "core/screens/descriptions.h"
#include "core/screens/hud/display.h"
#include "ui/console/canvas/canvas.h"

#include <span>

// The parts that every screen is made of.

namespace snake::console {

/// The part of the canvas that a page takes: all of a small one, the middle of a large one.
[[nodiscard]] Rect pageArea(const Canvas& canvas);

/// Draws a title above and the keys below, and returns what is left between them.
Rect drawPage(Canvas& canvas, const Text& title, std::span<const KeyHint> hints);

/// The keys alone.
Rect drawFooter(Canvas& canvas, std::span<const KeyHint> hints);

/// Over the foot of the page, one under another.
void drawRemarks(Canvas& canvas, std::span<const Text> remarks);

void drawBar(Canvas& canvas, Rect row, PanelRow::Meter meter);

[[nodiscard]] KeyHint hint(Key key, Text action);
void addHints(std::vector<KeyHint>& hints, std::span<const screens::Button> buttons);
[[nodiscard]] KeyHint upDownHint(Text action);
[[nodiscard]] KeyHint leftRightHint(Text action);

/// `★★☆`.
[[nodiscard]] Text starsText(int stars);

/// `30x28`.
[[nodiscard]] Text sizeText(Size size);

/// The height of the logo on this canvas, or 0 if it does not fit `room`.
[[nodiscard]] int logoRowsWithin(const Canvas& canvas, Size room);

/// In the middle of `rect`.
void drawLogo(Canvas& canvas, Rect rect);

} // namespace snake::console
