#pragma once

#include "core/storage/map_library.h"

#include <QAbstractListModel>

namespace snake::qt {

/// The maps of a library: the player's own, then the built-in ones.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// One short line: whose map it is, and its size.
    static constexpr int kCaptionRole = Qt::UserRole;

    explicit GalleryModel(QObject* parent = nullptr);

    void setEntries(std::vector<MapEntry> entries);

    /// Null for an index that is not valid.
    [[nodiscard]] const MapEntry* entryAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const std::string& idOrPath) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<MapEntry> m_entries;
};

/// On one line of a sensible length, whatever the file says.
[[nodiscard]] Text shownName(const MapEntry& entry);

/// The author and what is special about the map, or why its file is broken.
[[nodiscard]] Text detailsOf(const MapEntry& entry);

} // namespace snake::qt
