#include "ui/qt/gallery/card_delegate.h"

#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/cards/card.h"
#include "ui/qt/gallery/card_model.h"
#include "ui/qt/gallery/gallery_view.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/svg.h"

#include <QPainter>

namespace snake::qt {

namespace {

constexpr int kGap = 5;
constexpr int kPadding = 10;

QColor colourOf(Role tone)
{
    const WindowColours& colours = currentTheme().ui;
    switch (tone) {
    case Role::Accent: return colours.accent;
    case Role::Warning: return colours.warning;
    case Role::Error: return colours.danger;
    default: return colours.mutedText;
    }
}

void paintBroken(QPainter& painter, const QRect& picture)
{
    const QColor colour = currentTheme().ui.danger;
    painter.fillRect(picture, withOpacity(colour, 0.08));
    paintSvg(painter, "icons/warning", QRectF(-26, -26, 52, 52).translated(picture.center()),
             {{"ink", colour}});
}

} // namespace

CardDelegate::CardDelegate(CardModel& model, GalleryView* view)
    : QStyledItemDelegate(view)
    , m_model(model)
    , m_view(view)
{
    const auto forget = [this] { m_thumbnails.clear(); };
    connect(&model, &QAbstractItemModel::modelReset, this, forget);
    connect(&model, &QAbstractItemModel::rowsMoved, this, forget);
    keepThemed(this, forget);
}

int CardDelegate::heightFor(int width, const QFontMetrics& font)
{
    return width * 5 / 8 + 2 * font.height() + 2 * (kGap + kPadding) + 10;
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const
{
    return m_view->gridSize();
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const MapCard entry = m_model.cardAt(index);
    const auto paintMap = [&](QPainter& target, const QRect& box) {
        if (entry.isBroken) {
            paintBroken(target, box);
        } else if (const Map* map = m_model.mapAt(index)) {
            target.drawPixmap(box.topLeft(), thumbnail(index, *map, box.size()));
        }
    };
    const Card card{.shape = Card::Shape::Gallery,
                    .title = entry.name,
                    .detail = entry.caption,
                    .detailColour = colourOf(entry.tone),
                    .picture = paintMap,
                    .stars = entry.stars,
                    .number = m_view->numberOf(index)};
    painter->save();
    painter->setOpacity(m_view->isLifted(index) ? 0.3 : 1);
    CardLayout(card, *m_view, option.rect.adjusted(kGap, kGap, -kGap, -kGap))
        .paint(*painter, option.state);
    painter->restore();
}

QPixmap CardDelegate::thumbnail(const QModelIndex& index, const Map& map, QSize size) const
{
    const qreal ratio = m_view->devicePixelRatioF();
    const QPixmap* kept = m_thumbnails.object(index.row());
    if (kept != nullptr && kept->size() == size * ratio) {
        return *kept;
    }
    const QPixmap made = mapThumbnail(map, size, ratio);
    m_thumbnails.insert(index.row(), new QPixmap(made));
    return made;
}

} // namespace snake::qt
