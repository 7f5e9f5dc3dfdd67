#pragma once

#include "core/text/text.h"

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace snake::qt {

/// A screen of the main window: a title, a way back, and a body that keeps to a readable width.
/// The arrow keys move the focus between its buttons.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Text title = {});

    /// Says what has just happened, at the foot of the page, until the player moves on.
    void showRemark(const Text& remark);

    /// Gives the focus to the control that a player who has just come here wants first.
    void focusFirst();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// By the Back button or Esc.
    void backRequested();

protected:
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

    /// With no title there is no header either.
    void setTitle(const Text& title);

    /// Shown where a remark would be. From then on the line keeps its room, empty or not.
    void setHint(const Text& hint);

    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }

    /// Puts `widget` at the right of the title.
    void addToHeader(QWidget* widget);
    /// Puts `widget` under the body, at the left.
    void addToFooter(QWidget* widget);

    /// Moves the focus the way that an arrow key points. Returns whether it was one.
    bool moveFocus(const QKeyEvent& key);

    /// Makes Tab follow the layout. Qt goes by the order in which controls were made.
    void orderTabs();

    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void moveFocus(const QWidget& from, QPoint direction);

    void showWords();

    QVBoxLayout* m_body;
    QHBoxLayout* m_header;
    QWidget* m_headerRow;
    QLabel* m_titleLabel;
    QLabel* m_footLabel;
    Text m_title;
    Text m_remark;
    std::optional<Text> m_hint;
    QPointer<QWidget> m_firstFocus;
};

} // namespace snake::qt
