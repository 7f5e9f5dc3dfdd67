#pragma once

#include "core/flow/aftermath.h"
#include "core/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace snake::qt {

class ButtonBox;
class GameView;
class Standings;
class StarRow;

/// What is said while the game stands still, with a button for each answer. It floats over a
/// board, clear of the snakes' heads and of whatever they hit.
class BannerCard : public QFrame {
    Q_OBJECT

public:
    BannerCard(const GameView& board, QWidget* parent);

    /// Shows the session's banner with `aftermath` below it, or hides if there is none.
    void present(const Session* session, const flow::Aftermath& aftermath);

    /// Call it when the board has moved.
    void place();

signals:
    void actionChosen(snake::Action action);
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void labelButtons(const Session& session, const Banner& banner);
    [[nodiscard]] int coveredInterest(const QRect& area) const;

    const GameView* m_board;
    QLabel* m_title;
    StarRow* m_stars;
    QLabel* m_detail;
    QLabel* m_note;
    Standings* m_standings;
    QLabel* m_prompt;
    QPushButton* m_accept;
    QPushButton* m_restart;
    QPushButton* m_watch;
    QPushButton* m_leave;
    ButtonBox* m_more;
};

} // namespace snake::qt
