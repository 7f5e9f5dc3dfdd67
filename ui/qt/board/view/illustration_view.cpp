#include "ui/qt/board/view/illustration_view.h"

#include "ui/qt/board/effects/effect.h"
#include "ui/qt/board/effects/effects_layer.h"
#include "ui/qt/board/layers/dark_layer.h"
#include "ui/qt/board/layers/item_layer.h"
#include "ui/qt/board/layers/map_layer.h"
#include "ui/qt/board/layers/piece_layer.h"
#include "ui/qt/board/layers/snake_layer.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/theme/appearance.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QPainterPath>

#include <utility>

namespace snake::qt {
namespace {

constexpr QSize kCells(Illustration::kSize.width, Illustration::kSize.height);

} // namespace

IllustrationView::IllustrationView(Illustration illustration, QWidget* parent)
    : QWidget(parent)
    , m_illustration(std::move(illustration))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize IllustrationView::sizeHint() const
{
    return kCells * qCeil(cellSide() / devicePixelRatioF());
}

void IllustrationView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintFramed(painter, {}, pictureOf(m_illustration, cellSide()));
}

int IllustrationView::cellSide() const
{
    return qRound(1.3 * fontMetrics().height() * devicePixelRatioF() / kDotsPerCell) * kDotsPerCell;
}

void paintFramed(QPainter& painter, QPoint corner, const QImage& picture)
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal radius = 8 * ratio * currentTheme().roundness;
    QPainterPath frame;
    frame.addRoundedRect(picture.rect(), radius, radius);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(corner);
    painter.fillPath(frame, picture);
    painter.restore();
}

QImage pictureOf(const Illustration& illustration, int side)
{
    const Cell corner = illustration.corner();
    return pictureOf(illustration.game(), {QPoint(corner.x, corner.y), kCells}, side);
}

QImage pictureOf(const Game& game, const QRect& cells, int side)
{
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    MapLayer map(MapDetail::Ground);
    PieceLayer pieces;
    ItemLayer items;
    SnakeLayer snakes;
    CoveredPieceLayer coveredPieces;
    EffectsLayer effects;
    DarkLayer dark;
    map.setTiles(game.position().board().tiles());
    for (GameLayer* layer :
         std::initializer_list<GameLayer*>{&pieces, &items, &snakes, &coveredPieces}) {
        layer->setGame(&game);
    }
    effects.setGame(&game);
    dark.setGame(&game);
    // Each is caught half way.
    for (const Effect& effect : effectsOfEvents(game, sceneryOf(game.setup()).theme().board)) {
        if (effect.kind == Effect::Kind::Rise || effect.kind == Effect::Kind::Vortex) {
            effects.start(effect, EffectsLayer::Time() - effect.duration() / 2);
        }
    }
    for (CellLayer* layer : std::initializer_list<CellLayer*>{&map, &pieces, &items, &snakes,
                                                              &coveredPieces, &effects, &dark}) {
        layer->setScenery(sceneryOf(game.setup()));
        scene.addItem(layer);
    }
    QImage image(cells.size() * side, QImage::Format_RGB32);
    QPainter painter(&image);
    scene.render(&painter, image.rect(), cells);
    painter.end();
    return image;
}

} // namespace snake::qt
