#include "ui/qt/gallery/gallery_model.h"

#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
#include "core/text/unicode.h"
#include "ui/qt/common/widgets.h"

#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include <algorithm>

namespace snake::qt {
namespace {

namespace words = msg::gallery;

constexpr std::size_t kLongestName = 60;

Text captionOf(const MapEntry& entry)
{
    if (!entry.map) {
        return words::kBroken;
    }
    const Message builtIn = entry.isArena() ? words::kArena : words::kBuiltIn;
    const Size size = entry.map->size();
    return msg::kPair(entry.isBuiltIn() ? builtIn : words::kYours,
                      msg::kDimensions(size.width, size.height));
}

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

Text shownName(const MapEntry& entry)
{
    return safeText(entry.name(), kLongestName);
}

Text detailsOf(const MapEntry& entry)
{
    if (!entry.map) {
        return entry.map.error();
    }
    const auto& [info, tiles] = *entry.map;
    const std::size_t starts = startsOf(tiles).size();
    Text details = captionOf(entry);
    const auto addIf = [&](bool holds, const Text& fact) {
        if (holds) {
            details = msg::kPair(details, fact);
        }
    };
    addIf(wraps(tiles), words::kWraps);
    addIf(std::ranges::any_of(tiles.cells(),
                              [&](Cell cell) { return entry.map->tiles[cell].isPortal(); }),
          words::kPortals);
    addIf(starts > 1, words::kStarts(starts));
    addIf(info.goal.has_value(), words::kGoal(info.goal.value_or(0)));
    addIf(!info.author.empty(), words::kBy(safeLine(info.author, kLongestName)));
    return details;
}

GalleryModel::GalleryModel(QObject* parent) : QAbstractListModel(parent) {}

void GalleryModel::setEntries(std::vector<MapEntry> entries)
{
    std::ranges::stable_sort(entries, {}, &MapEntry::isBuiltIn);
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

const MapEntry* GalleryModel::entryAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_entries.at(static_cast<std::size_t>(index.row())) : nullptr;
}

QModelIndex GalleryModel::indexOf(const std::string& idOrPath) const
{
    const auto entry = std::ranges::find_if(m_entries, [&](const MapEntry& each) {
        return each.id == idOrPath || (!each.isBuiltIn() && utf8Of(each.file) == idOrPath);
    });
    return index(static_cast<int>(entry - m_entries.begin()));
}

int GalleryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const
{
    const MapEntry* entry = entryAt(index);
    if (entry == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return translated(shownName(*entry));
    case Qt::ToolTipRole:
        return plainToolTip(translated(words::kThenLine(shownName(*entry), detailsOf(*entry))));
    case Qt::AccessibleDescriptionRole: return translated(detailsOf(*entry));
    case kCaptionRole: return translated(captionOf(*entry));
    default: return {};
    }
}

} // namespace snake::qt
