#include "ui/qt/scores/report_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"

#include <QDateTime>
#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>
#include <QProgressBar>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr Points kMostGridLines = 5;
constexpr qreal kPadding = 14;

/// The least of 1, 2, 5, 10, 20, 50… that reaches `highest` in a few steps.
Points roundStep(Points highest)
{
    for (Points power = 1;; power *= 10) {
        for (const Points factor : {1, 2, 5}) {
            if (power * factor * kMostGridLines >= highest) {
                return power * factor;
            }
        }
    }
}

QString dayOf(const ScorePlot::Sample& sample)
{
    return QDateTime::fromSecsSinceEpoch(sample.date.time_since_epoch().count())
        .date()
        .toString(Qt::ISODate);
}

} // namespace

ScorePlot::ScorePlot()
{
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    nameAccessibly(this, msg::kScoresOverTime);
}

void ScorePlot::setSamples(std::vector<Sample> samples)
{
    m_samples = std::move(samples);
    const Points highest =
        m_samples.empty() ? 0 : std::ranges::max_element(m_samples, {}, &Sample::points)->points;
    m_step = roundStep(highest);
    m_top = std::max<Points>(1, (highest + m_step - 1) / m_step) * m_step;
    update();
}

void ScorePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_samples.empty()) {
        painter.setPen(currentTheme().ui.mutedText);
        painter.drawText(rect(), Qt::AlignCenter, translated(msg::kNoScoresYet));
        return;
    }
    const QRectF area = plotArea();
    paintAxes(painter, area);
    paintScores(painter, area);
}

QRectF ScorePlot::plotArea() const
{
    const qreal numbers = fontMetrics().horizontalAdvance(QString::number(m_top));
    const qreal line = fontMetrics().height();
    return QRectF(rect()).adjusted(kPadding + numbers, line / 2, 0, -kPadding / 2 - line);
}

QPointF ScorePlot::placeOf(std::size_t game, Points score, const QRectF& area) const
{
    const qreal along = (static_cast<qreal>(game) + 0.5) / static_cast<qreal>(m_samples.size());
    const qreal up = static_cast<qreal>(score) / static_cast<qreal>(m_top);
    return {area.left() + along * area.width(), area.bottom() - up * area.height()};
}

void ScorePlot::paintAxes(QPainter& painter, const QRectF& area) const
{
    const QColor ink = currentTheme().ui.mutedText;
    const QColor faint = currentTheme().ui.border;
    const qreal line = fontMetrics().height();

    for (Points score = 0; score <= m_top; score += m_step) {
        const qreal y = placeOf(0, score, area).y();
        painter.setPen(faint);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(ink);
        painter.drawText(QRectF(0, y - line, area.left() - kPadding / 2, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(score));
    }
    const QRectF below(area.left(), area.bottom() + kPadding / 2, area.width(), line);
    painter.drawText(below, Qt::AlignLeft, dayOf(m_samples.front()));
    painter.drawText(below, Qt::AlignHCenter,
                     translated(message("A dot for each game; the line is the best so far")));
    painter.drawText(below, Qt::AlignRight, dayOf(m_samples.back()));
}

void ScorePlot::paintScores(QPainter& painter, const QRectF& area) const
{
    Points best = m_samples.front().points;
    QPainterPath record(placeOf(0, best, area));
    for (std::size_t game = 1; game < m_samples.size(); ++game) {
        if (m_samples[game].points > best) {
            record.lineTo(placeOf(game, best, area));
            best = m_samples[game].points;
            record.lineTo(placeOf(game, best, area));
        }
    }
    record.lineTo(area.right(), placeOf(0, best, area).y());
    painter.strokePath(record, QPen(currentTheme().ui.star, 2));

    const qreal radius = std::clamp(area.width() / static_cast<qreal>(m_samples.size()), 1.5, 4.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().ui.accent);
    for (std::size_t game = 0; game < m_samples.size(); ++game) {
        painter.drawEllipse(placeOf(game, m_samples[game].points, area), radius, radius);
    }
}

ReportView::ReportView(std::shared_ptr<screens::ReportPage> page)
    : Page(msg::kStatistics)
    , m_page(std::move(page))
{
}

void ReportView::present()
{
    const screens::Report& report = m_page->description();
    setTitle(report.title);
    if (std::exchange(m_gamesShown, report.statistics.games) != report.statistics.games) {
        clearLayout(body());
        addFigures(report.statistics);
        addEndings(report.statistics);
        addPlots(report.plots);
    }
}

void ReportView::addFigures(const Statistics& statistics)
{
    auto* row = new QHBoxLayout;
    for (const Statistics::Figure& figure : statistics.figures()) {
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        column->addWidget(makeLabel(figure.value, Role::Title));
        column->addWidget(makeLabel(figure.label, Role::Muted));
        row->addWidget(makeCard(column), 1);
        column->setContentsMargins(14, 10, 10, 10);
    }
    row->setContentsMargins({});
    auto* figures = new QWidget; // So that clearLayout() takes its cards too.
    figures->setLayout(row);
    body()->addWidget(figures);
}

void ReportView::addEndings(const Statistics& statistics)
{
    constexpr int kRows = 3;
    constexpr int kCellsPerEnding = 4;

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    grid->addWidget(makeLabel(message("How games ended"), Role::Heading), 0, 0, 1, kCellsPerEnding);
    int index = 0;
    for (const Statistics::Ending& ending : statistics.endings) {
        auto* bar = new QProgressBar;
        bar->setRange(0, std::max(1, statistics.games));
        bar->setValue(ending.games);
        bar->setTextVisible(false);
        keepZoomed(bar, [bar] { bar->setFixedHeight(zoomed(bar, 8)); });
        nameAccessibly(bar, ending.label);

        const int row = 1 + index % kRows;
        const int column = index / kRows * kCellsPerEnding;
        grid->addWidget(makeLabel(ending.label), row, column);
        grid->addWidget(bar, row, column + 1);
        grid->addWidget(makeLabel(Text(ending.games)), row, column + 2, Qt::AlignRight);
        grid->setColumnStretch(column + 1, 1);
        if (column > 0) {
            grid->setColumnMinimumWidth(column - 1, 12);
        }
        ++index;
    }
    body()->addWidget(makeCard(grid));
}

void ReportView::addPlots(const std::vector<screens::Report::Plot>& plots)
{
    std::vector<Text> names(plots.size());
    std::ranges::transform(plots, names.begin(), &screens::Report::Plot::title);
    auto* chooser = new ChoiceBox(names);
    auto* plot = new ScorePlot;
    chooser->setMinimumContentsLength(14);
    nameAccessibly(chooser, msg::kMode);

    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(msg::kScoresOverTime, Role::Heading), 0, 0);
    grid->addWidget(chooser, 0, 1, Qt::AlignRight);
    grid->addWidget(plot, 1, 0, 1, 2);
    body()->addWidget(makeCard(grid), 1);
    if (plots.empty()) {
        chooser->hide();
        return;
    }
    const auto showMode = [plots, plot](int index) {
        plot->setSamples(plots[static_cast<std::size_t>(index)].scores);
    };
    connect(chooser, &QComboBox::activated, this, showMode);
    showMode(0);
}

} // namespace snake::qt
