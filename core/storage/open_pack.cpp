#include "core/storage/open_pack.h"

#include "core/text/names.h"
#include "core/text/unicode.h"

#include <chrono>

namespace snake {
namespace {

OpenPack::Level keyed(MapReading reading)
{
    const LevelKey key = reading.map ? levelKeyOf(*reading.map) : LevelKey{};
    return {std::move(reading), key};
}

} // namespace

OpenPack::OpenPack(std::string id, Origin origin, PackOutline outline)
    : m_id(std::move(id))
    , m_origin(origin)
    , m_outline(std::move(outline))
    , m_levels(m_outline.parts.size())
    , m_unread(m_levels.size())
{
}

OpenPack::OpenPack(std::string id, Origin origin, PackInfo info, std::vector<MapReading> maps)
    : m_id(std::move(id))
    , m_origin(origin)
    , m_outline{std::move(info)}
{
    for (MapReading& reading : maps) {
        m_levels.emplace_back(keyed(std::move(reading)));
    }
}

Text OpenPack::name() const
{
    if (m_origin == Origin::Loose) {
        return message("Your levels");
    }
    return m_id == kCampaignPackId ? nameOf(Mode::Campaign) : nameOf(info());
}

const OpenPack::Level& OpenPack::level(int number)
{
    std::optional<Level>& slot = m_levels.at(indexOf(number));
    if (!slot) {
        slot = keyed(readPackPart(m_outline.parts[indexOf(number)], number));
        --m_unread;
    }
    return *slot;
}

Result<Map> OpenPack::map(int number)
{
    if (number < 1 || number > size()) {
        return failure(plural("There is no level %1: “%2” has %3 level.",
                              "There is no level %1: “%2” has %3 levels.")
                           .countedBy(3)(number, name(), size()));
    }
    const MapReading& reading = level(number).reading;
    return reading.map ? Result<Map>(*reading.map)
                       : failure(locatedInPack(reading.errors.front(), number, m_id));
}

Result<Pack> OpenPack::whole()
{
    Pack pack{info()};
    for (int number = 1; number <= size(); ++number) {
        Result<Map> next = map(number);
        if (!next) {
            return failure(next.error());
        }
        pack.maps.push_back(std::move(*next));
    }
    return pack;
}

std::optional<int> OpenPack::numberOf(const Map& map, int before)
{
    const LevelKey key = levelKeyOf(map);
    if (Limits{1, size()}.contains(before) && level(before).key == key) {
        return before;
    }
    std::optional<int> namesake;
    for (int number = 1; number <= size(); ++number) {
        const Level& other = level(number);
        if (other.key == key) {
            return number;
        }
        if (!namesake && other.reading.map && other.reading.map->info.name == map.info.name) {
            namesake = number;
        }
    }
    return namesake;
}

void OpenPack::readSome()
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(10);
    for (int number = 1; number <= size(); ++number) {
        if (!isRead(number)) {
            level(number);
            if (std::chrono::steady_clock::now() >= deadline) {
                return;
            }
        }
    }
}

} // namespace snake
