#include "ui/qt/board/illustration_view.h"

#include "ui/qt/board/effects_item.h"
#include "ui/qt/board/item_layer.h"
#include "ui/qt/board/map_item.h"
#include "ui/qt/board/pixels.h"
#include "ui/qt/board/snakes_item.h"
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
    const QImage image = picture();
    const qreal ratio = devicePixelRatioF();
    const qreal radius = 8 * ratio * currentTheme().roundness;
    QPainterPath frame;
    frame.addRoundedRect(image.rect(), radius, radius);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / ratio, 1 / ratio);
    painter.fillPath(frame, image);
}

int IllustrationView::cellSide() const
{
    return qRound(1.3 * fontMetrics().height() * devicePixelRatioF() / kDotsPerCell) * kDotsPerCell;
}

QImage IllustrationView::picture() const
{
    const Game& game = m_illustration.game();
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    MapItem map(MapDetail::Ground);
    ItemLayer items;
    SnakesItem snakes;
    EffectsItem effects;
    map.setTiles(game.position().board().tiles());
    items.setGame(&game);
    snakes.setGame(&game);
    effects.setGame(&game);
    for (CellItem* layer : std::initializer_list<CellItem*>{&map, &items, &snakes, &effects}) {
        layer->setScenery(sceneryOf(game.setup()));
        scene.addItem(layer);
    }
    QImage image(kCells * cellSide(), QImage::Format_RGB32);
    QPainter painter(&image);
    const Cell corner = m_illustration.corner();
    scene.render(&painter, image.rect(), QRect(QPoint(corner.x, corner.y), kCells));
    painter.end();
    return image;
}

} // namespace snake::qt
