#include "ui/qt/shell/editor_host.h"

#include "core/profile/profile.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/files/file_commands.h"

#include <algorithm>

namespace snake::qt {

EditorHost::EditorHost(Profile& profile) : m_profile(profile) {}

EditorHost::~EditorHost()
{
    delete m_window;
}

void EditorHost::show()
{
    const bool wasOpen = m_window != nullptr && m_window->isVisible();
    raise();
    if (!wasOpen) {
        window().files().offerDraft([] {});
    }
}

void EditorHost::raise()
{
    EditorWindow& editor = window();
    editor.setWindowState(editor.windowState() & ~Qt::WindowMinimized);
    editor.show();
    editor.raise();
    editor.activateWindow();
}

void EditorHost::newMap()
{
    raise();
    window().newMap();
}

void EditorHost::edit(const QString& map)
{
    raise();
    window().openMap(map);
}

void EditorHost::editLevel(const editor::LocatedMap& level)
{
    raise();
    window().files().openLevel(level);
}

void EditorHost::offerUnsavedWork()
{
    if (EditorWindow::hasUnsavedWork(m_profile) && !window().offerUnsavedWork()) {
        window().close();
    }
}

void EditorHost::beforeSharingPack(const std::string& id, const std::function<void()>& share)
{
    const auto isInPack = [&](const editor::Document& open) {
        return open.pack() != nullptr
                   ? open.pack()->packId == id
                   : id == kLoosePackId && open.file().parent_path() == m_profile.maps().folder()
                         && isLevel(open.map());
    };
    beforeSharing(!m_window.isNull() && isInPack(m_window->document().model()), share);
}

void EditorHost::beforeSharingMaps(const std::vector<std::string>& ids,
                                   const std::function<void()>& share)
{
    const std::filesystem::path open = m_window.isNull() ? "" : m_window->document().model().file();
    beforeSharing(open.parent_path() == m_profile.maps().folder()
                      && std::ranges::count(ids, mapIdOf(open)) > 0,
                  share);
}

void EditorHost::beforeSharing(bool isOpen, const std::function<void()>& share)
{
    if (!isOpen || !m_window->document().editor().isModified()) {
        share();
        return;
    }
    raise();
    m_window->files().askToSaveBeforeSharing([this, share] {
        emit handedBack();
        share();
    });
}

bool EditorHost::close(const std::function<void()>& retry)
{
    if (m_window && m_window->document().editor().isModified()) {
        raise();
        m_window->files().maybeSave(retry);
        return false;
    }
    return m_window.isNull() || m_window->close();
}

EditorWindow& EditorHost::window()
{
    if (m_window.isNull()) {
        m_window = new EditorWindow(m_profile);
        m_window->setAttribute(Qt::WA_DeleteOnClose);
        connect(m_window, &EditorWindow::mapSaved, this, &EditorHost::mapSaved);
        connect(m_window, &EditorWindow::otherTextPasted, this, &EditorHost::otherTextPasted);
        connect(&m_window->files(), &FileCommands::otherFileOpened, this,
                &EditorHost::otherFileOpened);
    }
    return *m_window;
}

} // namespace snake::qt
