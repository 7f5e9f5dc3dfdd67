#pragma once

#include "core/screens/pages/map_commands.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/page.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QLabel;
class QModelIndex;

namespace snake {
class Profile;
} // namespace snake

namespace snake::qt {

class GalleryModel;
class GalleryView;

/// Thumbnails of the built-in maps and the player's own. It runs the core's MapCommands, and
/// asks its owner for the rest. In each signal, `map` is an id or a path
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

    /// Is given the maps that are about to be copied or exported, and calls `share` to go ahead.
    using BeforeSharing = std::function<void(const std::vector<std::string>& ids,
                                             const std::function<void()>& share)>;
    void setBeforeSharing(BeforeSharing hook) { m_beforeSharing = std::move(hook); }

signals:
    void playRequested(const QString& map);
    void autopilotRequested(const QString& map);
    void editRequested(const QString& map);
    void newMapRequested();
    void packRequested(const std::vector<snake::Map>& maps);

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

    /// The commands that take several maps as well as one.
    void addSharing(QHBoxLayout* row);
    void share(const std::vector<std::string>& ids, const std::function<void()>& send);
    void withMaps(const std::vector<std::string>& ids,
                  const std::function<void(std::vector<Map>)>& use);
    [[nodiscard]] QModelIndex selectedIndex() const;
    [[nodiscard]] const MapSummary* selected() const;
    void showSelection();

    void showOutcome(const std::string& id, const Text& news);

    const Profile& m_profile;
    WidgetDialogs m_dialogs;
    screens::MapCommands m_commands;
    BeforeSharing m_beforeSharing = [](const auto& /*ids*/, const auto& share) { share(); };
    GalleryModel* m_model;
    GalleryView* m_view;
    QLabel* m_folderError;
    QLabel* m_name;
    QLabel* m_details;
    QList<QAction*> m_sharing;
    QAction* m_play = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace snake::qt
