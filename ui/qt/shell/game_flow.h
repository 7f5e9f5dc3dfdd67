#pragma once

#include "core/play/active_game.h"

#include <QObject>

namespace snake::qt {

class NoticeQueue;
class PageStack;
class Preferences;
class ReplayScreen;

/// Starts, continues, watches and leaves games. One is open at a time.
class GameFlow : public QObject {
    Q_OBJECT

public:
    GameFlow(Preferences& preferences, PageStack& pages, NoticeQueue& notices);

    /// If the game cannot be had, these tell the player why and change nothing.
    bool start(const GameChoice& choice);
    void resume(const KeptGame& kept);
    void race(const std::filesystem::path& file);
    void watch(const std::filesystem::path& file);

    /// As watch(), for a file from elsewhere, which may then be entered in the high scores.
    void watchVisitor(const std::filesystem::path& file);

    /// Starts a game picked in a menu, and makes it the one that Play starts.
    void choose(const GameChoice& choice);

    /// The last game that entered a table.
    [[nodiscard]] const std::optional<Placing>& lastPlacing() const { return m_lastPlacing; }

    /// Moves the profile's notices to the bar.
    void collectNotices();

signals:
    void scoresRequested();

private:
    void play(std::unique_ptr<ActiveGame> game);
    void leave();
    ReplayScreen* replay(Recording recording);
    ReplayScreen* replayFile(const std::filesystem::path& file);
    void enter(const std::filesystem::path& file);

    Preferences& m_preferences;
    Profile& m_profile;
    PageStack& m_pages;
    NoticeQueue& m_notices;
    std::optional<Placing> m_lastPlacing;
};

} // namespace snake::qt
