#include "ui/qt/gallery/gallery_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/gallery/gallery_model.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace snake::qt {
namespace {

constexpr int kNarrowestCard = 176;
constexpr int kGap = 5;
constexpr int kPadding = 10;

/// Makes a thumbnail only when its card is first seen.
class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(GalleryModel& model, QListView* view)
        : QStyledItemDelegate(view)
        , m_model(model)
        , m_view(view)
    {
        connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_thumbnails.clear(); });
        keepThemed(this, [this] { m_thumbnails.clear(); });
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return m_view->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const WindowColours& colours = currentTheme().ui;
        const MapSummary& entry = *m_model.entryAt(index);
        const QRect card = option.rect.adjusted(kGap, kGap, -kGap, -kGap);
        const QRect inside = card.adjusted(kPadding, kPadding, -kPadding, -kPadding + 2);
        const int line = option.fontMetrics.height() + 2;
        const QRect caption(inside.left(), inside.bottom() - line, inside.width(), line);
        const QRect picture = inside.adjusted(0, 0, 0, -2 * line - 8);

        painter->save();
        paintCard(*painter, card, option.state);
        if (entry.error) {
            paintBroken(*painter, picture);
        } else if (const Map* map = m_model.mapAt(index)) {
            painter->drawPixmap(picture.topLeft(), thumbnail(index, *map, picture.size()));
        }
        QFont strong = option.font;
        strong.setBold(true);
        const auto write = [&](const QRect& place, int role, const QFont& font, QColor colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(place, Qt::AlignCenter,
                              painter->fontMetrics().elidedText(index.data(role).toString(),
                                                                Qt::ElideRight, place.width()));
        };
        write(caption.translated(0, -line), Qt::DisplayRole, strong, colours.text);
        write(caption, GalleryModel::kCaptionRole, option.font,
              entry.error ? colours.danger : colours.mutedText);
        painter->restore();
    }

private:
    static void paintCard(QPainter& painter, const QRect& card, QStyle::State state)
    {
        const Theme& theme = currentTheme();
        const bool isSelected = state.testFlag(QStyle::State_Selected);
        const bool isLit = isSelected || state.testFlag(QStyle::State_MouseOver);
        const qreal selectedWidth = state.testFlag(QStyle::State_HasFocus) ? 3 : 2;
        const qreal radius = 10 * theme.roundness;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(isLit ? theme.ui.accent : theme.ui.border, isSelected ? selectedWidth : 1));
        painter.setBrush(theme.ui.card);
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }

    /// A warning triangle.
    static void paintBroken(QPainter& painter, const QRect& picture)
    {
        const QColor colour = currentTheme().ui.danger;
        const QPointF middle = picture.center();
        painter.fillRect(picture, withOpacity(colour, 0.08));
        painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QPolygonF({{0, -20}, {23, 19}, {-23, 19}}).translated(middle));
        painter.drawLine(QLineF(0, -6, 0, 5).translated(middle));
        painter.drawPoint(middle + QPointF(0, 12));
    }

    [[nodiscard]] QPixmap thumbnail(const QModelIndex& index, const Map& map, QSize size) const
    {
        const qreal ratio = m_view->devicePixelRatioF();
        const QPixmap* kept = m_thumbnails.object(index.row());
        if (kept != nullptr && kept->size() == size * ratio) {
            return *kept;
        }
        const QPixmap made = mapThumbnail(map.tiles, size, ratio);
        m_thumbnails.insert(index.row(), new QPixmap(made));
        return made;
    }

    GalleryModel& m_model;
    const QListView* m_view;
    mutable QCache<int, QPixmap> m_thumbnails; ///< By row.
};

} // namespace

GalleryView::GalleryView(GalleryModel& model, QWidget* parent) : QListView(parent)
{
    setModel(&model);
    setItemDelegate(new CardDelegate(model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    nameAccessibly(this, msg::kMaps);
    keepTranslated(this, [this] { viewport()->update(); });
    connect(this, &QListView::doubleClicked, this, &GalleryView::chosen);
}

void GalleryView::resizeEvent(QResizeEvent* event)
{
    // Room is always left for the scroll bar, so that its coming does not reflow the cards.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const int card = std::max(1, room / std::max(1, room / zoomed(this, kNarrowestCard)));
    setGridSize({card, card * 5 / 8 + 2 * fontMetrics().height() + 2 * (kGap + kPadding) + 10});
    QListView::resizeEvent(event);
}

void GalleryView::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event)) {
        QListView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit chosen();
    }
}

} // namespace snake::qt
