#include "ui/qt/board/layers/piece_layer.h"

#include "core/model/pieces.h"
#include "ui/qt/board/sprites/shapes.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {

void PieceLayer::reset()
{
    m_changing.clear();
    m_slide.reset();
    // Even an empty layer costs each frame.
    setVisible(game() != nullptr
               && (position().isPuzzle() || !position().board().cellsOf(Tile::exit()).empty()));
}

void PieceLayer::followTick()
{
    reset();
    const Board& board = position().board();
    for (const GameEvent& event : game()->events()) {
        using enum GameEvent::Kind;
        switch (event.kind) {
        case PushedBox:
            m_slide = {game()->snake().head(), event.cell, game()->snake().heading()};
            break;
        case TookKey:
        case PlateDown:
        case PlateUp: m_changing.push_back(event.cell); break;
        case DoorOpened:
        case DoorShut:
        case ExitOpened:
            std::ranges::copy(board.cellsOf(board.tiles()[event.cell]),
                              std::back_inserter(m_changing));
            break;
        default: break;
        }
    }
    std::ranges::sort(m_changing);
}

void PieceLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    cells.insert(cells.end(), m_changing.begin(), m_changing.end());
    if (m_slide) {
        cells.insert(cells.end(), {m_slide->from, m_slide->to});
    }
}

void PieceLayer::paintCells(const CellCanvas& canvas)
{
    const bool isSliding = m_slide && progress() < 1;
    canvas.forEachCell([&](Cell cell) {
        const Tile drawn = position().board().tiles()[cell];
        const Tile lying = position().tileAt(cell);
        const QPointF corner(cell.x, cell.y);
        const double done = std::ranges::binary_search(m_changing, cell) ? progress() : 1;
        const auto paintAt = [&](double activity) {
            paintLook(canvas,
                      {drawn, static_cast<std::uint8_t>(qRound(activity * PieceLook::kWhole))},
                      corner);
        };
        if (drawn.kind() == TileKind::Key) {
            if (lying == drawn || done < 1) {
                paintAt(lying == drawn ? 0 : done);
            }
        } else if (drawn.inPlay().isPiece()) {
            paintAt(snake::isActive(position(), cell) ? done : 1 - done);
        }
        if (lying == Tile::box() && !(isSliding && cell == m_slide->to)) {
            const bool isOnPlate = drawn.kind() == TileKind::Plate;
            paintLook(canvas,
                      isOnPlate ? PieceLook{.tile = drawn, .cover = PieceLook::Cover::Box}
                                : PieceLook{lying},
                      corner);
        }
    });
    if (isSliding) {
        paintSlide(canvas, *m_slide);
    }
}

void PieceLayer::paintSlide(const CellCanvas& canvas, Slide slide)
{
    // Over an edge it leaves one cell and enters another that is far away.
    const QPointF way = vectorOf(slide.heading);
    for (const auto& [cell, share] :
         {std::pair(slide.from, progress()), {slide.to, progress() - 1}}) {
        canvas.painter->save();
        canvas.painter->setClipRect(canvas.rectOf(cell));
        paintLook(canvas, {Tile::box()}, QPointF(cell.x, cell.y) + way * share);
        canvas.painter->restore();
    }
}

void PieceLayer::paintLook(const CellCanvas& canvas, const PieceLook& look, QPointF corner)
{
    canvas.painter->drawImage((corner * canvas.side).toPoint(),
                              m_sprites.sprite(look, canvas.side, *canvas.theme));
}

void CoveredPieceLayer::reset()
{
    setVisible(game() != nullptr && position().isPuzzle());
}

void CoveredPieceLayer::paintCells(const CellCanvas& canvas)
{
    canvas.forEachCell([&](Cell cell) {
        const Tile tile = position().tileAt(cell);
        // Only an arrow shows through the face, since it may refuse the next move.
        const bool isShown = cell != game()->snake().head() || tile.kind() == TileKind::Arrow;
        if (tile.isPiece() && position().occupant(cell) && isShown) {
            const PieceLook look{.tile = tile, .cover = PieceLook::Cover::Snake};
            canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                      m_sprites.sprite(look, canvas.side, *canvas.theme));
        }
    });
}

} // namespace snake::qt
