#include "ui/qt/pages/card_button.h"

#include "ui/qt/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>

namespace snake::qt {

CardButton::CardButton(Shape shape, const screens::Row& row)
    : m_card{.shape = shape, .title = row.label, .detail = row.detail, .icon = row.icon}
{
    setSizePolicy(QSizePolicy::Ignored,
                  shape == Shape::Tile ? QSizePolicy::Minimum : QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    bindText(this, &QWidget::setAccessibleName, row.label);
    bindText(this, &QWidget::setAccessibleDescription, row.detail);
    keepTranslated(this, [this] { update(); });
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

} // namespace snake::qt
