#pragma once

#include "core/editor/stroke.h"
#include "core/model/enum_table.h"
#include "core/text/messages/editor.h"
#include "ui/qt/editor/editor_icons.h"

namespace snake::qt {

struct ToolFace {
    editor::Tool tool = editor::Tool::Brush;
    Message name;
    Message hint;
    EditorIcon icon = EditorIcon::None;
    Qt::Key key = Qt::Key_unknown;
};

/// Where Tiled has the tool, the key is the same.
inline constexpr auto kToolFaces = [] {
    using editor::Tool;
    using namespace msg::editor;
    return std::to_array<ToolFace>({
        {Tool::Brush, kBrush, kBrushHint, EditorIcon::Brush, Qt::Key_B},
        {Tool::Eraser, kEraser, kEraserHint, EditorIcon::Eraser, Qt::Key_E},
        {Tool::Line, kLine, kLineHint, EditorIcon::Line, Qt::Key_L},
        {Tool::Rectangle, kRectangle, kRectangleHint, EditorIcon::Rectangle, Qt::Key_P},
        {Tool::Ellipse, message("Ellipse"), kRectangleHint, EditorIcon::Ellipse, Qt::Key_C},
        {Tool::Fill, kFill, kFillHint, EditorIcon::Fill, Qt::Key_F},
        {Tool::Start, kStart, kStartHint, EditorIcon::Start, Qt::Key_S},
        {Tool::Portal, kPortal, kPortalHint, EditorIcon::Portal, Qt::Key_O},
        {Tool::Food, kFood, kFoodHint, EditorIcon::Food, Qt::Key_A},
        {Tool::Select, kSelect, kSelectHint, EditorIcon::Select, Qt::Key_R},
    });
}();
static_assert(std::ranges::equal(kToolFaces, kEnumerators<editor::Tool>, {}, &ToolFace::tool));

} // namespace snake::qt
