#pragma once

#include "core/screens/pages/library_page.h"
#include "ui/qt/cards/card.h"

#include <QCache>
#include <QListView>
#include <QSet>

namespace snake::qt {

/// Draws a screens::CardList: as a column of shelves, or as a grid of pictures. It asks only for
/// the cards that are in sight, and for no more of them than one frame has time for. A row is a
/// card's place in the list, with the headings left out.
class CardListView : public QListView {
    Q_OBJECT

public:
    explicit CardListView(Card::Shape shape);

    /// `isNew` if it is another shelf's list.
    void present(const screens::CardList& list, bool isNew);

    /// The card at a point of the screen.
    [[nodiscard]] std::optional<int> rowAt(QPoint global) const;
    /// Marks the card on which another would be dropped.
    void setTarget(std::optional<int> row);
    /// Scrolls if a point of the screen is near the top or the foot of the view.
    void scrollTowards(QPoint global);
    [[nodiscard]] QRect selectedRect() const { return visualRect(currentIndex()); }

    void keyboardSearch(const QString& /*search*/) override {} // Letters are the buttons' keys.

signals:
    /// By Enter, a double click, or a click on the card's badge.
    void chosen();
    /// The pointer is carrying the selected card.
    void dragged(QPoint global);
    /// With no point, the card was put back.
    void dropped(std::optional<QPoint> global);
    /// Some cards have been asked for, which may have given the library more to read.
    void painted();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Delegate;

    struct Thumbnail {
        std::shared_ptr<const Map> map; ///< Held, so that no other map takes its address.
        QPixmap picture;
    };

    [[nodiscard]] QSize sizeOf(const QModelIndex& index) const;
    [[nodiscard]] QRect areaOf(QRect item) const;
    [[nodiscard]] QRect badgeOf(QRect item) const;
    [[nodiscard]] bool hasBadge(const screens::LibraryCard& card) const;
    [[nodiscard]] QModelIndex nearestInNextLine(int step) const;
    void showSelected();
    void paintHeading(QPainter& painter, QRect area,
                      const screens::CardList::Heading& heading) const;
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, int row);
    [[nodiscard]] QPixmap thumbnailOf(const screens::LibraryCard& card, QSize size);

    Card::Shape m_shape;
    Model* m_model;
    QCache<const Map*, Thumbnail> m_thumbnails;
    QSet<int> m_ready;                  ///< The cards that have been painted, and so read.
    std::chrono::nanoseconds m_spent{}; ///< On other cards, in this frame.
    bool m_isPresenting = false;
    std::optional<int> m_target;
    std::optional<QPoint> m_pressed;
    bool m_isDragging = false;
};

} // namespace snake::qt
