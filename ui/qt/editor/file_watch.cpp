#include "ui/qt/editor/file_watch.h"

#include "ui/qt/common/paths.h"
#include "ui/qt/editor/editor_document.h"

namespace snake::qt {

using editor::InFile;

FileWatch::FileWatch(const EditorDocument& document)
{
    // Another editor may save in several steps; only the outcome matters.
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &FileWatch::look);
    const auto lookSoon = [this] { m_delay.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&document, &EditorDocument::changed, this,
            [this, &document] { follow(document.model().location()); });
}

void FileWatch::follow(const editor::SaveLocation& location)
{
    const auto* own = std::get_if<InFile>(&location);
    if (const InFile wanted = own != nullptr ? *own : InFile(); wanted != m_watched) {
        m_watched = wanted;
        m_lastDigest = wanted.digest;
        m_delay.start();
    }
}

void FileWatch::look()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty()) {
        m_watcher.removePaths(watched);
    }
    if (m_watched.file.empty()) {
        return;
    }
    // A file that is replaced is a new file to the system, and only its folder sees it arrive.
    m_watcher.addPaths({fromPath(m_watched.file), fromPath(m_watched.file.parent_path())});
    const std::string digest = InFile::of(m_watched.file).digest;
    if (std::exchange(m_lastDigest, digest) != digest) {
        emit changed(m_watched.state());
    }
}

} // namespace snake::qt
