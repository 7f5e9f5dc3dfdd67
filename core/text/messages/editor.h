#pragma once

#include "core/text/text.h"

/// The map editor. In a menu's title, `&` marks the letter that opens it with Alt.
namespace snake::msg::editor {

inline constexpr Message kWithKey = message("%1 (%2)");
inline constexpr Message kCopyOf = message("%1 (copy)");

inline constexpr Message kBrush = message("Brush");
inline constexpr Message kEraser = message("Eraser");
inline constexpr Message kLine = message("Line");
inline constexpr Message kRectangle = message("Rectangle");
inline constexpr Message kFill = message("Fill");
inline constexpr Message kStart = message("where a snake starts", "Start");
inline constexpr Message kPortal = message("Portal pair");
inline constexpr Message kFood = message("Opening food");
inline constexpr Message kSelect = message("Select");

inline constexpr Message kBrushHint = message("Drag to draw walls. The right button erases.");
inline constexpr Message kEraserHint = message("Drag to clear cells to floor.");
inline constexpr Message kLineHint = message("Drag from one end of a wall to the other.");
inline constexpr Message kRectangleHint =
    message("Drag from corner to corner. With Ctrl it is solid.");
inline constexpr Message kFillHint = message("Click floor to wall it in, or a wall to clear it.");
inline constexpr Message kStartHint =
    message("Click to place, drag to aim. Ctrl adds another start.");
inline constexpr Message kPortalHint = message("Click each end, or drag from one to the other.");
inline constexpr Message kFoodHint = message("Click where food lies when the game starts.");
inline constexpr Message kSelectHint =
    message("Drag to select, then drag to move. Ctrl moves a copy.");

inline constexpr Message kPlayTest = message("test a map", "Play");
inline constexpr Message kWatchSolution = message("Watch the solution");

inline constexpr Message kKeysHelp = message("Mouse and keys");
inline constexpr Message kKeyboardGuide = message(
    "The arrows move the cursor; Home, End, Page Up and Page Down take it to an edge. Enter is a "
    "click, and moving with Shift held is a drag. Ctrl and an arrow moves the selection. Delete "
    "erases, and Esc cancels.");

inline constexpr Message kMapName = message("of a map", "Name");
inline constexpr Message kOptional = message("Optional");
inline constexpr Message kSeed = message("Seed");

inline constexpr Message kChecks = message("Checks");

inline constexpr Message kStartFrom = message("Start from");
inline constexpr Message kCreate = message("Create");

inline constexpr Message kResizeTitle = message("Resize");
inline constexpr Message kMiddle = message("Middle");
inline constexpr Message kRight = message("Right");

inline constexpr Message kDiscard = message("Discard");
inline constexpr Message kReload = message("Reload");

inline constexpr Message kRestore = message("Restore");
inline constexpr Message kDiscardDraft = message("a draft", "Discard");
inline constexpr Message kLater = message("Ask next time");

inline constexpr Message kKeepDraft = message("Keep as a draft");
inline constexpr Message kRewriteLosesText = message(
    "%1 has comments or other text, or is in another format. Replacing it keeps only the map.");

} // namespace snake::msg::editor
