#include "ui/qt/pages/option_card.h"

#include "ui/qt/board/illustration_view.h"
#include "ui/qt/board/pixels.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QKeyEvent>
#include <QPainter>

namespace snake::qt {

namespace {

constexpr int kOptionPadding = 8;
constexpr int kLeastOptionPicture = 42;
constexpr int kTallestOption = 200;
constexpr int kSentenceLines = 3;

} // namespace

OptionCard::OptionCard(GuideFigure figure) : m_figure(std::move(figure))
{
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    bindText(this, &QWidget::setAccessibleName, m_figure.title);
    keepTranslated(this, [this] {
        setAccessibleDescription(translated(m_figure.caption));
        update();
    });
    keepThemed(this, [this] { m_picture = {}; });
    keepZoomed(this, [this] { setMaximumHeight(zoomed(this, kTallestOption)); });
}

bool OptionCard::wordsFit() const
{
    const Places at = places();
    const QRect sentence =
        fontMetrics().boundingRect(at.sentence, Qt::TextWordWrap, translated(m_figure.caption));
    return QFontMetrics(nameFont()).horizontalAdvance(translated(m_figure.title)) <= at.name.width()
           && sentence.height() <= at.sentence.height();
}

QSize OptionCard::sizeHint() const
{
    return {120, heightOfWords() + zoomed(this, kLeastOptionPicture + 3 * kOptionPadding)};
}

void OptionCard::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const QColor fill = isChecked() ? mixed(colours.card, colours.accent, 0.2) : colours.card;
    painter.setBrush(underMouse() ? mixed(fill, colours.text, isDown() ? 0.14 : 0.07) : fill);
    if (hasFocus()) {
        painter.setPen(QPen(colours.text, 2.5 * zoomOf(this)));
    } else {
        painter.setPen(QPen(isChecked() ? colours.accent : colours.border, 1));
    }
    const qreal radius = zoomed(this, 12) * currentTheme().roundness;
    painter.drawRoundedRect(QRectF(rect()) - QMarginsF(1.5, 1.5, 1.5, 1.5) * zoomOf(this), radius,
                            radius);

    const Places at = places();
    paintPicture(painter, at.picture);
    paintBox(painter, at.box);
    painter.setPen(isChecked() ? colours.text : colours.mutedText);
    painter.drawText(at.sentence, Qt::TextWordWrap, translated(m_figure.caption));
    painter.setFont(nameFont());
    painter.setPen(colours.text);
    painter.drawText(at.name, Qt::AlignVCenter, translated(m_figure.title));
}

void OptionCard::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event)) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

QFont OptionCard::nameFont() const
{
    QFont name = font();
    name.setPointSizeF(name.pointSizeF() * 1.2);
    name.setBold(true);
    return name;
}

int OptionCard::heightOfWords() const
{
    return QFontMetrics(nameFont()).height() + kSentenceLines * (fontMetrics().lineSpacing() + 1);
}

OptionCard::Places OptionCard::places() const
{
    const int padding = zoomed(this, kOptionPadding);
    const QRect room = rect() - QMargins(padding, padding, padding, padding / 2);
    const int pictureHeight =
        std::min(room.width() * Illustration::kSize.height / Illustration::kSize.width,
                 room.height() - heightOfWords() - padding);
    const QRect words = room.adjusted(2, pictureHeight + padding, 0, 0);
    const int line = QFontMetrics(nameFont()).height();
    return {
        .picture = {room.topLeft(), QSize(room.width(), pictureHeight)},
        .box = {words.topLeft(), QSize(line, line)},
        .name = {words.left() + line + padding, words.top(), words.width() - line - padding, line},
        .sentence = words.adjusted(0, line + padding / 2, 0, 0)};
}

void OptionCard::paintPicture(QPainter& painter, const QRect& room)
{
    const qreal ratio = devicePixelRatioF();
    int side = std::max(kDotsPerCell, qFloor(room.height() * ratio / Illustration::kSize.height));
    if (currentTheme().isPixelArt) {
        side -= side % kDotsPerCell;
    }
    if (m_picture.height() != side * Illustration::kSize.height) {
        m_picture = pictureOf(m_figure.picture, side);
    }
    const QPointF corner = QRectF(room).center() * ratio - QRectF(m_picture.rect()).center();
    paintFramed(painter, corner.toPoint(), m_picture);
}

void OptionCard::paintBox(QPainter& painter, const QRectF& box) const
{
    const WindowColours& colours = currentTheme().ui;
    const double radius = 0.25 * currentTheme().roundness;
    painter.save();
    painter.translate(box.center());
    painter.scale(box.width(), box.height());
    painter.setBrush(isChecked() ? colours.accent : colours.card);
    painter.setPen(roundPen(isChecked() ? colours.accent : colours.mutedText, 0.08));
    painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), radius, radius);
    if (isChecked()) {
        painter.setPen(roundPen(colours.textOnAccent, 0.14));
        painter.drawPolyline(QList<QPointF>{{-0.24, 0.02}, {-0.07, 0.2}, {0.25, -0.2}});
    }
    painter.restore();
}

} // namespace snake::qt
