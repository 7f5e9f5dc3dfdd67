#pragma once

#include <QObject>
#include <QPointer>

namespace snake {
class Profile;
}

namespace snake::qt {

class EditorWindow;

/// Owns the map editor's window, which exists only while it is open.
class EditorHost : public QObject {
    Q_OBJECT

public:
    explicit EditorHost(Profile& profile);
    ~EditorHost() override;

    void show();
    void newMap();
    void edit(const QString& map);
    void offerUnsavedWork();

    /// With unsaved work the editor stays, and asks what to do.
    void close();

signals:
    void mapSaved();

private:
    EditorWindow& window();

    Profile& m_profile;
    QPointer<EditorWindow> m_window;
};

} // namespace snake::qt
