#pragma once

#include "core/editor/document.h"
#include "core/model/map_check.h"

#include <QFileSystemWatcher>
#include <QScopeGuard>
#include <QTimer>

#include <concepts>

namespace snake::qt {

/// An editor::Document and what the checks say of it, for the widgets to watch. It writes the draft
/// a moment after each edit, and notices when another program changes its file.
class EditorDocument : public QObject {
    Q_OBJECT

public:
    explicit EditorDocument(std::filesystem::path dataFolder);
    ~EditorDocument() override;

    [[nodiscard]] const editor::Document& model() const { return m_model; }
    [[nodiscard]] const editor::MapEditor& editor() const { return m_model.editor(); }
    [[nodiscard]] const Map& map() const { return m_model.map(); }
    [[nodiscard]] Text name() const { return m_model.name(); }
    [[nodiscard]] const MapReport& report() const { return m_report; }

    /// As it would be read from its file, which gives it a start if it has none.
    [[nodiscard]] Map mapAsPlayed() const;

    /// Every edit goes through here: `document.edit(&MapEditor::resize, size, anchor)`.
    template <typename... Arguments>
    auto edit(std::invocable<editor::MapEditor&, Arguments...> auto change,
              Arguments&&... arguments)
    {
        const QScopeGuard afterwards([this] { announce(); });
        return std::invoke(change, m_model.editor(), std::forward<Arguments>(arguments)...);
    }

    /// And every other change through here: `document.apply(&Document::save, request)`.
    template <typename... Arguments>
    auto apply(std::invocable<editor::Document&, Arguments...> auto change,
               Arguments&&... arguments)
    {
        const QScopeGuard afterwards([this] { announce(); });
        return std::invoke(change, m_model, std::forward<Arguments>(arguments)...);
    }

    /// As those of editor::Document.
    void open(editor::LocatedMap opened);
    [[nodiscard]] Result<> restore(editor::DraftFile draft);

signals:
    /// Anything at all, a stroke under way included.
    void changed();

    /// The map, by a finished edit, and report() with them. It comes before changed().
    void checked();

    /// By open() or restore(), after the other two.
    void replaced();

    /// By another program. Touching the file is no change.
    void changedOnDisk(snake::editor::InFile::State state);

    /// Once for each run of failures.
    void draftFailed(const snake::Text& reason);

private:
    void announce();
    void writeDraft();
    void lookAtFile();

    editor::Document m_model;
    Map m_checked;
    MapReport m_report;
    QTimer m_draftDelay;
    bool m_isDraftFailing = false;

    editor::InFile m_watched;
    std::string m_digestOnDisk; ///< At the last look.
    QFileSystemWatcher m_watcher;
    QTimer m_lookDelay;
};

/// `map` under a name that says it is a copy. It has that one name, in the player's language, so
/// that changing it leaves no old name in another.
[[nodiscard]] Map asCopy(Map map);

} // namespace snake::qt
