#include "core/library/map_catalogue.h"
#include "core/formats/pack/pack_chapters.h"

#include "core/formats/pack/pack_reader.h"
#include "core/library/map_library.h"
#include "core/library/pack_library.h"
#include "core/text/catalogue.h"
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

} // namespace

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

Result<Map> MapList::load(int index)
{
    MapSummary& entry = m_entries.at(static_cast<std::size_t>(index));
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
    // A pack's picture goes by the key, but a folder of plain maps is not worth the hashing.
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
            read(index);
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
        read(index);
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

MapList& MapCatalogue::maps()
{
    if (!m_maps) {
        m_maps.emplace(m_mapLibrary.list()).readSome();
    }
    return *m_maps;
}

const std::vector<std::string>& MapCatalogue::packIds()
{
    if (m_packIds.empty()) {
        for (PackLibrary::Entry& entry : m_packLibrary.list()) {
            m_packIds.push_back(entry.id);
            m_packs.try_emplace(entry.id, std::move(entry.pack));
        }
    }
    return m_packIds;
}

Result<LevelList>& MapCatalogue::pack(const std::string& id)
{
    const auto found = m_packs.find(id);
    return found != m_packs.end() ? found->second
                                  : m_packs.emplace(id, m_packLibrary.openById(id)).first->second;
}

bool MapCatalogue::isComplete() const
{
    return (!m_maps || m_maps->isComplete()) && std::ranges::all_of(m_packs, [](const auto& entry) {
               return !entry.second || entry.second->isComplete();
           });
}

void MapCatalogue::readSome()
{
    for (auto& [id, pack] : m_packs) {
        if (pack && !pack->isComplete()) {
            pack->readSome();
            return;
        }
    }
    maps().readSome();
}

} // namespace snake
