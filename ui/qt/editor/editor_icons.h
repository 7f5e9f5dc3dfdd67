#pragma once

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

} // namespace snake::qt
