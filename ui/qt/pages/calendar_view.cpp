#include "ui/qt/pages/calendar_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/board/effects/emblems.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>

namespace snake::qt {
namespace {

using screens::Calendar;

void paintMedalIn(QPainter& painter, const QRectF& box, Medal medal)
{
    const qreal unit = std::min(box.width() / 2.5, box.height() / 3.3);
    painter.save();
    painter.translate(box.center());
    painter.scale(unit, unit);
    paintMedal(painter, medal, currentTheme());
    painter.restore();
}

} // namespace

PrizeRow::PrizeRow()
{
    keepZoomed(this, [this] { setMinimumHeight(5 * fontMetrics().height()); });
}

void PrizeRow::present(const Calendar& calendar)
{
    m_prizes = calendar.prizes;
    QStringList lines;
    for (const Calendar::Prize& prize : m_prizes) {
        lines << translated(msg::kPair(prize.name, prize.score));
    }
    setAccessibleName(lines.join('\n'));
    update();
}

void PrizeRow::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const qreal line = fontMetrics().height();
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(qRound(1.6 * fontInfo().pixelSize()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal tall = std::min<qreal>(height(), 9 * line);
    QRectF box(0, (height() - tall) / 2, width() / 3.0, tall);
    for (const Calendar::Prize& prize : m_prizes) {
        paintMedalIn(painter, box.adjusted(0, 0, 0, -2.6 * line), prize.medal);
        if (!prize.isWon) {
            painter.fillRect(box, withOpacity(colours.card, 0.5));
        }
        painter.setPen(prize.isWon ? colours.accent : colours.text);
        painter.setFont(large);
        painter.drawText(box.adjusted(0, 0, 0, -line), Qt::AlignHCenter | Qt::AlignBottom,
                         QString::number(prize.score));
        painter.setPen(prize.isWon ? colours.accent : colours.mutedText);
        painter.setFont(font());
        painter.drawText(box, Qt::AlignHCenter | Qt::AlignBottom, translated(prize.name));
        box.translate(box.width(), 0);
    }
}

CalendarView::CalendarView()
{
    nameAccessibly(this, message("Calendar"));
    keepZoomed(this, [this] { setMinimumHeight(9 * fontMetrics().height()); });
}

void CalendarView::present(const Calendar& calendar)
{
    m_calendar = calendar;
    QStringList lines{translated(calendar.tally)};
    for (const Calendar::Day& day : calendar.days) {
        if (day.isPlayed) {
            lines << translated(day.words);
        }
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

void CalendarView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kColumns = Calendar::kWeekdays.size();
    const WindowColours& colours = currentTheme().ui;
    const qreal line = fontMetrics().height();
    const qreal gap = zoomed(this, 2);
    const qreal radius = zoomed(this, 6) * currentTheme().roundness;
    const QSizeF cell(1.0 * width() / kColumns, (height() - 2 * line) / Calendar::kWeeks);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.mutedText);
    for (int column = 0; const Message& weekday : Calendar::kWeekdays) {
        painter.drawText(QRectF(column++ * cell.width(), 0, cell.width(), line), Qt::AlignCenter,
                         translated(weekday));
    }
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, translated(m_calendar.tally));

    for (int index = 0; const Calendar::Day& day : m_calendar.days) {
        const QPoint place(index % kColumns, index / kColumns);
        const QRectF box =
            QRectF({place.x() * cell.width(), line + place.y() * cell.height()}, cell)
                .adjusted(gap, gap, -gap, -gap);
        const bool isToday = ++index == std::ssize(m_calendar.days);
        painter.setPen(isToday ? QPen(colours.accent, gap) : QPen(colours.border));
        painter.setBrush(day.isPlayed ? mixed(colours.card, colours.accent, 0.2) : colours.card);
        painter.drawRoundedRect(box, radius, radius);
        painter.setPen(day.isPlayed || isToday ? colours.text : colours.mutedText);
        const qreal half = box.width() / 2;
        painter.drawText(box.adjusted(0, 0, day.isPlayed ? -half : 0, 0), Qt::AlignCenter,
                         QString::number(day.number));
        const QRectF mark = box.adjusted(half - gap, gap / 2, -gap, -gap / 2);
        if (day.medal) {
            paintMedalIn(painter, mark, *day.medal);
        } else if (day.isPlayed) {
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(mark.center(), line / 5, line / 5);
        }
    }
}

} // namespace snake::qt
