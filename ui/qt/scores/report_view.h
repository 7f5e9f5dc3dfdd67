#pragma once

#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <memory>

namespace snake::qt {

/// Scores over time: a dot for each game in the order played, and a line for the best so far.
class ScorePlot : public QWidget {
    Q_OBJECT

public:
    using Sample = Statistics::Score;

    ScorePlot();

    /// Oldest first.
    void setSamples(std::vector<Sample> samples);
    [[nodiscard]] const std::vector<Sample>& samples() const { return m_samples; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QPointF placeOf(std::size_t game, Points score, const QRectF& area) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;
    void paintScores(QPainter& painter, const QRectF& area) const;

    std::vector<Sample> m_samples;
    Points m_step = 1; ///< Between two lines of the grid.
    Points m_top = 1;
};

/// Draws a screens::Report: totals, how the games ended, and a plot of each mode's scores.
class ReportView : public Page {
    Q_OBJECT

public:
    explicit ReportView(std::shared_ptr<screens::ReportPage> page);

    void present();

private:
    void addFigures(const Statistics& statistics);
    void addEndings(const Statistics& statistics);
    void addPlots(const std::vector<screens::Report::Plot>& plots);

    std::shared_ptr<screens::ReportPage> m_page;
    std::optional<int> m_gamesShown;
};

} // namespace snake::qt
