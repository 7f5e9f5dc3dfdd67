#include "ui/qt/editor/panels/piece_palette.h"

#include "core/text/messages/editor.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/panels/picture_button.h"

#include <QGridLayout>

#include <algorithm>

namespace snake::qt {
namespace {

/// Three to a row: what belongs together in each colour, and the arrows as on a keyboard.
constexpr std::string_view kLayout = "ax1"
                                     "by2"
                                     "cz3"
                                     "ou@"
                                     "ldr";

constexpr EnumTable<Heading, Message> kArrowNames({
    {Heading::Up, message("Arrow up")},
    {Heading::Right, message("Arrow right")},
    {Heading::Down, message("Arrow down")},
    {Heading::Left, message("Arrow left")},
});

Text nameOf(Tile piece)
{
    if (piece.hasColour()) {
        return message("a piece and the number of its colour",
                       "%1 %2")(infoOf(piece).name, std::to_underlying(piece.colour()) + 1);
    }
    return piece.hasHeading() ? kArrowNames[piece.heading()] : infoOf(piece).name;
}

} // namespace

const PieceInfo& infoOf(Tile piece)
{
    return *std::ranges::find(kPieces, piece.kind(), &PieceInfo::kind);
}

PiecePalette::PiecePalette(const EditorDocument& document, EditorCanvas& canvas)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const char symbol : kLayout) {
        const Tile piece = *Tile::fromSymbol(symbol);
        const std::string key = QKeySequence(infoOf(piece).key).toString().toStdString();
        auto* button = new PictureButton(Tiles({1, 1}, piece), nameOf(piece), canvas);
        button->setFocusPolicy(Qt::NoFocus);
        bindText(button, &QWidget::setToolTip, msg::editor::kWithKey(nameOf(piece), key));
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);

        connect(button, &QAbstractButton::clicked, &canvas, [&canvas, piece] {
            canvas.setPiece(piece);
            canvas.setFocus();
        });
        connect(&canvas, &EditorCanvas::toolChanged, button, [&canvas, button, piece] {
            button->setChecked(canvas.tool() == editor::Tool::Piece && canvas.piece() == piece);
        });
        connect(&document, &EditorDocument::checked, button,
                [&document, button] { button->setWorld(document.map().info.world); });
    }
}

} // namespace snake::qt
