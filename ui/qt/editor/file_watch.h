#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>

namespace snake::qt {

/// The file that a map is saved in, as the editor last read or wrote it.
struct MapOrigin {
    std::filesystem::path file; ///< Empty if the map has none yet.
    QByteArray digest;          ///< In hexadecimal; empty if the file could not be read.

    /// As `file` is now.
    [[nodiscard]] static MapOrigin of(const std::filesystem::path& file);
};

/// Notices when another program changes a map's file. Touching it is no change.
class FileWatch : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Same, Changed, Gone };

    explicit FileWatch(QObject* parent = nullptr);

    [[nodiscard]] const MapOrigin& origin() const { return m_origin; }
    void watch(MapOrigin origin);

    /// Reads the file, so it is right even where the system reports no changes.
    [[nodiscard]] State state() const;

signals:
    void changed(snake::qt::FileWatch::State state);

private:
    [[nodiscard]] State stateFor(const QByteArray& digest) const;
    void look();

    MapOrigin m_origin;
    QByteArray m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace snake::qt
