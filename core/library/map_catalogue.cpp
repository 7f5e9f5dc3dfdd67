#include "core/library/map_catalogue.h"
#include "core/formats/pack/pack_chapters.h"

#include "core/formats/pack/pack_reader.h"
#include "core/library/map_library.h"
#include "core/library/pack_library.h"
#include "core/platform/files.h"
#include "core/text/catalogue.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <chrono>

namespace snake {
namespace {

/// Only the words of a built-in pack are among the game's translations.
Text chapterWords(std::string_view english, LevelList::Origin origin)
{
    constexpr std::size_t kLongest = 80;
    Text words(safeLine(english, kLongest));
    if (origin != LevelList::Origin::BuiltIn) {
        return words;
    }
    return Text::renderedBy([words](Language language) {
        const std::string& usual = words.in(Language::English);
        return std::string(catalogueOf(language).find("", usual).value_or(usual));
    });
}

Result<BinContents> readContents(const BinEntry& entry)
{
    if (entry.kind == BinEntry::Kind::Map) {
        const Result<Map> map = readMapFile(entry.file).result(utf8Of(entry.file.filename()));
        if (!map) {
            return failure(map.error());
        }
        return BinContents{nameOf(map->info),
                           msg::kDimensions(map->size().width, map->size().height),
                           std::make_shared<const Map>(*map)};
    }
    Result<LevelList> pack = openOwnPack(entry.file);
    if (!pack) {
        return failure(pack.error());
    }
    const MapSummary first = pack->size() > 0 ? pack->level(1) : MapSummary();
    if (entry.kind == BinEntry::Kind::Pack) {
        return BinContents{pack->name(), msg::packs::kLevelCount(pack->size()), first.map};
    }
    return BinContents{first.name, message("Level %1 of “%2”")(entry.row + 1, pack->name()),
                       first.map};
}

} // namespace

std::optional<FileStamp> FileStamp::of(const std::filesystem::path& file)
{
    using namespace std::chrono_literals;
    std::error_code timeError;
    std::error_code sizeError;
    const FileStamp stamp{std::filesystem::last_write_time(file, timeError),
                          std::filesystem::file_size(file, sizeError)};
    // Some disks count in steps of two seconds, and the rest in ticks of the system's clock.
    const bool isCoarse = stamp.time.time_since_epoch() % 1s == 0s;
    const bool isSettled =
        std::filesystem::file_time_type::clock::now() - stamp.time > (isCoarse ? 3000ms : 50ms);
    return !timeError && !sizeError && isSettled ? std::optional(stamp) : std::nullopt;
}

bool MapSummary::isField() const
{
    return isBuiltIn() && std::ranges::count(kFieldMapIds, id) > 0;
}

bool MapSummary::isArena() const
{
    return isBuiltIn() && id.starts_with(kArenaPrefix);
}

MapList::MapList(std::vector<MapSummary> unread, Locate locate)
    : m_entries(std::move(unread))
    , m_locate(std::move(locate))
{
    for (MapSummary& entry : m_entries) {
        entry.name = Text(safeLine(entry.id));
    }
}

const MapSummary& MapList::read(int index)
{
    const MapSummary& entry = m_entries.at(static_cast<std::size_t>(index));
    if (!entry.isRead) {
        std::ignore = load(index);
    }
    return entry;
}

const MapSummary& MapList::withMap(int index)
{
    if (const MapSummary& entry = read(index); !entry.map && !entry.error) {
        std::ignore = load(index);
    }
    return read(index);
}

void MapList::skim(int index)
{
    constexpr int kMostCellsKept = 64 * 64;
    MapSummary& entry = m_entries.at(static_cast<std::size_t>(index));
    if (!entry.isRead && load(index) && !entry.file.empty()
        && entry.size.width * entry.size.height > kMostCellsKept) {
        entry.map.reset();
    }
}

void MapList::adopt(const MapList& earlier)
{
    std::map<std::string_view, const MapSummary*> known;
    for (const MapSummary& entry : earlier.entries()) {
        known[entry.id] = &entry;
    }
    for (MapSummary& entry : m_entries) {
        const MapSummary* old = known.contains(entry.id) ? known.at(entry.id) : nullptr;
        if (old != nullptr && old->file == entry.file
            && (entry.isBuiltIn() || (old->stamp && old->stamp == FileStamp::of(entry.file)))) {
            entry = *old;
        }
    }
}

Result<Map> MapList::load(int index)
{
    MapSummary& entry = m_entries.at(static_cast<std::size_t>(index));
    const auto stamp = entry.file.empty() ? std::nullopt : FileStamp::of(entry.file);
    MapReading reading = entry.read();
    entry = {entry.id, entry.file, entry.read, Text(safeLine(entry.id)), true};
    if (!reading.map) {
        entry.error = m_locate(reading.errors.front(), entry, index);
        return failure(*entry.error);
    }
    const Map& map = *reading.map;
    entry.name = nameOf(map.info);
    entry.info = map.info;
    entry.info.solution = std::string();
    entry.info.goal = goalOf(map);
    entry.isPuzzle = isPuzzle(map);
    entry.size = map.size();
    entry.starts = static_cast<int>(startsOf(map.tiles).size());
    entry.map = std::make_shared<const Map>(map);
    entry.stamp = stamp;
    // A folder of plain maps is not worth the hashing.
    if (entry.isLevel() || entry.id.empty()) {
        entry.key = levelKeyOf(map);
    }
    return std::move(*reading.map);
}

bool MapList::isComplete() const
{
    return std::ranges::all_of(m_entries, &MapSummary::isRead);
}

void MapList::readSome()
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(10);
    for (int index = 0; const MapSummary& entry : m_entries) {
        if (!entry.isRead) {
            skim(index);
            if (std::chrono::steady_clock::now() >= deadline) {
                return;
            }
        }
        ++index;
    }
}

void MapList::readAll()
{
    for (int index = 0; index < size(); ++index) {
        skim(index);
    }
}

LevelList::LevelList(std::string id, Origin origin, PackInfo info, std::vector<MapSummary> unread)
    : MapList(std::move(unread), [id](const MapNote& error, const MapSummary& /*map*/,
                                      int index) { return locatedInPack(error, index + 1, id); })
    , m_id(std::move(id))
    , m_origin(origin)
    , m_info(std::move(info))
{
}

Text LevelList::name() const
{
    if (m_origin == Origin::Loose) {
        return message("Your levels");
    }
    return m_id == kCampaignPackId ? nameOf(Mode::Campaign) : nameOf(m_info);
}

LevelRef LevelList::refTo(int number) const
{
    return {m_origin == Origin::File ? "" : m_id, number, name()};
}

std::vector<Chapter> LevelList::chapters() const
{
    std::map<int, Chapter> byFirstLevel{{1, {}}};
    for (const HeaderField& field : m_info.otherFields) {
        if (const std::optional<int> first = firstLevelOf(field); first && *first <= size()) {
            const std::string_view words = field.value;
            const std::size_t bar = std::min(words.find('|'), words.size());
            byFirstLevel[*first] = {
                .name = chapterWords(trimmed(words.substr(0, bar)), m_origin),
                .note =
                    chapterWords(trimmed(words.substr(std::min(bar + 1, words.size()))), m_origin)};
        }
    }
    std::vector<Chapter> chapters;
    for (auto& [first, chapter] : byFirstLevel) {
        if (!chapters.empty()) {
            chapters.back().levels.max = first - 1;
        }
        chapter.levels = {first, size()};
        chapters.push_back(std::move(chapter));
    }
    return chapters;
}

Result<Map> LevelList::map(int number)
{
    if (number < 1 || number > size()) {
        return failure(plural("There is no level %1: “%2” has %3 level.",
                              "There is no level %1: “%2” has %3 levels.")
                           .countedBy(3)(number, name(), size()));
    }
    return load(number - 1);
}

Result<Pack> LevelList::whole()
{
    Pack pack{m_info};
    for (int index = 0; index < size(); ++index) {
        Result<Map> next = load(index);
        if (!next) {
            return failure(next.error());
        }
        pack.maps.push_back(std::move(*next));
    }
    return pack;
}

std::optional<int> LevelList::numberOf(const Map& map, int before)
{
    const LevelKey key = levelKeyOf(map);
    if (Limits{1, size()}.contains(before) && level(before).key == key) {
        return before;
    }
    std::optional<int> namesake;
    for (int number = 1; number <= size(); ++number) {
        const MapSummary& other = level(number);
        if (other.key == key) {
            return number;
        }
        if (!namesake && !other.error && other.info.name == map.info.name) {
            namesake = number;
        }
    }
    return namesake;
}

void MapCatalogue::refresh()
{
    m_areMapsListed = false;
    m_wantsEveryMap = false;
    m_packFiles.reset();
    m_earlierPacks.merge(m_packs);
    m_packsToOpen.clear();
    m_bin.reset();
    m_binContents.clear();
}

MapList& MapCatalogue::maps()
{
    MapList& list = listedMaps();
    if (!std::exchange(m_wantsEveryMap, true)) {
        list.readSome();
    }
    return list;
}

MapList& MapCatalogue::listedMaps()
{
    if (!std::exchange(m_areMapsListed, true)) {
        MapList list = m_mapLibrary.list();
        if (m_maps) {
            list.adopt(*m_maps);
        }
        m_maps = std::move(list);
    }
    return *m_maps;
}

const std::map<std::string, std::filesystem::path>& MapCatalogue::packFiles()
{
    if (!m_packFiles) {
        m_packFiles.emplace();
        for (const std::filesystem::path& file : filesIn(m_packLibrary.folder())) {
            m_packFiles->emplace(packIdOf(file), file);
        }
    }
    return *m_packFiles;
}

std::optional<Text> MapCatalogue::packsError()
{
    return packFiles().empty() ? m_packLibrary.error() : std::nullopt;
}

Result<LevelList>& MapCatalogue::pack(const std::string& id)
{
    if (const auto open = m_packs.find(id); open != m_packs.end()) {
        return open->second.levels;
    }
    const bool isFile = !isBuiltInPack(id) && packFiles().contains(id);
    const auto stamp = isFile ? FileStamp::of(packFiles().at(id)) : std::nullopt;
    if (auto earlier = m_earlierPacks.extract(id);
        earlier && earlier.mapped().levels
        && (isBuiltInPack(id) || (stamp && stamp == earlier.mapped().stamp))) {
        return m_packs.insert(std::move(earlier)).position->second.levels;
    }
    OpenPack opened{stamp, isFile ? openOwnPack(packFiles().at(id)) : m_packLibrary.openById(id)};
    return m_packs.emplace(id, std::move(opened)).first->second.levels;
}

Result<LevelList>* MapCatalogue::packIfQuick(const std::string& id)
{
    constexpr std::size_t kMostBytes = std::size_t{256} * 1024;
    if (!m_packs.contains(id) && !m_earlierPacks.contains(id) && packFiles().contains(id)
        && isLargerThan(packFiles().at(id), kMostBytes)) {
        m_packsToOpen.insert(id);
        return nullptr;
    }
    return &pack(id);
}

const std::vector<BinEntry>& MapCatalogue::bin()
{
    return m_bin ? *m_bin : m_bin.emplace(m_packLibrary.bin().list());
}

const Result<BinContents>& MapCatalogue::contentsOf(const BinEntry& entry)
{
    const auto known = m_binContents.find(entry.file);
    return known != m_binContents.end()
               ? known->second
               : m_binContents.emplace(entry.file, readContents(entry)).first->second;
}

bool MapCatalogue::isComplete() const
{
    return m_packsToOpen.empty() && (!m_wantsEveryMap || m_maps->isComplete())
           && std::ranges::all_of(m_packs, [](const auto& entry) {
                  return !entry.second.levels || entry.second.levels->isComplete();
              });
}

void MapCatalogue::readSome()
{
    LevelList* shortest = nullptr;
    for (auto& [id, pack] : m_packs) {
        if (pack.levels && !pack.levels->isComplete()
            && (shortest == nullptr || pack.levels->size() < shortest->size())) {
            shortest = &*pack.levels;
        }
    }
    if (shortest != nullptr) {
        shortest->readSome();
    } else if (!m_packsToOpen.empty()) {
        std::ignore = pack(m_packsToOpen.extract(m_packsToOpen.begin()).value());
    } else if (m_wantsEveryMap) {
        m_maps->readSome();
    }
}

} // namespace snake
