#include "ui/qt/pages/card_button.h"

#include "core/session/level.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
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
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    bindText(this, &QWidget::setAccessibleName, row.label);
    bindText(this, &QWidget::setAccessibleDescription,
             row.stars ? msg::kStarCount(*row.stars, 3) : m_card.detail);
    keepTranslated(this, [this] { update(); });
    keepThemed(this, [this] { m_picture = {}; });
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOption option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_Sunken, isDown());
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
                                       MapDetail::WithOpening, {row.level.and_then(campaignWorld)})
                              .toImage()
                        : QImage();
    }
    painter.drawImage(box.topLeft(), m_picture);
}

} // namespace snake::qt
