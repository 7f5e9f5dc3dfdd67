#include "ui/qt/editor/map_overview.h"

#include "core/text/messages/board.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/pan_zoom_view.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QMouseEvent>
#include <QPainter>

namespace snake::qt {

namespace {

constexpr QSize kLargestOverview(150, 110);
constexpr QMargins kOverviewRim(10, 10, 10, 10);

} // namespace

MapOverview::MapOverview(const EditorDocument& document, PanZoomView& view)
    : m_document(document)
    , m_view(view)
{
    nameAccessibly(this, msg::board::kOverview);
    setCursor(Qt::PointingHandCursor);
    const auto forget = [this] {
        m_picture = {};
        updateGeometry();
        update();
    };
    connect(&document, &EditorDocument::checked, this, forget);
    keepThemed(this, forget);
    keepZoomed(this, forget);
}

QSize MapOverview::sizeHint() const
{
    const Size map = m_document.map().size();
    return QSize(map.width, map.height)
        .scaled(kLargestOverview * zoomOf(this), Qt::KeepAspectRatio)
        .expandedTo({1, 1})
        .grownBy(kOverviewRim);
}

QRect MapOverview::pictureRect() const
{
    return rect() - kOverviewRim;
}

void MapOverview::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QRect picture = pictureRect();
    if (m_picture.size() != picture.size() * devicePixelRatioF()) {
        m_picture = mapThumbnail(m_document.map(), picture.size(), devicePixelRatioF());
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.ui.border);
    painter.setBrush(theme.ui.card);
    const qreal radius = 6 * theme.roundness;
    painter.drawRoundedRect(QRectF(picture).adjusted(-4.5, -4.5, 4.5, 4.5), radius, radius);
    painter.drawPixmap(picture.topLeft(), m_picture);

    const qreal scale = static_cast<qreal>(picture.width()) / m_document.map().size().width;
    const QRectF seen = QTransform::fromScale(scale, scale).mapRect(m_view.visibleArea());
    painter.setPen(QPen(theme.board.ink, 2));
    painter.setBrush(withOpacity(theme.ui.accent, 0.2));
    painter.drawRect(seen.translated(picture.topLeft()) & picture);
}

void MapOverview::mouseMoveEvent(QMouseEvent* event)
{
    const QRect picture = pictureRect();
    const Size map = m_document.map().size();
    const QPoint at = event->position().toPoint() - picture.topLeft();
    const Cell cell{at.x() * map.width / picture.width(), at.y() * map.height / picture.height()};
    m_view.pan(m_view.viewport()->rect().center()
               - m_view.rectOf(editor::clamped(cell, map)).center().toPoint());
}

} // namespace snake::qt
