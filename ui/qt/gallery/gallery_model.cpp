#include "ui/qt/gallery/gallery_model.h"

#include "core/platform/files.h"
#include "core/screens/pages/map_commands.h"
#include "core/text/messages/common.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake::qt {
namespace {

constexpr std::size_t kLongestName = 60;

/// Enough for the cards of the largest screen, each with a map of the largest size.
constexpr qsizetype kMostCellsKept = qsizetype{400} * kMapSide.max * kMapSide.max;

bool wraps(const Tiles& tiles)
{
    return std::ranges::any_of(tiles.cells(), [&](Cell cell) {
        const auto isWayRound = [&](Heading out) {
            return !tiles[cell].isWall() && !tiles[wrapped(cell, out, tiles.size())].isWall();
        };
        return (cell.x == 0 && isWayRound(Heading::Left))
               || (cell.y == 0 && isWayRound(Heading::Up));
    });
}

} // namespace

Text GalleryModel::detailsAt(const QModelIndex& index) const
{
    const MapSummary& entry = *entryAt(index);
    const Map* map = m_maps.object(index.row());
    Text details = entry.error.value_or(screens::captionOf(entry));
    if (map == nullptr) {
        return details;
    }
    const auto& [info, tiles] = *map;
    const auto addIf = [&](bool holds, const Text& fact) {
        if (holds) {
            details = msg::kPair(details, fact);
        }
    };
    addIf(wraps(tiles), message("edges wrap"));
    addIf(
        std::ranges::any_of(tiles.cells(), [&](Cell cell) { return map->tiles[cell].isPortal(); }),
        message("portals"));
    addIf(entry.starts > 1, plural("%1 start", "%1 starts")(entry.starts));
    addIf(info.goal.has_value(), message("a level: eat %1")(info.goal.value_or(0)));
    const Text best = info.goal ? summaryOf(m_records.of(entry)) : Text();
    addIf(!best.empty(), best);
    addIf(!info.author.empty(), message("by %1")(safeLine(info.author, kLongestName)));
    return details;
}

GalleryModel::GalleryModel(const MapLibrary& library, QObject* parent)
    : CardModel(parent)
    , m_library(library)
    , m_maps(kMostCellsKept)
    , m_reader(this)
{
    connect(&m_reader, &QTimer::timeout, this, &GalleryModel::readMore);
}

void GalleryModel::reload()
{
    beginResetModel();
    m_saveTimes = m_library.saveTimes();
    m_error = m_library.error();
    m_list = m_library.list();
    m_maps.clear();
    m_wantedRows.clear();
    endResetModel();
    updateReader();
}

void GalleryModel::setReading(bool reads)
{
    m_reads = reads;
    updateReader();
}

void GalleryModel::updateReader()
{
    if (!m_reads || !m_list || (m_wantedRows.empty() && m_list->isComplete())) {
        m_reader.stop();
    } else if (!m_reader.isActive()) {
        m_reader.start();
    }
}

void GalleryModel::readMore()
{
    if (!m_wantedRows.empty()) {
        load(index(m_wantedRows.takeLast())); // Earlier ones may have been scrolled past.
    } else if (m_list) {
        // A card on the screen has asked for its own map, so there is nothing to repaint.
        m_list->readSome();
    }
    updateReader();
}

const MapSummary* GalleryModel::entryAt(const QModelIndex& index) const
{
    return m_list && index.isValid() ? &m_list->entries()[static_cast<std::size_t>(index.row())]
                                     : nullptr;
}

QModelIndex GalleryModel::indexOf(const std::string& idOrPath) const
{
    for (int row = 0; row < rowCount({}); ++row) {
        const MapSummary& entry = *entryAt(index(row));
        if (entry.id == idOrPath || (!entry.isBuiltIn() && utf8Of(entry.file) == idOrPath)) {
            return index(row);
        }
    }
    return {};
}

const Map* GalleryModel::mapAt(const QModelIndex& index)
{
    const Map* map = m_maps.object(index.row());
    if (map == nullptr && !entryAt(index)->error) {
        m_wantedRows.removeOne(index.row());
        m_wantedRows.append(index.row());
        updateReader();
    }
    return map;
}

Result<std::vector<Map>> GalleryModel::mapsAt(const QList<int>& rows)
{
    std::vector<Map> maps;
    for (const int row : rows) {
        Result<Map> map = m_list->load(row);
        if (!map) {
            return failure(map.error());
        }
        maps.push_back(std::move(*map));
    }
    return maps;
}

void GalleryModel::load(const QModelIndex& index)
{
    if (!m_list || m_maps.contains(index.row())) {
        return;
    }
    if (Result<Map> map = m_list->load(index.row())) {
        const qsizetype cells = qsizetype{map->size().width} * map->size().height;
        m_maps.insert(index.row(), new Map(std::move(*map)), cells);
    }
    emit dataChanged(index, index);
}

int GalleryModel::rowCount(const QModelIndex& parent) const
{
    return m_list && !parent.isValid() ? m_list->size() : 0;
}

MapCard GalleryModel::cardAt(const QModelIndex& index) const
{
    const MapSummary& entry = *entryAt(index);
    MapCard card{screens::shownName(entry), screens::captionOf(entry),
                 entry.error ? Role::Error : Role::Muted, entry.error.has_value()};
    if (const Map* map = m_maps.object(index.row()); map != nullptr && isLevel(*map)) {
        const LevelRecord best = m_records.of(entry);
        card.stars = best.stars;
        if (best.moves) {
            card.caption = plural("Best: %1 move", "Best: %1 moves")(*best.moves);
        }
    }
    return card;
}

} // namespace snake::qt
