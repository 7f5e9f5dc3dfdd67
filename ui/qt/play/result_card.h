#pragma once

#include "core/flow/aftermath.h"

#include <QFrame>

class QLabel;

namespace snake::qt {

class ButtonBox;
class Standings;
class StarRow;

/// In the side panel after a game or a round: what the result came to, and what to do with it.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    ResultCard();

    /// Hides if there is nothing to say.
    void present(const Banner& banner, const flow::Aftermath& aftermath);

private:
    StarRow* m_stars;
    QLabel* m_facts;
    QLabel* m_notes;
    Standings* m_standings;
    ButtonBox* m_buttons;
};

} // namespace snake::qt
