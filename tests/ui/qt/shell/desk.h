#pragma once

#include "core/profile/profile.h"
#include "core/session/session.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/session.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/shell/main_window.h"

#include <QTest>

class QListView;

namespace snake::qt {
class EditorWindow;
}

namespace snake::test {

inline constexpr int kPatience = 60'000;

/// A player at the real main window, 800 by 600, with a data folder of their own.
class Desk {
public:
    /// The welcome has been seen. Fill the profile, then launch().
    explicit Desk(std::string_view dataFolderName = "data");

    void launch(const LaunchOptions& options = {});

    /// As when the program is told to stop: the window goes without being closed.
    void terminate() { m_window.reset(); }

    [[nodiscard]] const ScratchFolder& folder() const { return m_folder; }
    [[nodiscard]] Profile& profile() { return m_profile; }
    [[nodiscard]] qt::MainWindow& window() const { return *m_window; }

    /// The screens::Place on show, such as `Home`.
    [[nodiscard]] QString page() const;
    [[nodiscard]] bool says(const Text& text) const;

    /// That of the board on show.
    [[nodiscard]] Session& session() const;

    /// Through the window system, so that shortcuts and the focus decide who gets it.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const char* text);

    /// Clicks the button or card with this name.
    void choose(const Text& name) const;
    /// From the home screen.
    void chooseMode(Mode mode) const;
    void chooseInMenu(const Text& item) const;

    /// Picks an entry of a combo box, by the arrow keys.
    void pick(const Text& box, int index) const;
    void drop(const std::filesystem::path& file) const;

    /// The map editor's window, which must be open.
    [[nodiscard]] static qt::EditorWindow& editor();

    // The library.
    [[nodiscard]] QListView& shelves() const;
    [[nodiscard]] QListView& cards() const;
    /// Chooses from the menu behind the button that names `subject`, such as "Level".
    void command(const Text& subject, const Text& name) const;
    void openShelf(const QString& name) const;
    void dragCardToShelf(const QString& name, const QString& shelf) const;
    [[nodiscard]] QPoint pointOfCard(const QString& name) const;
    void clickCard(const QString& name) const;
    void dragCard(const QString& name, const QString& onto) const;

    /// Starts the game and plays it on, without waiting for the clock.
    void play(int ticks) const;

    /// Plays straight on to the end, and waits until keys answer the closing question.
    void playToTheEnd() const;

    /// A game on a map where going straight on scores 30 and then hits the wall.
    [[nodiscard]] GameChoice shortGame() const;

private:
    ScratchFolder m_folder;
    Profile m_profile;
    std::unique_ptr<qt::MainWindow> m_window;
};

} // namespace snake::test
