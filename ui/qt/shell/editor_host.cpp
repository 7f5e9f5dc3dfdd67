#include "ui/qt/shell/editor_host.h"

#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/file_commands.h"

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

void EditorHost::editLevel(const PackSlot& slot)
{
    raise();
    window().files().openLevel(slot);
}

void EditorHost::offerUnsavedWork()
{
    if (EditorWindow::hasUnsavedWork(m_profile) && !window().offerUnsavedWork()) {
        window().close();
    }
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
    }
    return *m_window;
}

} // namespace snake::qt
