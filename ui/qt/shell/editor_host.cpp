#include "ui/qt/shell/editor_host.h"

#include "ui/qt/editor/editor_window.h"

namespace snake::qt {

EditorHost::EditorHost(Profile& profile) : m_profile(profile) {}

EditorHost::~EditorHost()
{
    delete m_window;
}

void EditorHost::show()
{
    EditorWindow& editor = window();
    editor.setWindowState(editor.windowState() & ~Qt::WindowMinimized);
    editor.show();
    editor.raise();
    editor.activateWindow();
}

void EditorHost::newMap()
{
    show();
    window().newMap();
}

void EditorHost::edit(const QString& map)
{
    show();
    window().openMap(map);
}

void EditorHost::offerUnsavedWork()
{
    if (EditorWindow::hasUnsavedWork(m_profile) && !window().offerUnsavedWork()) {
        window().close();
    }
}

void EditorHost::close()
{
    if (m_window && !m_window->close()) {
        show();
    }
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
