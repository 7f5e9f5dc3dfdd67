#pragma once

#include "core/session/session.h"

#include "ui/qt/play/banner_note.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace snake::qt {

class GameView;
class StarRow;

/// What is said while the game stands still, with a button for each answer. It floats over a
/// board, clear of the snakes' heads and of whatever they hit.
class BannerCard : public QFrame {
    Q_OBJECT

public:
    BannerCard(const GameView& board, QWidget* parent);

    /// Shows the session's banner with `note` below it, or hides if there is none.
    void present(const Session* session, const BannerNote& note);

    /// Call it when the board has moved.
    void place();

signals:
    /// The main button: start, go on, next round, or yes.
    void accepted();
    void requested(snake::Request request);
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
    QLabel* m_prompt;
    QPushButton* m_accept;
    QPushButton* m_restart;
    QPushButton* m_watch;
    QPushButton* m_leave;
};

} // namespace snake::qt
