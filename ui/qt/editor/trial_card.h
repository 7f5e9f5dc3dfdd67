#pragma once

#include "core/play/assessment.h"
#include "ui/qt/theme/roles.h"

#include <QFrame>

#include <vector>

class QVBoxLayout;
class QLabel;
class QPushButton;

namespace snake::qt {

/// What the last test found, below the map, with a button for each thing to do about it.
class TrialCard : public QFrame {
    Q_OBJECT

public:
    explicit TrialCard(QWidget* parent = nullptr);

    /// `news` follows the remarks.
    void present(const Assessment& found, const Text& news);
    /// In place of a result. The card keeps its height, so that the map does not move.
    void tell(const Text& words, Role role = Role::Muted);
    /// The next map starts with its cycle hidden.
    void dismiss();
    [[nodiscard]] const Text& headline() const { return m_headline; }
    /// Greys out the button for the stars if the level has these already.
    void setStars(std::optional<StarMoves> stars);

    [[nodiscard]] bool showsCycle() const;

signals:
    void cycleToggled();
    void watchRequested();
    void starsRequested();
    void longerSearchRequested();
    void closeRequested();

private:
    void showSeats(const SeatWins& seats);
    void showWords();

    Text m_headline;
    std::vector<Text> m_remarks;
    std::optional<StarMoves> m_stars;
    QLabel* m_headlineLabel;
    QLabel* m_remarksLabel;
    QVBoxLayout* m_seats;
    QPushButton* m_cycle;
    QPushButton* m_watch;
    QPushButton* m_setStars;
    QPushButton* m_searchLonger;
};

} // namespace snake::qt
