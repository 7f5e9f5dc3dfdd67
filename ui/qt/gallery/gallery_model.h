#pragma once

#include "core/storage/map_index.h"

#include <QAbstractListModel>
#include <QCache>
#include <QTimer>

namespace snake::qt {

/// The maps of a library, in the order of MapIndex. They are read between events,
/// those on the screen first.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// One short line: whose map it is, and its size.
    static constexpr int kCaptionRole = Qt::UserRole;

    /// `library` outlives the model, which is empty until reload().
    explicit GalleryModel(const MapLibrary& library, QObject* parent = nullptr);

    /// Lists the folder again.
    void reload();

    /// Off while the gallery is hidden, so that reading never holds up a game.
    void setReading(bool reads);

    /// Why the player's maps cannot be listed.
    [[nodiscard]] std::optional<Text> error() const;

    /// Null for an index that is not valid.
    [[nodiscard]] const MapSummary* entryAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const std::string& idOrPath) const;

    /// Null for a broken map, and for one not yet in memory: that is read next, and dataChanged()
    /// follows.
    [[nodiscard]] const Map* mapAt(const QModelIndex& index);

    /// Reads the map now, unless it is in memory.
    void load(const QModelIndex& index);

    /// The author and what is special about the map, or why its file is broken.
    [[nodiscard]] Text detailsAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void readMore();
    void updateReader();

    const MapLibrary& m_library;
    std::optional<MapIndex> m_index;
    QCache<int, Map> m_maps; ///< By row; a map costs its cells.
    QList<int> m_wantedRows;
    QTimer m_reader;
    bool m_reads = false;
};

} // namespace snake::qt
