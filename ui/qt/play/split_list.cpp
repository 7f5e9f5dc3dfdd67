#include "ui/qt/play/split_list.h"

#include "core/session/sprint_words.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace snake::qt {

namespace {

/// A triangle that points up for a lead and down for a lag, so that colour is not all there is.
void paintStanding(QPainter& painter, Standing standing, QPointF centre, qreal radius)
{
    if (standing == Standing::Ahead || standing == Standing::Behind) {
        const qreal tip = (standing == Standing::Ahead ? -0.8 : 0.8) * radius;
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygonF({{0, tip}, {-radius, -tip}, {radius, -tip}}).translated(centre));
        painter.fillPath(triangle, painter.pen().color());
    }
}

} // namespace

SplitList::SplitList()
{
    setHidden(true);
    keepZoomed(this, [this] { fitRows(); });
}

void SplitList::fitRows()
{
    setFixedHeight(rowHeight() * static_cast<int>(m_rows.size()));
}

void SplitList::setRows(std::vector<SplitRow> rows)
{
    if (rows == m_rows) {
        return;
    }
    m_rows = std::move(rows);
    QStringList lines;
    for (const SplitRow& row : m_rows) {
        lines << QStringList{translated(nameOfGoal(row.foods)), translated(row.time),
                             translated(row.lead)}
                     .join(' ');
    }
    setAccessibleName(lines.join('\n'));
    fitRows();
    setHidden(m_rows.empty());
    update();
}

void SplitList::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const int digit = fontMetrics().horizontalAdvance('0');
    const auto next = std::ranges::find(m_rows, false, &SplitRow::isReached);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), rowHeight());
    for (const SplitRow& row : m_rows) {
        if (next != m_rows.end() && &row == &*next) {
            const qreal radius = 5 * currentTheme().roundness;
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(colours.card, colours.accent, 0.16));
            painter.drawRoundedRect(line, radius, radius);
        }
        const QRect words = line.adjusted(digit / 2, 0, -digit / 2, 0);
        painter.setPen(row.isReached ? colours.text : colours.mutedText);
        painter.drawText(words, Qt::AlignVCenter, QString::number(row.foods));
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight,
                         row.time.empty() ? QStringLiteral("–") : translated(row.time));
        if (row.standing == Standing::Ahead || row.standing == Standing::Behind) {
            painter.setPen(row.standing == Standing::Ahead ? colours.accent : colours.danger);
        }
        QRect lead;
        painter.drawText(words.adjusted(0, 0, -9 * digit, 0), Qt::AlignVCenter | Qt::AlignRight,
                         translated(row.lead), &lead);
        paintStanding(painter, row.standing,
                      QPointF(lead.left() - digit, QRectF(line).center().y()), 0.5 * digit);
        line.translate(0, rowHeight());
    }
}

} // namespace snake::qt
