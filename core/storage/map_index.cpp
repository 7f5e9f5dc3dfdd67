#include "core/storage/map_index.h"

#include "core/platform/files.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <chrono>

namespace snake {
namespace {

constexpr std::chrono::milliseconds kTimeSlice{10};

void summarize(MapSummary& entry, const Result<Map>& map)
{
    entry = {.id = entry.id, .file = entry.file, .name = Text(safeLine(entry.id)), .isRead = true};
    if (!map) {
        entry.error = map.error();
        return;
    }
    entry.name = nameOf(map->info);
    entry.size = map->size();
    entry.starts = static_cast<int>(startsOf(map->tiles).size());
    entry.isLevel = map->info.goal.has_value();
    if (entry.isLevel) {
        entry.key = levelKeyOf(*map);
        entry.starMoves = map->info.stars;
    }
}

} // namespace

MapIndex::Stamps MapIndex::stampsIn(const std::filesystem::path& folder)
{
    Stamps stamps;
    for (const std::filesystem::path& file : filesIn(folder)) {
        std::error_code ignored; // A file that has just gone is missing from the next listing.
        stamps[file] = std::filesystem::last_write_time(file, ignored);
    }
    return stamps;
}

MapIndex::MapIndex(const MapLibrary& library)
    : m_folder(library.folder())
    , m_stamps(stampsIn(m_folder))
{
    for (const std::string_view id : builtInMapIds()) {
        m_entries.push_back({.id = std::string(id)});
        summarize(m_entries.back(), library.find(id));
    }
    auto place = std::ranges::stable_partition(m_entries, &MapSummary::isField).begin();
    const auto files = listFiles(library.folder());
    if (!files) {
        m_error = files.error();
        return;
    }
    for (const std::filesystem::path& file : *files) {
        const std::string id = mapIdOf(file);
        place = m_entries.insert(place, {.id = id, .file = file, .name = Text(safeLine(id))}) + 1;
        ++m_unread;
    }
}

void MapIndex::readSome()
{
    const auto deadline = std::chrono::steady_clock::now() + kTimeSlice;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (!m_entries[index].isRead) {
            read(index);
            if (std::chrono::steady_clock::now() >= deadline) {
                return;
            }
        }
    }
}

const MapSummary& MapIndex::read(std::size_t index)
{
    if (!m_entries.at(index).isRead) {
        std::ignore = load(index);
    }
    return m_entries[index];
}

Result<Map> MapIndex::load(std::size_t index)
{
    MapSummary& entry = m_entries.at(index);
    Result<Map> map = entry.isBuiltIn()
                          ? Result<Map>(builtInMap(entry.id).value_or(Map()))
                          : readMapFile(entry.file).result(utf8Of(entry.file.filename()));
    if (!entry.isRead) {
        --m_unread;
    }
    summarize(entry, map);
    return map;
}

} // namespace snake
