#include "core/formats/pack/pack_revisions.h"

#include "core/formats/map/map_writer.h"
#include "core/model/hash.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::size_t kIdDigits = 16;
constexpr std::size_t kRevisionDigits = 8;

/// It leaves out the pack's name, which changes when two are kept side by side, and the solutions,
/// which are dropped on arrival if they do not pass. Stored packs hold it, so it must never change.
std::string revisionOf(const std::vector<Map>& maps, std::string_view parent)
{
    Hasher hasher;
    hasher.add(parent);
    for (Map map : maps) {
        map.info.solution.clear();
        hasher.add(writeMap(map));
    }
    return packIdFrom(std::to_underlying(hasher.result())).substr(0, kRevisionDigits);
}

void addRevision(Pack& pack)
{
    std::vector<std::string>& revisions = pack.info.lineage.revisions;
    revisions.insert(revisions.begin(),
                     revisionOf(pack.maps, revisions.empty() ? "" : revisions.front()));
    revisions.resize(std::min(revisions.size(), kMostRevisions));
}

} // namespace

bool isAltered(const Pack& pack)
{
    const std::vector<std::string>& revisions = pack.info.lineage.revisions;
    return !revisions.empty()
           && revisions.front() != revisionOf(pack.maps, revisions.size() > 1 ? revisions[1] : "");
}

Pack identified(Pack pack)
{
    PackLineage& lineage = pack.info.lineage;
    if (lineage.revisions.empty() || isAltered(pack)) {
        addRevision(pack);
    }
    if (lineage.id.empty()) {
        Hasher hasher;
        hasher.add(pack.info.name).add(pack.info.author).add(lineage.revisions.front());
        lineage.id = packIdFrom(std::to_underlying(hasher.result()));
    }
    return pack;
}

Pack nextRevision(const Pack& before, Pack edited)
{
    edited.info.lineage = identified(before).info.lineage;
    addRevision(edited);
    return edited;
}

Pack forSharing(Pack pack)
{
    pack.info.lineage.isEditedHere = false;
    return identified(std::move(pack));
}

bool descendsFrom(const PackLineage& later, const PackLineage& earlier)
{
    return later.id == earlier.id
           && std::find(later.revisions.begin() + 1, later.revisions.end(),
                        earlier.revisions.front())
                  != later.revisions.end();
}

std::string packIdFrom(std::uint64_t number)
{
    std::string id;
    for (; id.size() < kIdDigits; number /= 16) {
        id.insert(id.begin(), "0123456789abcdef"[number % 16]);
    }
    return id;
}

} // namespace snake
