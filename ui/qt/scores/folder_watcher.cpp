#include "ui/qt/scores/folder_watcher.h"

#include "core/platform/files.h"
#include "ui/qt/common/paths.h"

#include <ranges>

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
    // Each watch takes time, and is one of the few thousand that the system allows all programs.
    constexpr int kMostWatched = 200;
    QStringList folders{fromPath(nearest)};
    const FolderNames names = listNames(m_folder).value_or(FolderNames());
    for (const std::string& inner : names.folders | std::views::take(kMostWatched)) {
        folders.append(fromPath(m_folder / pathFromUtf8(inner)));
    }
    if (const QStringList old = m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_watcher.addPaths(folders);
}

} // namespace snake::qt
