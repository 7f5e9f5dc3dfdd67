#pragma once

#include "core/screens/descriptions.h"
#include "ui/qt/cards/card.h"

#include <QAbstractButton>

namespace snake::qt {

/// A Card that can be pressed.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    using Shape = Card::Shape;

    /// A row of a menu.
    CardButton(Shape shape, const screens::Row& row);

    /// Sets the icon on a disc, in the colours of the theme's snake with this index.
    void setBadge(std::size_t snake) { m_card.badge = snake % kMaxSnakes; }

    /// Whether the title and the detail are shown whole.
    [[nodiscard]] bool wordsFit() const { return cardLayout().wordsFit(); }
    [[nodiscard]] QSize sizeHint() const override { return {120, cardLayout().heightHint()}; }

signals:
    /// It has gained the focus, or the pointer has come over it.
    void pointedAt();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    [[nodiscard]] CardLayout cardLayout() const { return {m_card, *this, rect()}; }

    Card m_card;
};

} // namespace snake::qt
