#pragma once

#include <QObject>
#include <QPointer>

#include <filesystem>
#include <functional>

namespace snake {
class Profile;
}

namespace snake::editor {
struct LocatedMap;
}

namespace snake::qt {

class EditorWindow;

/// Owns the map editor's window, which exists only while it is open.
class EditorHost : public QObject {
    Q_OBJECT

public:
    explicit EditorHost(Profile& profile);
    ~EditorHost() override;

    /// An editor that was not open offers any draft that is waiting.
    void show();
    void newMap();
    void edit(const QString& map);
    void editLevel(const editor::LocatedMap& level);
    void offerUnsavedWork();

    /// Each runs `share` at once, unless the editor has unsaved work on a level of that pack or on
    /// one of those maps. Then it first offers to save.
    void beforeSharingPack(const std::string& id, const std::function<void()>& share);
    void beforeSharingMaps(const std::vector<std::string>& ids, const std::function<void()>& share);

    /// Returns whether the editor has closed. With unsaved work it stays and asks, and calls
    /// `retry` once the work is saved or given up.
    [[nodiscard]] bool close(const std::function<void()>& retry);

signals:
    void mapSaved();

    /// A pack or a game has reached the editor.
    void otherFileOpened(const std::filesystem::path& file);
    void otherTextPasted(const std::string& text);

    /// The editor has had its say, and what follows is in the main window.
    void handedBack();

private:
    EditorWindow& window();
    void raise();
    void beforeSharing(bool isOpen, const std::function<void()>& share);

    Profile& m_profile;
    QPointer<EditorWindow> m_window;
};

} // namespace snake::qt
