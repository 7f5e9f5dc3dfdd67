#pragma once

#include <QMainWindow>

namespace snake {
class Profile;
}

namespace snake::qt {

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

    /// Asks what a new map should start from, as File > New does.
    void newMap();

    /// Shows this window with a map left unsaved by an editor that did not close properly, and asks
    /// whether to keep it; if not, the window closes. Returns whether there was such a map.
    bool offerUnsavedWork();

    /// Whether offerUnsavedWork() has anything to offer. Cheap enough for every launch, and blind
    /// to the work of an editor that is still running.
    [[nodiscard]] static bool hasUnsavedWork(const Profile& profile);

signals:
    /// A map was written to disk, so lists of maps are out of date.
    void mapSaved();
};

} // namespace snake::qt
