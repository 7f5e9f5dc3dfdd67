#include "ui/qt/editor/file_watch.h"

#include "core/formats/map_reader.h"
#include "core/platform/files.h"
#include "ui/qt/common/paths.h"

#include <QCryptographicHash>

namespace snake::qt {

MapOrigin MapOrigin::of(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxMapBytes);
    if (!bytes) {
        return {file, {}};
    }
    const QByteArray content = QByteArray::fromStdString(*bytes);
    return {file, QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex()};
}

FileWatch::FileWatch(QObject* parent) : QObject(parent)
{
    // Another editor may save in several steps; only the outcome matters.
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &FileWatch::look);
    const auto lookSoon = [this] { m_delay.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
}

void FileWatch::watch(MapOrigin origin)
{
    m_origin = std::move(origin);
    m_lastSeen = m_origin.digest;
    look();
}

FileWatch::State FileWatch::state() const
{
    return m_origin.file.empty() ? State::Same : stateFor(MapOrigin::of(m_origin.file).digest);
}

FileWatch::State FileWatch::stateFor(const QByteArray& digest) const
{
    if (digest == m_origin.digest) {
        return State::Same;
    }
    return pathExists(m_origin.file) ? State::Changed : State::Gone;
}

void FileWatch::look()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty()) {
        m_watcher.removePaths(watched);
    }
    if (m_origin.file.empty()) {
        return;
    }
    // A file that is replaced is a new file to the system, and only its folder sees it arrive.
    m_watcher.addPaths({fromPath(m_origin.file), fromPath(m_origin.file.parent_path())});
    const QByteArray digest = MapOrigin::of(m_origin.file).digest;
    if (std::exchange(m_lastSeen, digest) != digest) {
        emit changed(stateFor(digest));
    }
}

} // namespace snake::qt
