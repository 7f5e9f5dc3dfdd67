#pragma once

#include "core/model/tile.h"
#include "core/text/text.h"

#include <QWidget>

#include <array>

namespace snake::qt {

class EditorCanvas;
class EditorDocument;

struct PieceInfo {
    TileKind kind = TileKind::Exit;
    Message name;
    Message hint;
    Qt::Key key = Qt::Key_unknown; ///< Pressed again, it takes the next colour or heading.
};

inline constexpr auto kPieces = std::to_array<PieceInfo>({
    {TileKind::Key, message("a piece", "Key"),
     message("A key opens the doors of its colour for good."), Qt::Key_K},
    {TileKind::Plate, message("a piece", "Plate"),
     message("A plate holds its doors open while the snake or a box is on it."), Qt::Key_W},
    {TileKind::Door, message("a piece", "Door"),
     message("A door needs every key and plate of its colour."), Qt::Key_D},
    {TileKind::Box, message("a piece", "Box"), message("The head pushes a box one cell."),
     Qt::Key_U},
    {TileKind::Arrow, message("a piece", "Arrow"),
     message("The head cannot go against an arrow. Drag to lay a lane."), Qt::Key_I},
    {TileKind::Exit, message("a piece", "Exit"),
     message("The exit opens when the food is eaten. Ctrl adds another."), Qt::Key_Q},
});

/// `piece` is a piece.
[[nodiscard]] const PieceInfo& infoOf(Tile piece);

/// A button for each piece, which shows it as it looks on the map.
class PiecePalette : public QWidget {
public:
    PiecePalette(const EditorDocument& document, EditorCanvas& canvas);
};

} // namespace snake::qt
