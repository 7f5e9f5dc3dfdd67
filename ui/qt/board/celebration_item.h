#pragma once

#include "core/session/pacer.h"
#include "ui/qt/board/celebration_art.h"
#include "ui/qt/board/cell_item.h"

namespace snake::qt {

/// The celebration of a feat. The item is visible for as long as one runs.
class CelebrationItem : public CellItem {
public:
    using Time = Pacer::Clock::time_point;

    CelebrationItem() { hide(); }

    void start(Celebration celebration, Time now);
    /// `view` is the cells in sight.
    void moveOnTo(Time now, const QRect& view);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    Celebration m_celebration;
    Time m_start;
    std::optional<double> m_seconds; ///< Nothing while motion is reduced.
    QRect m_view;
};

} // namespace snake::qt
