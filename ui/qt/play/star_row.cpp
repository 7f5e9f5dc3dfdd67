#include "ui/qt/play/star_row.h"

#include "core/text/messages/board.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"

namespace snake::qt {
namespace {

constexpr int kStars = 3;

} // namespace

StarRow::StarRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void StarRow::setStars(int stars)
{
    m_stars = stars;
    setAccessibleName(translated(msg::board::kStars(stars)));
    update();
}

QSize StarRow::sizeHint() const
{
    const int side = fontMetrics().height() * 5 / 2;
    return {side * (kStars + 1), side};
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& ui = currentTheme().ui;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height(), height());
    for (int star = 0; star < kStars; ++star) {
        const bool earned = star < m_stars;
        painter.setPen(roundPen(earned ? ui.star : ui.mutedText, earned ? 0.09 : 0.04));
        painter.setBrush(earned ? QBrush(ui.star) : QBrush());
        painter.drawPath(starShape(5, 0.45, 0.22).translated(1.1 * (star - 1), 0.03));
    }
}

} // namespace snake::qt
