#pragma once

#include "core/flow/page.h"
#include "ui/qt/common/page.h"

#include <memory>

namespace snake::qt {

/// Draws a flow::Report: totals, how the games ended, and a plot of each mode's scores.
class ReportView : public Page {
    Q_OBJECT

public:
    explicit ReportView(std::shared_ptr<flow::ReportPage> page);

    void present();

private:
    void addFigures(const Statistics& statistics);
    void addEndings(const Statistics& statistics);
    void addPlots(const std::vector<flow::Report::Plot>& plots);

    std::shared_ptr<flow::ReportPage> m_page;
};

} // namespace snake::qt
