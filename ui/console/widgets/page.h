#pragma once

#include "core/session/display.h"
#include "core/session/key.h"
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

/// A remark that stays until the next key.
void drawRemark(Canvas& canvas, const Text& remark);

void drawBar(Canvas& canvas, Rect row, PanelRow::Meter meter);

[[nodiscard]] KeyHint hint(Key key, Text action);
[[nodiscard]] KeyHint upDownHint(Text action);
[[nodiscard]] KeyHint leftRightHint(Text action);

/// `★★☆`.
[[nodiscard]] Text starsText(int stars);

/// `30x28`.
[[nodiscard]] Text sizeText(Size size);

} // namespace snake::console
