#include "ui/qt/pages/card_button.h"

#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>

namespace snake::qt {

CardButton::CardButton(Shape shape, const screens::Row& row)
    : m_card{.shape = shape,
             .title = row.label,
             .detail = row.detail,
             .icon = row.icon,
             .stars = row.stars}
{
    if (row.picture) {
        m_card.picture = [this, row](QPainter& painter, const QRect& box) {
            paintMap(painter, box, row);
        };
    }
    if (shape == Shape::TallRow && row.picture) {
        // The label is someone's own words, which may be long.
        m_card.detail = msg::gallery::kThenLine(row.help, row.detail);
    } else if (shape == Shape::TallRow) {
        m_card.title = row.detail.empty() ? row.label : msg::kPair(row.label, row.detail);
        m_card.detail = row.help;
    }
    setSizePolicy(QSizePolicy::Ignored, shape == Shape::Tile || shape == Shape::TallRow
                                            ? QSizePolicy::Minimum
                                            : QSizePolicy::Fixed);
    setUp(row.label, row.stars ? msg::kStarCount(*row.stars, 3) : m_card.detail);
}

CardButton::CardButton(const GuideFigure& option)
    : m_card{.shape = Shape::Option, .title = option.title, .detail = option.caption}
{
    constexpr int kTallest = 200;
    m_card.picture = [this, illustration = option.picture](QPainter& painter, const QRect& box) {
        paintIllustration(painter, box, illustration);
    };
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    keepZoomed(this, [this] { setMaximumHeight(zoomed(this, kTallest)); });
    setUp(option.title, option.caption);
}

void CardButton::setUp(const Text& name, const Text& description)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    bindText(this, &QWidget::setAccessibleName, name);
    bindText(this, &QWidget::setAccessibleDescription, description);
    keepTranslated(this, [this] { update(); });
    keepThemed(this, [this] { m_picture = {}; });
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOption option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_Sunken, isDown());
    option.state.setFlag(QStyle::State_On, isChecked());
    QPainter painter(this);
    cardLayout().paint(painter, option.state);
}

void CardButton::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event)) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

void CardButton::focusInEvent(QFocusEvent* event)
{
    QAbstractButton::focusInEvent(event);
    emit pointedAt();
}

void CardButton::enterEvent(QEnterEvent* /*event*/)
{
    emit pointedAt();
}

void CardButton::paintMap(QPainter& painter, const QRect& box, const screens::Row& row)
{
    if (m_picture.deviceIndependentSize().toSize() != box.size()) {
        const std::optional<Map> map = row.picture();
        m_picture = map ? mapThumbnail(*map, box.size(), devicePixelRatioF(),
                                       MapDetail::WithOpening, {row.level})
                              .toImage()
                        : QImage();
    }
    painter.drawImage(box.topLeft(), m_picture);
}

void CardButton::paintIllustration(QPainter& painter, const QRect& box,
                                   const Illustration& illustration)
{
    const qreal ratio = devicePixelRatioF();
    int side = std::max(kDotsPerCell, qFloor(box.height() * ratio / Illustration::kSize.height));
    if (currentTheme().isPixelArt) {
        side -= side % kDotsPerCell;
    }
    if (m_picture.height() != side * Illustration::kSize.height) {
        m_picture = pictureOf(illustration, side);
    }
    const QPointF corner = QRectF(box).center() * ratio - QRectF(m_picture.rect()).center();
    paintFramed(painter, corner.toPoint(), m_picture);
}

} // namespace snake::qt
