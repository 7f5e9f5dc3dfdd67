#pragma once

#include <QCache>
#include <QPixmap>
#include <QStyledItemDelegate>

namespace snake {
struct Map;
}

namespace snake::qt {

class CardModel;
class GalleryView;

/// Paints the cards of a GalleryView. It makes a thumbnail only when its card is first seen.
class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(CardModel& model, GalleryView* view);

    /// For a card of this width, with the gap round it.
    [[nodiscard]] static int heightFor(int width, const QFontMetrics& font);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    [[nodiscard]] QPixmap thumbnail(const QModelIndex& index, const Map& map, QSize size) const;

    CardModel& m_model;
    const GalleryView* m_view;
    mutable QCache<int, QPixmap> m_thumbnails; ///< By row.
};

} // namespace snake::qt
