#pragma once

#include "core/editor/document.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/editor/panels/notices.h"

namespace snake {
class Profile;
}

namespace snake::qt {

class EditorDocument;

/// New, Open and Save with all their questions, and the offer of work that a crash left behind.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    /// The profile and the document outlive it, and its questions are put over `window`.
    FileCommands(Profile& profile, EditorDocument& document, QWidget* window);

    [[nodiscard]] screens::Dialogs& dialogs() { return m_dialogs; }

    /// File > New, which keeps a pack's level in its pack.
    void newMap();
    /// The same with no form.
    void newPuzzle();
    /// Starts a map of its own, whatever is open.
    void newDocument();
    /// A whole map stays in the pack whose level is open, and otherwise starts a new document.
    void pasteMap(const Map& map);

    void chooseAndOpen();
    /// By id or path. Returns whether the map could be read.
    bool open(const std::string& idOrPath);
    void openLevel(const editor::LocatedMap& level);
    void reload();

    /// `next` runs only if the map is saved.
    void save(const Next& next = [] {});
    void saveAs();

    /// Runs `next` once there is no unsaved work, which may take a Save / Discard / Cancel. A map
    /// that cannot be saved yet can be kept as a draft.
    void maybeSave(const Next& next);

    /// For unsaved work on something that `share` is about to copy or export.
    void askToSaveBeforeSharing(const Next& share);

    /// Returns whether there is a draft. `refused` runs if the player does not take it.
    bool offerDraft(const Next& refused);

signals:
    /// The last chance to bring the map up to date.
    void aboutToSave();
    void saved(const snake::Text& whereTo);

    /// Replaces the one before. An empty one withdraws it.
    void noticed(const snake::Text& notice, snake::qt::NoticeBar::Offer offer = {});

    /// What a notice said is no longer so.
    void outdated(const snake::Text& notice);

    /// A pack or a game, which is for the main window.
    void otherFileOpened(const std::filesystem::path& file);

private:
    struct Opening {
        editor::LocatedMap content;
        Text warning{};
    };

    void startAnotherLevel(const Map& map);
    [[nodiscard]] std::filesystem::path fileOf(const std::string& idOrPath) const;
    [[nodiscard]] Result<Opening> read(const std::string& idOrPath) const;
    void begin(const Opening& opening);
    void trySave(const editor::SaveRequest& request, const Next& next);
    void announceSaved();
    void noteRecent(const std::string& idOrPath);
    void noteDiskChange(editor::InFile::State state);
    [[nodiscard]] bool isAsking() const;

    Profile& m_profile;
    EditorDocument& m_document;
    QWidget* m_window;
    WidgetDialogs m_dialogs;
};

} // namespace snake::qt
