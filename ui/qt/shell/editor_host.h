#pragma once

#include "core/text/text.h"

#include <QObject>
#include <QPointer>

#include <filesystem>
#include <functional>

namespace snake {
class Profile;
struct LibraryItem;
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
    /// See screens::FrontEnd for these two.
    [[nodiscard]] Result<> edit(const LibraryItem& item);
    void afterSaving(const LibraryItem& item, const std::function<void()>& next);
    void offerUnsavedWork();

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

    Profile& m_profile;
    QPointer<EditorWindow> m_window;
};

} // namespace snake::qt
