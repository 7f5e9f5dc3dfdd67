#pragma once

#include "core/profile/profile.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_window.h"

namespace snake::test {

/// An editor on the screen, worked by mouse and keys through its window as a player's are.
class EditorDriver {
public:
    explicit EditorDriver(const std::filesystem::path& dataFolder);

    Profile profile;
    qt::EditorWindow window{profile};

    [[nodiscard]] const Map& map() const { return window.document().map(); }

    /// The rows with `/` between them.
    [[nodiscard]] QString picture() const;
    [[nodiscard]] QStringList problems() const;

    /// Waits for the analysis to end, and gives the words of the line above the map.
    QString verdict();

    /// Puts in a map as picture() shows it, by way of the clipboard.
    void paste(QString picture, const QString& header = {});

    /// Such as `Ctrl+Z` or `P Right Return`.
    void keys(const QString& sequences);
    void type(const QString& text);

    /// Clicks the picture that has this accessible name.
    void pick(const char* name) const;

    /// Presses `key`, and each of `others` while it is down.
    void hold(Qt::Key key, const QList<Qt::Key>& others);

    /// The middle of `cell`, in the window.
    [[nodiscard]] QPoint pointOf(Cell cell) const;
    void hover(Cell cell);
    void drag(const editor::Cells& path, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
};

[[nodiscard]] QString pictureOf(const Tiles& tiles);

} // namespace snake::test
