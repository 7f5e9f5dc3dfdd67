#pragma once

#include "core/text/text.h"

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace snake::qt {

/// A screen of the main window: a title, a way back, and a body that keeps to a readable width.
/// The arrow keys move the focus between its buttons.
class Page : public QWidget {
    Q_OBJECT

public:
    /// With no title there is no header either.
    explicit Page(const Text& title = {});

    /// Gives the focus to the control that a player who has just come here wants first.
    void focusFirst();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// By the Back button or Esc.
    void backRequested();

protected:
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }

    /// Puts `widget` at the right of the title.
    void addToHeader(QWidget* widget);

    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void moveFocus(const QWidget& from, QPoint direction);

    QVBoxLayout* m_body;
    QHBoxLayout* m_header = nullptr;
    QPointer<QWidget> m_firstFocus;
};

} // namespace snake::qt
