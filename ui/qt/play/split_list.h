#pragma once

#include "core/session/display.h"

#include <QWidget>

namespace snake::qt {

/// A sprint's splits: the foods, the lead and the time of each. Hides if there are none.
class SplitList : public QWidget {
public:
    SplitList();

    /// Costs nothing if the rows are as they were.
    void setRows(std::vector<SplitRow> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fitRows();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }

    std::vector<SplitRow> m_rows;
};

} // namespace snake::qt
