#pragma once

#include "core/editor/save_location.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace snake::qt {

class EditorDocument;

/// Notices when another program changes the file that a document is saved in.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(const EditorDocument& document);

signals:
    void changed(snake::editor::InFile::State state);

private:
    void follow(const editor::SaveLocation& location);
    void look();

    editor::InFile m_watched;
    std::string m_lastDigest;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace snake::qt
