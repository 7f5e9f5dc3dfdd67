#pragma once

#include <QWidget>

namespace snake {
class Profile;
}

namespace snake::qt {

/// Thumbnails of the built-in maps and the player's own. It duplicates, renames, deletes, imports
/// and exports by itself, and asks its owner for the rest. In each signal, `map` is an id or a path
/// as GameChoice::map takes it.
class GalleryPage : public QWidget {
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

    /// The Back button, or Esc.
    void backRequested();
};

} // namespace snake::qt
