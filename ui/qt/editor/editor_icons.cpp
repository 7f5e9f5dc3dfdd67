#include "ui/qt/editor/editor_icons.h"

#include "core/model/enum_table.h"
#include "ui/qt/theme/icons.h"

namespace snake::qt {
namespace {

/// In resources/art/editor.
constexpr EnumTable<EditorIcon, const char*> kEditorIconFiles({
    {EditorIcon::None, ""},
    {EditorIcon::Brush, "brush"},
    {EditorIcon::Eraser, "eraser"},
    {EditorIcon::Line, "line"},
    {EditorIcon::Rectangle, "rectangle"},
    {EditorIcon::Ellipse, "ellipse"},
    {EditorIcon::Fill, "fill"},
    {EditorIcon::Start, "start"},
    {EditorIcon::Portal, "portal"},
    {EditorIcon::Food, "food"},
    {EditorIcon::Select, "select"},
    {EditorIcon::New, "new"},
    {EditorIcon::Open, "open"},
    {EditorIcon::Save, "save"},
    {EditorIcon::Undo, "undo"},
    {EditorIcon::Redo, "redo"},
    {EditorIcon::FlipLeftRight, "flip-left-right"},
    {EditorIcon::FlipTopBottom, "flip-top-bottom"},
    {EditorIcon::Rotate, "rotate"},
    {EditorIcon::MirrorLeftRight, "mirror-left-right"},
    {EditorIcon::MirrorTopBottom, "mirror-top-bottom"},
    {EditorIcon::MirrorHalfTurn, "mirror-half-turn"},
    {EditorIcon::MirrorFourWays, "mirror-four-ways"},
    {EditorIcon::Border, "border"},
    {EditorIcon::Resize, "resize"},
    {EditorIcon::Grid, "grid"},
    {EditorIcon::Fit, "fit"},
    {EditorIcon::ZoomIn, "zoom-in"},
    {EditorIcon::ZoomOut, "zoom-out"},
});

} // namespace

QIcon iconOf(EditorIcon icon)
{
    return icon == EditorIcon::None ? QIcon()
                                    : themedIcon(QString("editor/") + kEditorIconFiles[icon]);
}

} // namespace snake::qt
