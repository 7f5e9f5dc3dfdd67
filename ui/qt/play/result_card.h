#pragma once

#include "core/screens/descriptions.h"

#include <QFrame>

class QLabel;

namespace snake::qt {

class ButtonBox;
class StarRow;

/// A finished game's row of its table, marked out between its neighbours. Hides if it has none.
class Standings : public QWidget {
    Q_OBJECT

public:
    Standings();
    void present(const screens::GameResult& result);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fitRows();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }

    std::vector<RankedGame> m_rows;
    int m_rank = 0;
};

/// In the side panel after a game or a round: what the result came to, and what to do with it.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard();

    /// Hides if there is nothing to say.
    void present(const Banner& banner, const screens::GameResult& result);

private:
    StarRow* m_stars;
    QLabel* m_facts;
    QLabel* m_newSkin;
    QLabel* m_notes;
    Standings* m_standings;
    ButtonBox* m_buttons;
};

} // namespace snake::qt
