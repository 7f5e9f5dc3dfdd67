#pragma once

#include "ui/qt/shell/destination.h"
#include "ui/qt/shell/editor_host.h"
#include "ui/qt/shell/game_flow.h"

namespace snake::qt {

/// Makes each page when it is asked for, and connects it to those that it leads to.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// Starts at home.
    Navigator(Preferences& preferences, PageStack& pages, NoticeQueue& notices);

    void go(Destination destination);
    void showWelcome();

    /// Watches a recording, or makes a map ready to play.
    void open(const std::filesystem::path& file);

    [[nodiscard]] GameFlow& games() { return m_games; }
    [[nodiscard]] EditorHost& editor() { return m_editor; }

private:
    template <typename PageClass>
    PageClass* push(PageClass* page);

    void showHome();
    void play();
    void chooseMode(Mode mode);
    void showNewGame(const GameChoice& choice);
    void showContinue();
    void showCampaign();
    void showDaily();
    void showGhosts();
    void showGallery();
    void showScores();
    void showAbout();

    Preferences& m_preferences;
    Profile& m_profile;
    PageStack& m_pages;
    GameFlow m_games;
    EditorHost m_editor;
};

} // namespace snake::qt
