#pragma once

#include "ui/qt/common/page.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QLabel;

namespace snake {
class MapLibrary;
class Profile;
struct MapSummary;
} // namespace snake

namespace snake::qt {

class GalleryModel;
class GalleryView;

/// Thumbnails of the built-in maps and the player's own. It duplicates, renames, deletes, imports
/// and exports by itself, and asks its owner for the rest. In each signal, `map` is an id or a path
/// as GameChoice::map takes it.
class GalleryPage : public Page {
    Q_OBJECT

public:
    /// `profile` outlives the page. No map is read until the page is first shown.
    explicit GalleryPage(Profile& profile, QWidget* parent = nullptr);

    /// Reads the maps again, as it does each time that it is shown.
    void refresh();

    /// Moves the selection to `map`, if it is listed.
    void select(const QString& map);

signals:
    void playRequested(const QString& map);
    void autopilotRequested(const QString& map);
    void editRequested(const QString& map);
    void newMapRequested();

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using MapCommand = std::function<void(const MapSummary&)>;

    /// A button, a key and a line of the context menu, for the map that is selected.
    QAction* addCommand(QHBoxLayout* row, const Text& name, const QKeySequence& key,
                        const MapCommand& run);
    void addCommands();
    [[nodiscard]] const MapSummary* selected() const;
    void showSelection();

    /// Selects the map, or tells why there is none.
    void showOutcome(const Result<std::string>& id);

    void importMap();
    void exportMap(const MapSummary& entry);
    void rename(const MapSummary& entry);
    void saveRenamed(const MapSummary& entry, const Map& map);
    void remove(const MapSummary& entry);

    const MapLibrary& m_library;
    GalleryModel* m_model;
    GalleryView* m_view;
    QLabel* m_folderError;
    QLabel* m_name;
    QLabel* m_details;
    QAction* m_play = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace snake::qt
