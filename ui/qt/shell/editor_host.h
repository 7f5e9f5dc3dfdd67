#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

namespace snake {
class Profile;
struct PackSlot;
} // namespace snake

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
    void editLevel(const PackSlot& slot);
    void offerUnsavedWork();

    /// Returns whether the editor has closed. With unsaved work it stays and asks, and calls
    /// `retry` once the work is saved or given up.
    [[nodiscard]] bool close(const std::function<void()>& retry);

signals:
    void mapSaved();

private:
    EditorWindow& window();
    void raise();

    Profile& m_profile;
    QPointer<EditorWindow> m_window;
};

} // namespace snake::qt
