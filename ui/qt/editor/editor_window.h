#pragma once

#include "core/model/setup.h"
#include "core/text/text.h"

#include <QMainWindow>

#include <memory>

class QStackedWidget;

namespace snake {
class Profile;
}

namespace snake::qt {

class EditorCanvas;
class EditorDocument;
class EditorMenus;
class EditorStatusBar;
class FileCommands;
class InfoPanel;
class LiveAnalysis;
class NoticeBar;
class ProblemList;
class TestGame;
class VerdictBar;

/// The map editor, a window of its own. It opens on an empty field. With unsaved work, close()
/// returns false and asks about it; the window then closes by itself unless the player cancels.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `profile` outlives the window.
    explicit EditorWindow(Profile& profile, QWidget* parent = nullptr);
    ~EditorWindow() override;

    /// Opens a map by its id or path, as GameChoice::map names it; a built-in one as a copy. Asks
    /// about unsaved work first, and tells the player if the map cannot be read. Returns whether
    /// it could be read.
    bool openMap(const QString& map);

    /// Asks what a new map should start from. It belongs to no pack.
    void newMap();

    /// Shows this window with a map that was kept as a draft or left unsaved by a crash, and asks
    /// whether to keep it; if not, the window closes. Returns whether there was such a map.
    bool offerUnsavedWork();

    /// Whether offerUnsavedWork() has anything to offer. Cheap enough for every launch, and blind
    /// to the work of an editor that is still running.
    [[nodiscard]] static bool hasUnsavedWork(const Profile& profile);

    // The parts, and the commands that take more than one of them, for the menus.

    [[nodiscard]] Profile& profile() const { return m_profile; }
    [[nodiscard]] EditorDocument& document() const { return *m_document; }
    [[nodiscard]] FileCommands& files() const { return *m_files; }
    [[nodiscard]] EditorCanvas& canvas() const { return *m_canvas; }
    [[nodiscard]] EditorStatusBar& status() const { return *m_status; }
    [[nodiscard]] InfoPanel& info() const { return *m_info; }
    [[nodiscard]] ProblemList& problems() const { return *m_problems; }
    [[nodiscard]] LiveAnalysis& analysis() const { return *m_analysis; }
    [[nodiscard]] VerdictBar& verdict() const { return *m_verdict; }

    void copy();
    void copyForChat();
    void paste();
    void askToResize();

    void seatPlayerAtCursor();

    /// As a level if the map has a goal, and as versus if it is an arena.
    void play();
    void playFromCursor();
    void watchSolution();

signals:
    /// A map was written to disk, so lists of maps are out of date.
    void mapSaved();

    /// A pack or a game, which is for the main window.
    void otherTextPasted(const std::string& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QWidget* makeWorkspace();
    void connectParts();

    /// As it would be read from its file, or why it cannot be played.
    [[nodiscard]] Result<Map> playableMap() const;
    void playOn(const Result<Map>& map);
    /// Brings up the page of the test game.
    TestGame& showGame();
    void showWorkspace();
    void showTitle();

    Profile& m_profile;
    std::unique_ptr<EditorDocument> m_document;
    std::unique_ptr<FileCommands> m_files;
    std::unique_ptr<LiveAnalysis> m_analysis;
    QStackedWidget* m_pages;
    EditorCanvas* m_canvas;
    NoticeBar* m_notice;
    InfoPanel* m_info;
    ProblemList* m_problems;
    VerdictBar* m_verdict;
    EditorStatusBar* m_status;
    EditorMenus* m_menus = nullptr;
    TestGame* m_game = nullptr; ///< Made by the first F5.
    Text m_pasteError;
};

} // namespace snake::qt
