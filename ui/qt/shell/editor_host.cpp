#include "ui/qt/shell/editor_host.h"

#include "core/library/library_editor.h"
#include "core/library/pack_draft.h"
#include "core/profile/profile.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/files/file_commands.h"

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

Result<> EditorHost::edit(const LibraryItem& item)
{
    if (item.pack.empty()) {
        raise();
        if (item.map.empty()) {
            window().newMap();
        } else {
            window().openMap(fromFileName(item.map));
        }
        return {};
    }
    const Result<PackDraft> pack = PackDraft::open(m_profile.packs(), item.pack);
    if (!pack) {
        return failure(pack.error());
    }
    raise();
    window().files().openLevel(
        editor::levelOf(*pack, item.level ? static_cast<int>(item.row) : pack->size(),
                        Translation::instance().language()));
    return {};
}

void EditorHost::offerUnsavedWork()
{
    if (EditorWindow::hasUnsavedWork(m_profile) && !window().offerUnsavedWork()) {
        window().close();
    }
}

void EditorHost::afterSaving(const LibraryItem& item, const std::function<void()>& next)
{
    const auto holdsItem = [&](const editor::Document& open) {
        const editor::InPack* place = open.pack();
        return place != nullptr
                   ? place->packId == item.pack && (!item.level || place->isLevel(*item.level))
                   : open.file() == m_profile.maps().fileOf(item.map);
    };
    if (m_window.isNull() || !m_window->document().editor().isModified()
        || !holdsItem(m_window->document().model())) {
        next();
        return;
    }
    raise();
    m_window->files().askToSaveBeforeSharing([this, next] {
        emit handedBack();
        next();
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
