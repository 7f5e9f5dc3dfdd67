#pragma once

#include "core/editor/stroke.h"
#include "core/model/enum_table.h"
#include "core/text/messages/editor.h"

#include <QIcon>

namespace snake::qt {

enum class EditorIcon : std::uint8_t {
    None,
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Start,
    Portal,
    Food,
    Select,
    New,
    Open,
    Save,
    Undo,
    Redo,
    FlipLeftRight,
    FlipTopBottom,
    Rotate,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorHalfTurn,
    MirrorFourWays,
    Border,
    Resize,
    Grid,
    Fit,
    ZoomIn,
    ZoomOut,
};

/// Painted from the palette each time that it is shown, so it suits every theme and scale.
[[nodiscard]] QIcon iconOf(EditorIcon icon);

struct ToolInfo {
    editor::Tool tool = editor::Tool::Brush;
    Message name;
    Message hint;
    EditorIcon icon = EditorIcon::None;
    Qt::Key key = Qt::Key_unknown;
};

/// All but Tool::Piece, which has a palette. Where Tiled has the tool, the key is the same.
inline constexpr auto kTools = [] {
    using editor::Tool;
    using namespace msg::editor;
    return std::to_array<ToolInfo>({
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
static_assert(std::ranges::equal(kTools, std::span(kEnumerators<editor::Tool>).first(kTools.size()),
                                 {}, &ToolInfo::tool));

} // namespace snake::qt
