#pragma once

#include "core/storage/statistics.h"
#include "ui/qt/common/page.h"

namespace snake::qt {

/// Totals over every finished game, how the games ended, and a plot of each mode's scores.
class StatisticsPage : public Page {
    Q_OBJECT

public:
    explicit StatisticsPage(Statistics statistics);

private:
    void addFigures();
    void addEndings();
    void addPlot();

    Statistics m_statistics;
};

} // namespace snake::qt
