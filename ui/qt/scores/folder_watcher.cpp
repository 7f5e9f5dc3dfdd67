#include "ui/qt/scores/folder_watcher.h"

#include "core/platform/files.h"
#include "ui/qt/common/paths.h"

namespace snake::qt {

FolderWatcher::FolderWatcher(std::filesystem::path folder, QObject* parent)
    : QObject(parent)
    , m_folder(std::move(folder))
{
    m_settled.setSingleShot(true);
    m_settled.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settled.isActive()) {
            m_settled.start();
        }
    });
    connect(&m_settled, &QTimer::timeout, this, [this] {
        watch();
        emit changed();
    });
    watch();
}

void FolderWatcher::watch()
{
    std::filesystem::path nearest = m_folder;
    while (!pathExists(nearest) && nearest.has_relative_path()) {
        nearest = nearest.parent_path();
    }
    QStringList folders{fromPath(nearest)};
    for (const std::filesystem::path& inner : foldersIn(m_folder)) {
        folders.append(fromPath(inner));
    }
    if (const QStringList old = m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_watcher.addPaths(folders);
}

} // namespace snake::qt
