#include "ui/qt/editor/canvas/canvas_frame.h"

#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_icons.h"
#include "ui/qt/play/overview.h"
#include "ui/qt/theme/zoom.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QToolButton>

namespace snake::qt {

namespace {

/// Makes `bar` say how far the view's edge is past the map's, in pixels. It goes `extra` past the
/// far end, and as far as the view has been dragged.
void showSpan(QScrollBar* bar, int mapStart, int mapLength, int viewLength, int extra)
{
    const bool isCut = mapStart < 0 || mapStart + mapLength > viewLength;
    const QSignalBlocker quiet(bar);
    if (!bar->isSliderDown()) {
        bar->setRange(std::min(0, -mapStart), std::max(-mapStart, mapLength + extra - viewLength));
        bar->setVisible(isCut);
    }
    bar->setPageStep(viewLength);
    bar->setValue(-mapStart);
}

} // namespace

CanvasFrame::CanvasFrame(const EditorDocument& document, EditorCanvas* canvas)
    : m_canvas(canvas)
    , m_across(makeBar(Qt::Horizontal))
    , m_down(makeBar(Qt::Vertical))
    , m_zoom(makeLabel(Role::Muted))
    , m_overview(new Overview(*canvas, {150, 110}, [&document](QSize size, qreal pixelRatio) {
        return mapThumbnail(document.map(), size, pixelRatio);
    }))
{
    m_overview->setContentsMargins(10, 10, 10, 10);
    m_overview->setCursor(Qt::PointingHandCursor);
    connect(&document, &EditorDocument::checked, m_overview, &Overview::forgetMap);
    connect(m_overview, &Overview::cellChosen, canvas, [canvas](Cell cell) {
        const QRectF chosen = canvas->rectOf(editor::clamped(cell, canvas->mapSize()));
        canvas->pan(canvas->viewport()->rect().center() - chosen.center().toPoint());
    });

    const auto makeZoomButton = [this](EditorIcon icon, const Text& name,
                                       void (PanZoomView::*zoom)()) {
        auto* button = new QToolButton;
        button->setIcon(iconOf(icon));
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus);
        keepZoomed(button, [button] { button->setFixedSize(QSize(24, 22) * zoomOf(button)); });
        nameAccessibly(button, name);
        bindText(button, &QWidget::setToolTip, name);
        connect(button, &QToolButton::clicked, m_canvas, zoom);
        return button;
    };
    m_zoom->setAlignment(Qt::AlignCenter);
    keepZoomed(m_zoom, [this] { m_zoom->setMinimumWidth(zoomed(m_zoom, 48)); });

    auto* foot = new QHBoxLayout;
    foot->setSpacing(2);
    foot->addWidget(m_across, 1);
    foot->addWidget(
        makeZoomButton(EditorIcon::ZoomOut, message("Zoom out"), &PanZoomView::zoomOut));
    foot->addWidget(m_zoom);
    foot->addWidget(makeZoomButton(EditorIcon::ZoomIn, message("Zoom in"), &PanZoomView::zoomIn));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(canvas, 0, 0);
    grid->addWidget(m_overview, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    grid->addWidget(m_down, 0, 1);
    grid->addLayout(foot, 1, 0);

    connect(canvas, &PanZoomView::reframed, this, &CanvasFrame::follow);
    keepTranslated(this, [this] { follow(); });
}

QScrollBar* CanvasFrame::makeBar(Qt::Orientation orientation)
{
    auto* bar = new QScrollBar(orientation);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // Or the map would shift as it came and went.
    bar->setSizePolicy(policy);
    bar->setSingleStep(32);
    connect(bar, &QScrollBar::valueChanged, this, [this, orientation](int value) {
        const QPoint corner = m_canvas->mapRect().topLeft();
        m_canvas->pan(orientation == Qt::Horizontal ? QPoint(-value - corner.x(), 0)
                                                    : QPoint(0, -value - corner.y()));
    });
    connect(bar, &QScrollBar::sliderReleased, this, &CanvasFrame::follow);
    return bar;
}

void CanvasFrame::follow()
{
    const QRect map = m_canvas->mapRect();
    const QRect view = m_canvas->viewport()->rect();
    const bool isCut = !m_canvas->isFitting() && !view.contains(map);
    m_overview->setVisible(isCut);
    m_overview->update();
    m_canvas->setCoveredCorner(isCut ? m_overview->sizeHint() : QSize(0, 0));

    // The map's last rows can be brought out from under the overview.
    showSpan(m_across, map.left(), map.width(), view.width(), 0);
    showSpan(m_down, map.top(), map.height(), view.height(), m_overview->sizeHint().height());
    m_zoom->setText(translated(message("a zoom", "%1%")(
        qRound(100.0 * m_canvas->cellSide() / m_canvas->fittingCellSide()))));
}

} // namespace snake::qt
