#include "ui/qt/gallery/card_delegate.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gallery/card_model.h"
#include "ui/qt/gallery/gallery_view.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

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

void paintCard(QPainter& painter, const QRect& card, QStyle::State state)
{
    const Theme& theme = currentTheme();
    const bool isSelected = state.testFlag(QStyle::State_Selected);
    const bool hasFocus = state.testFlag(QStyle::State_HasFocus);
    const bool isLit = isSelected || hasFocus || state.testFlag(QStyle::State_MouseOver);
    const qreal radius = 10 * theme.roundness;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isLit ? theme.ui.accent : theme.ui.border,
                        1 + (isSelected ? 1 : 0) + (hasFocus ? 1 : 0),
                        hasFocus && !isSelected ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(theme.ui.card);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

/// A warning triangle.
void paintBroken(QPainter& painter, const QRect& picture)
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

void paintNumber(QPainter& painter, QPoint corner, int number)
{
    const Theme& theme = currentTheme();
    const QString digits = QString::number(number);
    const int height = painter.fontMetrics().height() + 6;
    const QRect badge(
        corner,
        QSize(std::max(height, painter.fontMetrics().horizontalAdvance(digits) + 12), height));
    const qreal radius = height * theme.roundness / 2;
    painter.setPen(QPen(theme.ui.card, 2));
    painter.setBrush(theme.ui.accent);
    painter.drawRoundedRect(badge, radius, radius);
    painter.setPen(theme.ui.textOnAccent);
    painter.drawText(badge, Qt::AlignCenter, digits);
}

/// On a tab that hangs from `corner`, its top right.
void paintStars(QPainter& painter, QPoint corner, int earned)
{
    const Theme& theme = currentTheme();
    const int side = painter.fontMetrics().height() - 2;
    const QRect tab(corner.x() - 3 * side - 10, corner.y(), 3 * side + 10, side + 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ui.card);
    painter.drawRoundedRect(tab, 8 * theme.roundness, 8 * theme.roundness);
    painter.translate(QRectF(tab).center());
    painter.scale(side, side);
    for (int star = 0; star < 3; ++star) {
        painter.setPen(roundPen(star < earned ? theme.ui.star : theme.ui.mutedText, 0.07));
        painter.setBrush(star < earned ? QBrush(theme.ui.star) : QBrush());
        painter.drawPath(starShape(5, 0.44, 0.21).translated(star - 1, 0.03));
    }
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
    const QRect card = option.rect.adjusted(kGap, kGap, -kGap, -kGap);
    const QRect inside = card.adjusted(kPadding, kPadding, -kPadding, -kPadding + 2);
    const int line = option.fontMetrics.height() + 2;
    const QRect caption(inside.left(), inside.bottom() - line, inside.width(), line);
    const QRect picture = inside.adjusted(0, 0, 0, -2 * line - 8);

    painter->save();
    painter->setOpacity(m_view->isLifted(index) ? 0.3 : 1);
    paintCard(*painter, card, option.state);
    if (entry.isBroken) {
        paintBroken(*painter, picture);
    } else if (const Map* map = m_model.mapAt(index)) {
        painter->drawPixmap(picture.topLeft(), thumbnail(index, *map, picture.size()));
    }

    QFont strong = option.font;
    strong.setBold(true);
    const auto write = [&](const QRect& place, const Text& text, const QFont& font, QColor colour) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(
            place, Qt::AlignCenter,
            painter->fontMetrics().elidedText(translated(text), Qt::ElideRight, place.width()));
    };
    write(caption, entry.caption, option.font, colourOf(entry.tone));
    write(caption.translated(0, -line), entry.name, strong, currentTheme().ui.text);
    if (const std::optional<int> number = m_view->numberOf(index)) {
        paintNumber(*painter, card.topLeft() + QPoint(5, 5), *number);
    }
    if (entry.stars) {
        paintStars(*painter, card.topRight() + QPoint(-3, 4), *entry.stars);
    }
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
