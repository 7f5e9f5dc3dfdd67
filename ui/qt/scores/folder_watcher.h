#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>

namespace snake::qt {

/// Tells when a file comes or goes in a folder or in up to 200 of those directly inside it. The
/// folder need not exist yet. It does not poll.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    FolderWatcher(std::filesystem::path folder, QObject* parent);

signals:
    /// Once for a burst of changes.
    void changed();

private:
    void watch();

    std::filesystem::path m_folder;
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
};

} // namespace snake::qt
