#pragma once

#include "core/play/pack_draft.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widget_dialogs.h"
#include "ui/qt/editor/draft_keeper.h"
#include "ui/qt/editor/notice_bar.h"

namespace snake {
class Profile;
}

namespace snake::qt {

/// New, Open and Save with all their questions, and the offer of work that a crash left behind.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    /// The profile and the document outlive it, and its questions are put over `window`.
    FileCommands(Profile& profile, EditorDocument& document, QWidget* window);

    /// Where Save writes. Empty for a map that has no file yet.
    [[nodiscard]] const std::filesystem::path& fileName() const { return m_watch.origin().file; }

    /// Set while Save puts the map in a pack.
    [[nodiscard]] const std::optional<PackSlot>& packSlot() const { return m_slot; }

    /// Whether Save puts the map among the player's maps.
    [[nodiscard]] bool savesToLibrary() const;

    [[nodiscard]] flow::Dialogs& dialogs() { return m_dialogs; }

    void newMap();
    void chooseAndOpen();

    /// By id or path. Returns whether the map could be read.
    bool open(const std::string& idOrPath);
    /// Starts a new document on a map that no file holds, such as a pasted one.
    void openUnsaved(const Map& map);

    /// Opens a level of a pack, or a new one for it.
    void openLevel(const PackSlot& slot);

    void reload();

    /// A map with no file yet goes among the player's maps. `next` runs only if it is saved.
    void save(const Next& next = [] {});
    void saveAs();

    /// Runs `next` once there is no unsaved work, which may take a Save / Discard / Cancel. A map
    /// that cannot be saved yet can be kept as a draft.
    void maybeSave(const Next& next);

    /// Returns whether there is a draft. `refused` runs if the player does not take it.
    bool offerDraft(const Next& refused);

signals:
    void saved(const snake::Text& whereTo);

    /// Replaces the one before. An empty one withdraws it.
    void noticed(const snake::Text& notice, snake::qt::NoticeBar::Offer offer = {});

private:
    struct Opening {
        Map map;
        std::filesystem::path file; ///< That Save may write over.
        Text warning;
        std::optional<PackSlot> slot{};
    };

    [[nodiscard]] Result<Opening> read(const std::string& idOrPath) const;
    void begin(const Opening& opening);
    void askForName(const Next& retry);
    void saveToPack(const Next& next);
    void saveToLibrary(const Next& next);
    void addToLibrary(const Next& next);
    /// Returns whether saving in `file`, or in a new one if that is empty, would give two maps one
    /// name. If so it offers a numbered name, and then calls `retry`.
    bool offersFreeName(const std::filesystem::path& file, const Next& retry);
    void addUnderFreeName(const Next& next);
    void write(const std::filesystem::path& file, const Next& next);
    void noteSaved(const std::filesystem::path& file);
    void noteRecent(const std::string& idOrPath);
    void noteDiskChange(FileWatch::State state);
    [[nodiscard]] bool refusesToSave();

    /// Returns whether the only change to the file is a new name, which the document then takes.
    bool followRename();

    Profile& m_profile;
    EditorDocument& m_document;
    QWidget* m_window;
    WidgetDialogs m_dialogs;
    FileWatch m_watch;
    DraftKeeper m_draft;
    std::optional<PackSlot> m_slot;
};

} // namespace snake::qt
