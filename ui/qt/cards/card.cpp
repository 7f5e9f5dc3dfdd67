#include "ui/qt/cards/card.h"

#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/icons.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>
#include <QWidget>

namespace snake::qt {
namespace {

using Shape = Card::Shape;

constexpr int kPadding = 8;
constexpr int kRowPadding = 16;
constexpr int kLeastTilePicture = 30;
constexpr int kLargestIcon = 76;
constexpr int kRowIcon = 34;

QFont titleFontOf(const Card& card, QFont font)
{
    if (card.shape == Shape::Tile && card.picture) { // It is only a caption.
        font.setBold(false);
        return font;
    }
    double scale = 1.3;
    switch (card.shape) {
    case Shape::MainRow: scale = 1.8; break;
    case Shape::Shelf:
    case Shape::Level: scale = 1; break;
    default: break;
    }
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    return font;
}

void paintRounded(QPainter& painter, const QRectF& box, double radius, const QPen& pen,
                  const QColor& fill)
{
    radius *= currentTheme().roundness;
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

/// In a list, where the selection is apart from the focus. State_On marks where a drop would land.
void paintSelectablePanel(QPainter& painter, const QRectF& area, QStyle::State state, Shape shape)
{
    const WindowColours& colours = currentTheme().ui;
    const bool isSelected = state.testFlag(QStyle::State_Selected);
    const bool isTarget = state.testFlag(QStyle::State_On);
    const bool isHovered = state.testFlag(QStyle::State_MouseOver);
    if (shape == Shape::Shelf && !isSelected && !isTarget && !isHovered) {
        return;
    }
    QPen pen(isSelected ? colours.accent : colours.border);
    if (isTarget || state.testFlag(QStyle::State_HasFocus)) {
        pen = QPen(colours.accent, 3, isTarget ? Qt::DashLine : Qt::SolidLine);
    }
    const double hover = isHovered ? 0.07 : 0;
    const double tint = isSelected || isTarget ? 0.16 : hover;
    paintRounded(painter, area - QMarginsF(1, 1, 1, 1) * (pen.widthF() / 2), 10, pen,
                 mixed(colours.card, colours.accent, tint));
}

/// Three side by side, `pitch` apart: those earned are solid, and the rest are outlines.
void paintStars(QPainter& painter, int earned, QPointF middle, double radius, double pitch)
{
    const WindowColours& colours = currentTheme().ui;
    for (int star = 0; star < 3; ++star) {
        painter.setPen(roundPen(star < earned ? colours.star : colours.mutedText, 1));
        painter.setBrush(star < earned ? QBrush(colours.star) : QBrush());
        painter.drawPath(starShape(5, radius, 0.48 * radius)
                             .translated(middle + QPointF((star - 1) * pitch, 0)));
    }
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

} // namespace

CardLayout::CardLayout(const Card& card, const QWidget& widget, QRect area)
    : m_card(card)
    , m_widget(widget)
    , m_area(area)
    , m_titleFont(titleFontOf(card, widget.font()))
{
    switch (card.shape) {
    case Shape::Tile: layOutTile(); break;
    case Shape::Row:
    case Shape::MainRow:
    case Shape::Shelf: layOutRow(); break;
    case Shape::Level: layOutLevel(); break;
    }
}

int CardLayout::heightHint() const
{
    const int twoLines = titleHeight() + m_widget.fontMetrics().height();
    switch (m_card.shape) {
    case Shape::Tile: return twoLines + scaled(kLeastTilePicture + 3 * kPadding);
    default: return twoLines + scaled(2 * kRowPadding);
    }
}

bool CardLayout::wordsFit() const
{
    const QRect detail =
        m_widget.fontMetrics().boundingRect(m_detail, Qt::TextWordWrap, translated(m_card.detail));
    return QFontMetrics(m_titleFont).horizontalAdvance(translated(m_card.title)) <= m_title.width()
           && (m_card.stars || m_card.detail.empty() || detail.height() <= m_detail.height());
}

void CardLayout::paint(QPainter& painter, QStyle::State state) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_card.shape == Shape::Shelf || m_card.shape == Shape::Level) {
        paintSelectablePanel(painter, m_area, state, m_card.shape);
    } else {
        paintPanel(painter, state);
    }
    if (m_card.picture) {
        m_card.picture(painter, m_picture);
    } else {
        paintIconOrBadge(painter, state);
    }
    paintWords(painter, state);
    if (m_card.number) {
        paintNumber(painter, m_area.topLeft() + QPoint(5, 5), *m_card.number);
    }
}

int CardLayout::scaled(int pixels) const
{
    return zoomed(&m_widget, pixels);
}

int CardLayout::titleHeight() const
{
    return QFontMetrics(m_titleFont).height();
}

int CardLayout::detailHeight() const
{
    const int line = m_widget.fontMetrics().lineSpacing();
    if (m_card.detail.empty() && !m_card.stars) {
        return 0;
    }
    return m_card.shape == Shape::Shelf ? line : line + 2;
}

/// `words` is measured from the card's corner.
void CardLayout::placeWords(const QRect& words)
{
    m_title = words.translated(m_area.topLeft()).adjusted(0, 0, 0, -detailHeight());
    m_detail = words.translated(m_area.topLeft()).adjusted(0, titleHeight(), 0, 0);
}

void CardLayout::layOutTile()
{
    const int words = titleHeight() + detailHeight();
    const int padding = scaled(kPadding);
    // An icon and its name stand together in the middle, however tall the tile is.
    const int spare =
        m_card.picture
            ? 0
            : std::max(padding / 2,
                       (m_area.height() - words - scaled(kLargestIcon) - 3 * padding) / 2);
    placeWords({4, m_area.height() - padding - words - spare, m_area.width() - 8, words});
    m_picture = {m_area.topLeft() + QPoint(padding, padding + 2 + spare),
                 QPoint(m_area.right() - padding, m_title.top() - scaled(5))};
}

void CardLayout::layOutRow()
{
    const int words = titleHeight() + detailHeight();
    const bool isShelf = m_card.shape == Shape::Shelf;
    const int padding = scaled(isShelf ? 3 : kPadding);
    const int gap = scaled(isShelf ? kPadding - 1 : kRowPadding - 4);
    const int height = m_area.height();
    const int side = std::min(height - 2 * padding - 4, m_card.badge ? words : height);
    m_picture = {m_area.topLeft() + QPoint(gap, (height - side) / 2), QSize(side, side)};
    const int left = 2 * gap + side - 1;
    placeWords({left, (height - words) / 2, m_area.width() - left - padding, words});
}

void CardLayout::layOutLevel()
{
    const int padding = scaled(kPadding - 2);
    const QRect room = m_area.adjusted(padding, padding, -padding, 2 - padding);
    const int line = m_widget.fontMetrics().height();
    m_detail = {room.left(), room.bottom() - line, room.width(), line};
    m_title = m_detail.translated(0, -line);
    m_picture = room.adjusted(0, 0, 0, -2 * line - scaled(4));
}

bool CardLayout::isFilled(QStyle::State state) const
{
    return m_card.shape == Shape::MainRow && state.testFlag(QStyle::State_Enabled);
}

void CardLayout::paintPanel(QPainter& painter, QStyle::State state) const
{
    const WindowColours& colours = currentTheme().ui;
    const double zoom = zoomOf(&m_widget);
    const bool hasFocus = state.testFlag(QStyle::State_HasFocus);
    const bool isPressed = state.testFlag(QStyle::State_Sunken);
    const bool isHovered = state.testFlag(QStyle::State_MouseOver);

    QColor fill = isFilled(state) ? colours.accent : colours.card;
    if (state.testFlag(QStyle::State_Enabled) && (isPressed || isHovered)) {
        fill = mixed(fill, colours.text, isPressed ? 0.14 : 0.07);
    }
    QPen pen(colours.border);
    double inset = zoom + 0.5;
    if (hasFocus) {
        pen = QPen(isFilled(state) ? colours.text : colours.accent, 2 * zoom);
        inset = zoom;
    } else if (isFilled(state)) {
        pen = QPen(fill);
    }
    paintRounded(painter, QRectF(m_area) - QMarginsF(1, 1, 1, 1) * inset, scaled(12), pen, fill);
}

void CardLayout::paintIconOrBadge(QPainter& painter, QStyle::State state) const
{
    const WindowColours& colours = currentTheme().ui;
    const bool isEnabled = state.testFlag(QStyle::State_Enabled);
    const qreal side = std::min(scaled(m_card.badge || isFilled(state) ? kLargestIcon : kRowIcon),
                                m_picture.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(m_picture).center());
    if (m_card.badge && isEnabled) {
        const QColor disc = currentTheme().board.snakes.at(*m_card.badge).body;
        const qreal radius = side / 2 * currentTheme().roundness;
        painter.setPen(Qt::NoPen);
        painter.setBrush(disc);
        painter.drawRoundedRect(square, radius, radius);
        paintIcon(painter, m_card.icon, square - QMarginsF(1, 1, 1, 1) * (side * 0.2),
                  mixed(disc, qGray(disc.rgb()) > 160 ? Qt::black : Qt::white, 0.88));
        return;
    }
    const QColor ink = isEnabled ? colours.accent : colours.mutedText;
    paintIcon(painter, m_card.icon, square, isFilled(state) ? colours.textOnAccent : ink);
}

void CardLayout::paintWords(QPainter& painter, QStyle::State state) const
{
    const WindowColours& colours = currentTheme().ui;
    const Shape shape = m_card.shape;
    const auto writeLine = [&](const Text& text, const QRect& box, const QColor& ink,
                               Qt::TextElideMode cut = Qt::ElideRight) {
        const bool isCentred = shape == Shape::Tile || shape == Shape::Level;
        QTextOption line(isCentred ? Qt::AlignCenter : Qt::AlignVCenter);
        line.setWrapMode(QTextOption::NoWrap);
        painter.setPen(isFilled(state) ? colours.textOnAccent : ink);
        painter.drawText(box, painter.fontMetrics().elidedText(translated(text), cut, box.width()),
                         line);
    };
    painter.setFont(m_widget.font());
    if (m_card.stars) { // They stand before the detail.
        const int stars = 7 * m_detail.height() / 2;
        const int words = m_card.detail.empty() ? 0
                                                : std::min(m_detail.width() - stars,
                                                           painter.fontMetrics().horizontalAdvance(
                                                               translated(m_card.detail) + ' '));
        const QRect place(m_detail.center().x() - (stars + words) / 2 + 1, m_detail.y(), stars,
                          m_detail.height());
        const double radius = place.height() / 2.0 - 1;
        paintStars(painter, *m_card.stars, QRectF(place).center(), radius, 2.4 * radius);
        // Cut in the middle, since moves stand on both sides of a friend's name.
        writeLine(m_card.detail, {place.right(), place.y(), words, place.height()},
                  colours.mutedText, Qt::ElideMiddle);
    } else {
        writeLine(m_card.detail, m_detail,
                  m_card.detailColour.isValid() ? m_card.detailColour : colours.mutedText);
    }
    painter.setFont(m_titleFont);
    writeLine(m_card.title, m_title,
              state.testFlag(QStyle::State_Enabled) ? colours.text : colours.mutedText);
}

} // namespace snake::qt
