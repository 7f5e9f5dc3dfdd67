#include "ui/qt/scores/statistics_page.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop_scores.h"
#include "core/text/names.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/scores/score_plot.h"

#include <QGridLayout>
#include <QProgressBar>

#include <ranges>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

/// Those that have a score, the latest played first.
std::vector<Mode> modesIn(const std::vector<Statistics::Score>& scores)
{
    std::vector<Mode> modes;
    for (const Statistics::Score& score : std::views::reverse(scores)) {
        if (std::ranges::count(modes, score.mode) == 0) {
            modes.push_back(score.mode);
        }
    }
    return modes;
}

} // namespace

StatisticsPage::StatisticsPage(Statistics statistics)
    : Page(msg::kStatistics)
    , m_statistics(std::move(statistics))
{
    addFigures();
    addEndings();
    addPlot();
}

void StatisticsPage::addFigures()
{
    auto* row = new QHBoxLayout;
    for (const Statistics::Figure& figure : m_statistics.figures()) {
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        column->addWidget(makeLabel(figure.value, Role::Title));
        column->addWidget(makeLabel(figure.label, Role::Muted));
        row->addWidget(makeCard(column), 1);
        column->setContentsMargins(14, 10, 10, 10);
    }
    body()->addLayout(row);
}

void StatisticsPage::addEndings()
{
    constexpr int kRows = 3;
    constexpr int kCellsPerEnding = 4;

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    grid->addWidget(makeLabel(words::kHowGamesEnded, Role::Heading), 0, 0, 1, kCellsPerEnding);
    int index = 0;
    for (const Statistics::Ending& ending : m_statistics.endings) {
        auto* bar = new QProgressBar;
        bar->setRange(0, std::max(1, m_statistics.games));
        bar->setValue(ending.games);
        bar->setTextVisible(false);
        bar->setFixedHeight(8);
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

// Modes score on different scales, so each has a plot of its own.
void StatisticsPage::addPlot()
{
    const std::vector<Mode> modes = modesIn(m_statistics.scores);
    std::vector<Text> names;
    names.reserve(modes.size());
    for (const Mode mode : modes) {
        names.push_back(nameOf(mode));
    }
    auto* chooser = new ChoiceBox(names);
    auto* plot = new ScorePlot;
    chooser->setMinimumContentsLength(14);
    nameAccessibly(chooser, msg::kMode);

    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(msg::kScoresOverTime, Role::Heading), 0, 0);
    grid->addWidget(chooser, 0, 1, Qt::AlignRight);
    grid->addWidget(plot, 1, 0, 1, 2);
    body()->addWidget(makeCard(grid), 1);
    if (modes.empty()) {
        chooser->hide();
        return;
    }

    const auto showMode = [this, modes, plot](int index) {
        std::vector<Statistics::Score> scores = m_statistics.scores;
        std::erase_if(scores, [mode = modes[static_cast<std::size_t>(index)]](const auto& score) {
            return score.mode != mode;
        });
        plot->setSamples(std::move(scores));
    };
    connect(chooser, &QComboBox::activated, this, showMode);
    showMode(0);
}

} // namespace snake::qt
