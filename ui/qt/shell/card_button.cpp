#include "ui/qt/shell/card_button.h"

#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QKeyEvent>
#include <QPainter>

namespace snake::qt {
namespace {

constexpr int kPadding = 8;
constexpr int kRowPadding = 16;
constexpr int kLeastPicture = 30;
constexpr int kLargestGlyph = 44;

} // namespace

CardButton::CardButton(Shape shape, Picture picture, Text title, Text detail)
    : m_shape(shape)
    , m_picture(std::move(picture))
    , m_title(std::move(title))
    , m_detail(std::move(detail))
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored,
                  shape == Shape::Tile ? QSizePolicy::Minimum : QSizePolicy::Fixed);
    keepTranslated(this, [this] { retranslate(); });
    keepThemed(this, [this] { m_thumbnail = {}; });
}

void CardButton::setDetail(Text detail)
{
    m_detail = std::move(detail);
    retranslate();
}

void CardButton::setStars(int stars)
{
    m_stars = stars;
    update();
}

bool CardButton::wordsFit() const
{
    const Places at = places();
    return QFontMetrics(titleFont()).horizontalAdvance(translated(m_title)) <= at.title.width()
           && (m_stars
               || fontMetrics().horizontalAdvance(translated(m_detail)) <= at.detail.width());
}

QSize CardButton::sizeHint() const
{
    const int words = QFontMetrics(titleFont()).height() + fontMetrics().height();
    return {120, m_shape == Shape::Tile ? words + kLeastPicture + 3 * kPadding
                                        : words + 2 * kRowPadding};
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Places at = places();
    paintSurface(painter);
    paintPicture(painter, at.picture);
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
    if (m_shape != Shape::Tile) {
        title.setPointSizeF(title.pointSizeF() * 1.3);
    }
    title.setBold(!m_stars);
    return title;
}

CardButton::Places CardButton::places() const
{
    const int titleHeight = QFontMetrics(titleFont()).height();
    const int detailHeight =
        m_detail.empty() && m_shape != Shape::Tile ? 0 : fontMetrics().height();
    const int wordsHeight = titleHeight + detailHeight;

    QRect picture;
    QRect words;
    if (m_shape == Shape::Tile) {
        const int shift = m_detail.empty() ? detailHeight / 2 - 2 : 0; // To stay centred.
        words = {4, height() - kPadding - wordsHeight + shift, width() - 8, wordsHeight};
        picture = {QPoint(kPadding, kPadding + 2 + shift),
                   QPoint(width() - kPadding - 1, words.top() - 5)};
    } else {
        const int side = height() - 2 * kPadding - 4;
        picture = {kRowPadding - 4, kPadding + 2, side, side};
        const int left = picture.right() + kRowPadding - 4;
        words = {left, (height() - wordsHeight) / 2, width() - left - kPadding, wordsHeight};
    }
    return {picture, words.adjusted(0, 0, 0, -detailHeight), words.adjusted(0, titleHeight, 0, 0)};
}

void CardButton::retranslate()
{
    setAccessibleName(translated(m_title));
    setAccessibleDescription(translated(m_detail));
    update();
}

void CardButton::paintSurface(QPainter& painter) const
{
    const WindowColours& colours = currentTheme().ui;
    const qreal radius = 12 * currentTheme().roundness;
    const QRectF outline = QRectF(rect()).adjusted(1, 1, -1, -1);

    QColor fill = isFilled() ? colours.accent : colours.card;
    if (isEnabled() && (isDown() || underMouse())) {
        fill = mixed(fill, colours.text, isDown() ? 0.14 : 0.07);
    }
    painter.setBrush(fill);
    if (hasFocus()) {
        painter.setPen(QPen(isFilled() ? colours.text : colours.accent, 2));
    } else {
        painter.setPen(QPen(isFilled() ? fill : colours.border, 1));
    }
    const qreal inset = hasFocus() ? 0 : 0.5;
    painter.drawRoundedRect(outline.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void CardButton::paintPicture(QPainter& painter, const QRect& box)
{
    if (const auto* tiles = std::get_if<Tiles>(&m_picture)) {
        if (m_thumbnail.deviceIndependentSize().toSize() != box.size()) {
            m_thumbnail = mapThumbnail(*tiles, box.size(), devicePixelRatioF());
        }
        painter.drawPixmap(box.topLeft(), m_thumbnail);
        return;
    }
    const WindowColours& colours = currentTheme().ui;
    const qreal side = std::min(m_shape == Shape::Tile ? kLargestGlyph : 34, box.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(box).center());
    const QColor ink = isEnabled() ? colours.accent : colours.mutedText;
    paintGlyph(painter, std::get<Glyph>(m_picture), square,
               isFilled() ? colours.textOnAccent : ink);
}

void CardButton::paintWords(QPainter& painter, const Places& at) const
{
    const WindowColours& colours = currentTheme().ui;
    const auto write = [&](const Text& text, const QRect& box, const QColor& ink) {
        painter.setPen(isFilled() ? colours.textOnAccent : ink);
        QTextOption line(m_shape == Shape::Tile ? Qt::AlignCenter : Qt::AlignVCenter);
        line.setWrapMode(QTextOption::NoWrap);
        painter.drawText(
            box, painter.fontMetrics().elidedText(translated(text), Qt::ElideRight, box.width()),
            line);
    };
    if (m_stars) {
        paintStars(painter, *m_stars, at.detail);
    } else {
        write(m_detail, at.detail, colours.mutedText);
    }
    painter.setFont(titleFont());
    write(m_title, at.title, isEnabled() ? colours.text : colours.mutedText);
}

} // namespace snake::qt
