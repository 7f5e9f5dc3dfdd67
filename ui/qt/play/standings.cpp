#include "ui/qt/play/standings.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>

namespace snake::qt {

Standings::Standings()
{
    keepZoomed(this, [this] { fitRows(); });
}

void Standings::fitRows()
{
    setFixedHeight(rowHeight() * static_cast<int>(m_rows.size()));
}

void Standings::present(const flow::Aftermath& aftermath)
{
    m_rows = aftermath.neighbours;
    m_rank = aftermath.rank;
    QStringList lines;
    for (const RankedGame& row : m_rows) {
        using enum ScoreColumn;
        lines << translated(msg::kPair(msg::kPair(row.textIn(Rank), row.textIn(Name)),
                                       row.textIn(row.decidingColumn())));
    }
    setAccessibleName(lines.join('\n'));
    fitRows();
    setHidden(m_rows.empty());
    update();
}

void Standings::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const int digit = fontMetrics().horizontalAdvance('0');
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), rowHeight());
    for (const RankedGame& row : m_rows) {
        if (row.rank == m_rank) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(colours.card, colours.star, 0.25));
            painter.drawRoundedRect(line, 6 * currentTheme().roundness,
                                    6 * currentTheme().roundness);
        }
        painter.setPen(row.rank == m_rank ? colours.text : colours.mutedText);
        const auto write = [&](ScoreColumn column, int left, int right, Qt::Alignment side) {
            const QRect box = line.adjusted(left * digit, 0, -right * digit, 0);
            painter.drawText(box,
                             fontMetrics().elidedText(translated(row.textIn(column)),
                                                      Qt::ElideRight, box.width()),
                             QTextOption(side | Qt::AlignVCenter));
        };
        write(ScoreColumn::Rank, 1, 1, Qt::AlignLeft);
        write(ScoreColumn::Name, 5, 8, Qt::AlignLeft);
        write(row.decidingColumn(), 1, 1, Qt::AlignRight);
        line.translate(0, rowHeight());
    }
}

} // namespace snake::qt
