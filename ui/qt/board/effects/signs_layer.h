#pragma once

#include "core/session/pacer.h"
#include "core/session/session.h"
#include "ui/qt/board/layers/cell_layer.h"

namespace snake::qt {

/// The seconds that are left, rounded up, while a session runs through its last ten.
[[nodiscard]] std::optional<int> finalSeconds(const Session& session);

/// The countdown to a round, the players' names, and the warning that time is running out. It
/// lies under the food and the snakes, so it hides neither. In a puzzle it has the hint, on top.
class SignsLayer : public CellLayer {
public:
    using Time = Pacer::Clock::time_point;

    SignsLayer() { hide(); }

    /// Catches up with `session`, which may be null, and returns the cells that have changed.
    /// `view` is the cells in sight.
    [[nodiscard]] QRegion follow(const Session* session, const QRect& view, Time now);
    [[nodiscard]] bool isMoving() const { return m_pulse < 1; }

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    struct Signs {
        std::optional<int> count;
        std::optional<int> secondsLeft;
        std::optional<Segment> hint;
        std::vector<std::pair<SnakeId, Text>> names;

        friend bool operator==(const Signs&, const Signs&) = default;
    };

    [[nodiscard]] static Signs signsOf(const Session& session);
    [[nodiscard]] QRegion area() const;
    void paintHint(QPainter& painter, const Theme& theme) const;
    void paintCount(QPainter& painter, const Theme& theme) const;
    void paintWarning(QPainter& painter, const Theme& theme) const;
    void paintNames(QPainter& painter, const Theme& theme, double scale) const;

    const Session* m_session = nullptr;
    Signs m_signs;
    QRect m_view;
    Time m_pulseStart;
    double m_pulse = 1; ///< Runs from 0 to 1 after each new second.
};

} // namespace snake::qt
