#pragma once

#include "core/flow/aftermath.h"

#include <QWidget>

namespace snake::qt {

/// A finished game's row of its table, marked out between its neighbours. Hides if it has none.
class Standings : public QWidget {
    Q_OBJECT

public:
    Standings();
    void present(const flow::Aftermath& aftermath);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fitRows();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }

    std::vector<RankedGame> m_rows;
    int m_rank = 0;
};

} // namespace snake::qt
