#include "ui/qt/scores/report_view.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/scores/score_plot.h"

#include <QGridLayout>
#include <QProgressBar>

namespace snake::qt {

ReportView::ReportView(std::shared_ptr<flow::ReportPage> page)
    : Page(msg::kStatistics)
    , m_page(std::move(page))
{
}

void ReportView::present()
{
    if (body()->isEmpty()) {
        const flow::Report& report = m_page->description();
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
    body()->addLayout(row);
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
        ++index;
    }
    grid->setColumnMinimumWidth(kCellsPerEnding - 1, 12);
    body()->addWidget(makeCard(grid));
}

void ReportView::addPlots(const std::vector<flow::Report::Plot>& plots)
{
    std::vector<Text> names(plots.size());
    std::ranges::transform(plots, names.begin(), &flow::Report::Plot::title);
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
