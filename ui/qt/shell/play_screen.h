#pragma once

#include "core/play/active_game.h"

#include <QWidget>

namespace snake::qt {

class GamePage;
class PlacingBar;
class Preferences;

/// A game being played, and what follows its end: the rank, the name, sharing, playing again.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    PlayScreen(Preferences& preferences, std::unique_ptr<ActiveGame> game);
    ~PlayScreen() override;

    [[nodiscard]] ActiveGame& game() const { return *m_game; }

    /// Keeps an unfinished game under Continue, and says whether it did.
    bool leave();

signals:
    void leaveRequested();
    void watchRequested(const snake::Recording& recording);
    void scoresRequested();
    void placed(const snake::Placing& placing);
    void failed(const snake::Text& reason);

    /// The game has started, stopped or been saved, which may have added to the profile's notices.
    void settled();

    /// The game is on disk after all, in spite of `error`.
    void saveRetried(const snake::Text& error);

private:
    void addFooters();
    void begin();
    void handle(Request request);
    void noteChange();
    void showResult();
    void takeName(const std::string& name);
    void retrySave();

    Preferences& m_preferences;
    std::unique_ptr<ActiveGame> m_game;
    GamePage* m_page;
    PlacingBar* m_placingBar;
    QWidget* m_retry = nullptr;
    QWidget* m_share = nullptr;
    Phase m_phase = Phase::Ready;
};

} // namespace snake::qt
