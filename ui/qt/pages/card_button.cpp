#include "ui/qt/pages/card_button.h"

#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/pages/icons.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QKeyEvent>
#include <QPainter>

namespace snake::qt {
namespace {

constexpr int kPadding = 8;
constexpr int kRowPadding = 16;
constexpr int kLeastPicture = 30;
constexpr int kLargestIcon = 76;
constexpr int kRowIcon = 34;

} // namespace

CardButton::CardButton(Shape shape, const flow::Row& row)
    : m_shape(shape)
    , m_icon(row.icon)
    , m_picture(row.picture)
    , m_level(row.level)
    , m_title(row.label)
    , m_detail(row.detail)
    , m_stars(row.stars)
{
    if (shape == Shape::TallRow && m_picture) {
        // The label is someone's own words, which may be long.
        m_detail = msg::gallery::kThenLine(row.help, row.detail);
    } else if (shape == Shape::TallRow) {
        m_title = row.detail.empty() ? row.label : msg::kPair(row.label, row.detail);
        m_detail = row.help;
    } else if (m_stars) {
        m_besideStars = std::exchange(m_detail, msg::kStarCount(*m_stars, 3));
    }
    bindText(this, &QWidget::setAccessibleName, row.label);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, shape == Shape::Tile || shape == Shape::TallRow
                                            ? QSizePolicy::Minimum
                                            : QSizePolicy::Fixed);
    keepTranslated(this, [this] { retranslate(); });
    keepThemed(this, [this] { m_thumbnail = {}; });
}

bool CardButton::wordsFit() const
{
    const Places at = places();
    const QRect detail =
        fontMetrics().boundingRect(at.detail, Qt::TextWordWrap, translated(m_detail));
    return QFontMetrics(titleFont()).horizontalAdvance(translated(m_title)) <= at.title.width()
           && (m_stars || m_detail.empty() || detail.height() <= at.detail.height());
}

QSize CardButton::sizeHint() const
{
    const int title = QFontMetrics(titleFont()).height();
    if (m_shape == Shape::TallRow) {
        return {120, title + detailHeight() + zoomed(this, kPadding)};
    }
    const int words = title + fontMetrics().height();
    if (m_shape == Shape::Figure) {
        return {120, words + zoomed(this, 2 * kPadding)};
    }
    return {120, words
                     + zoomed(this, m_shape == Shape::Tile ? kLeastPicture + 3 * kPadding
                                                           : 2 * kRowPadding)};
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Places at = places();
    paintSurface(painter);
    if (m_shape != Shape::Figure) {
        paintPicture(painter, at.picture);
    }
    paintWords(painter, at);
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

QFont CardButton::titleFont() const
{
    QFont title = font();
    const bool isCaption = m_picture && m_shape == Shape::Tile;
    if (!isCaption) {
        const double usual = m_shape == Shape::TallRow ? 1.15 : 1.3;
        title.setPointSizeF(title.pointSizeF() * (m_shape == Shape::MainRow ? 1.8 : usual));
    }
    title.setBold(!isCaption);
    return title;
}

int CardButton::detailHeight() const
{
    if (m_detail.empty()) {
        return 0;
    }
    return (m_shape == Shape::TallRow ? 2 : 1) * fontMetrics().lineSpacing() + 2;
}

CardButton::Places CardButton::places() const
{
    const int titleHeight = QFontMetrics(titleFont()).height();
    const int wordsHeight = titleHeight + detailHeight();

    const int padding = zoomed(this, kPadding);
    QRect picture;
    QRect words;
    if (m_shape == Shape::Tile) {
        // An icon and its name stand together in the middle, however tall the tile is.
        const int spare =
            m_picture
                ? 0
                : std::max(padding / 2,
                           (height() - wordsHeight - zoomed(this, kLargestIcon) - 3 * padding) / 2);
        words = {4, height() - padding - wordsHeight - spare, width() - 8, wordsHeight};
        picture = {QPoint(padding, padding + 2 + spare),
                   QPoint(width() - padding - 1, words.top() - zoomed(this, 5))};
    } else if (m_shape == Shape::Figure) {
        words = {4, (height() - wordsHeight) / 2, width() - 8, wordsHeight};
    } else {
        const int gap = zoomed(this, kRowPadding - 4);
        const int side = std::min(height() - 2 * padding - 4, m_badge ? wordsHeight : height());
        picture = {gap, (height() - side) / 2, side, side};
        const int left = picture.right() + gap;
        words = {left, (height() - wordsHeight) / 2, width() - left - padding, wordsHeight};
    }
    return {picture, words.adjusted(0, 0, 0, -detailHeight()),
            words.adjusted(0, titleHeight, 0, 0)};
}

void CardButton::retranslate()
{
    setAccessibleDescription(translated(m_detail));
    update();
}

void CardButton::paintSurface(QPainter& painter) const
{
    const WindowColours& colours = currentTheme().ui;
    const qreal radius = zoomed(this, 12) * currentTheme().roundness;
    const QRectF outline = QRectF(rect()) - QMarginsF(1, 1, 1, 1) * zoomOf(this);

    QColor fill = isFilled() ? colours.accent : colours.card;
    if (isEnabled() && (isDown() || underMouse())) {
        fill = mixed(fill, colours.text, isDown() ? 0.14 : 0.07);
    }
    painter.setBrush(fill);
    if (hasFocus()) {
        painter.setPen(QPen(isFilled() ? colours.text : colours.accent, 2 * zoomOf(this)));
    } else {
        painter.setPen(QPen(isFilled() ? fill : colours.border, 1));
    }
    const qreal inset = hasFocus() ? 0 : 0.5;
    painter.drawRoundedRect(outline.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void CardButton::paintPicture(QPainter& painter, const QRect& box)
{
    if (m_picture) {
        if (m_thumbnail.deviceIndependentSize().toSize() != box.size()) {
            const std::optional<Map> map = m_picture();
            m_thumbnail = map ? mapThumbnail(*map, box.size(), devicePixelRatioF(),
                                             MapDetail::WithOpening, {m_level})
                              : QPixmap();
        }
        painter.drawPixmap(box.topLeft(), m_thumbnail);
        return;
    }
    const WindowColours& colours = currentTheme().ui;
    const qreal side =
        std::min(zoomed(this, m_badge || isFilled() ? kLargestIcon : kRowIcon), box.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(box).center());
    if (m_badge && isEnabled()) {
        const QColor disc = currentTheme().board.snakes.at(*m_badge).body;
        const qreal radius = side / 2 * currentTheme().roundness;
        painter.setPen(Qt::NoPen);
        painter.setBrush(disc);
        painter.drawRoundedRect(square, radius, radius);
        paintIcon(painter, m_icon, square - QMarginsF(1, 1, 1, 1) * (side * 0.2),
                  mixed(disc, qGray(disc.rgb()) > 160 ? Qt::black : Qt::white, 0.88));
        return;
    }
    const QColor ink = isEnabled() ? colours.accent : colours.mutedText;
    paintIcon(painter, m_icon, square, isFilled() ? colours.textOnAccent : ink);
}

void CardButton::paintWords(QPainter& painter, const Places& at) const
{
    const WindowColours& colours = currentTheme().ui;
    const auto write = [&](const Text& text, const QRect& box, const QColor& ink) {
        painter.setPen(isFilled() ? colours.textOnAccent : ink);
        QTextOption line(m_shape == Shape::Tile || m_shape == Shape::Figure ? Qt::AlignCenter
                                                                            : Qt::AlignVCenter);
        line.setWrapMode(QTextOption::NoWrap);
        painter.drawText(
            box, painter.fontMetrics().elidedText(translated(text), Qt::ElideRight, box.width()),
            line);
    };
    if (m_stars) {
        const int beside = m_besideStars.empty()
                               ? 0
                               : fontMetrics().horizontalAdvance(translated(m_besideStars) + ' ');
        const int stars = std::min(at.detail.width() - beside, 7 * at.detail.height() / 2);
        const QRect place(at.detail.center().x() - (stars + beside) / 2 + 1, at.detail.y(), stars,
                          at.detail.height());
        paintStars(painter, *m_stars, place);
        write(m_besideStars, {place.right(), place.y(), beside, place.height()}, colours.mutedText);
    } else if (m_shape == Shape::TallRow) {
        painter.setPen(colours.mutedText);
        painter.drawText(at.detail, Qt::TextWordWrap, translated(m_detail));
    } else {
        write(m_detail, at.detail, colours.mutedText);
    }
    painter.setFont(titleFont());
    write(m_title, at.title, isEnabled() ? colours.text : colours.mutedText);
}

} // namespace snake::qt
