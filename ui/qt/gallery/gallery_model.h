#pragma once

#include "core/library/map_library.h"
#include "core/profile/progress.h"
#include "ui/qt/gallery/card_model.h"

#include <QCache>
#include <QTimer>

namespace snake::qt {

/// The maps of a library, in the order of its list(). They are read between events,
/// those on the screen first.
class GalleryModel : public CardModel {
    Q_OBJECT

public:
    /// `library` outlives the model, which is empty until reload().
    explicit GalleryModel(const MapLibrary& library, QObject* parent = nullptr);

    /// Lists the folder again.
    void reload();

    /// Whether the folder has changed since then.
    [[nodiscard]] bool isOutdated() const { return m_library.saveTimes() != m_saveTimes; }

    /// For the stars on the cards, from their next painting.
    void setRecords(LevelRecords records) { m_records = std::move(records); }

    /// Off while the gallery is hidden, so that reading never holds up a game.
    void setReading(bool reads);

    /// Why the player's maps cannot be listed.
    [[nodiscard]] const std::optional<Text>& error() const { return m_error; }

    /// Null for an index that is not valid.
    [[nodiscard]] const MapSummary* entryAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const std::string& idOrPath) const;

    [[nodiscard]] const Map* mapAt(const QModelIndex& index) override;

    /// Reads them now. An error if one is broken.
    [[nodiscard]] Result<std::vector<Map>> mapsAt(const QList<int>& rows);

    /// Reads the map now, unless it is in memory.
    void load(const QModelIndex& index);

    /// The author and what is special about the map, or why its file is broken.
    [[nodiscard]] Text detailsAt(const QModelIndex& index) const override;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] MapCard cardAt(const QModelIndex& index) const override;

private:
    void readMore();
    void updateReader();

    const MapLibrary& m_library;
    std::optional<MapList> m_list;
    MapLibrary::SaveTimes m_saveTimes;
    std::optional<Text> m_error;
    LevelRecords m_records;
    QCache<int, Map> m_maps; ///< By row; a map costs its cells.
    QList<int> m_wantedRows;
    QTimer m_reader;
    bool m_reads = false;
};

} // namespace snake::qt
