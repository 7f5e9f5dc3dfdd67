#include "core/editor/save_location.h"

#include "core/editor/generators.h"
#include "core/formats/map/map_writer.h"
#include "core/library/pack_draft.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"

#include <algorithm>
#include <span>

namespace snake::editor {
namespace {

Hash digestOf(Map level)
{
    level.info.solution.clear();
    return Hasher().add(writeMap(level)).result();
}

/// Proving a level in the library gives it a solution, and a seed and stars if it had none. That is
/// no edit.
bool isAmong(const Map& level, std::span<const Hash> digests)
{
    const auto wasThere = [&](std::optional<Seed> seed, std::optional<StarMoves> stars) {
        Map before = level;
        before.info.seed = seed;
        before.info.stars = stars;
        return std::ranges::count(digests, digestOf(before)) > 0;
    };
    const MapInfo& info = level.info;
    return wasThere(info.seed, info.stars)
           || (!info.solution.empty()
               && (wasThere({}, info.stars) || wasThere(info.seed, {}) || wasThere({}, {})));
}

} // namespace

InFile InFile::of(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxMapBytes);
    return {file, bytes ? std::to_string(std::to_underlying(Hasher().add(*bytes).result())) : ""};
}

InFile::State InFile::state() const
{
    if (of(file).digest == digest) {
        return State::Same;
    }
    return pathExists(file) ? State::Changed : State::Gone;
}

InPack InPack::of(const PackDraft& pack, std::size_t row)
{
    InPack place{.packId = pack.id(),
                 .identity = pack.pack().info.lineage.id,
                 .packName = nameOf(pack.pack().info),
                 .row = row};
    std::ranges::transform(pack.pack().maps, std::back_inserter(place.levels), digestOf);
    return place;
}

bool InPack::isLevel(const Map& map) const
{
    return row < levels.size() && isAmong(map, std::span(levels).subspan(row, 1));
}

bool InPack::isSamePack(const Pack& pack) const
{
    if (!identity.empty() && !pack.info.lineage.id.empty()) {
        return identity == pack.info.lineage.id;
    }
    return levels.empty() || std::ranges::any_of(pack.maps, [this](const Map& map) {
               return isAmong(map, levels);
           });
}

std::optional<std::size_t> InPack::rowIn(const Pack& pack) const
{
    if (row < pack.maps.size() && isLevel(pack.maps[row])) {
        return row; // A pack may have the same level twice.
    }
    const auto found =
        std::ranges::find_if(pack.maps, [this](const Map& map) { return isLevel(map); });
    return found == pack.maps.end() ? std::nullopt
                                    : std::optional<std::size_t>(found - pack.maps.begin());
}

std::optional<std::size_t> InPack::successorIn(const Pack& pack, std::string_view name) const
{
    std::vector<std::size_t> newRows;
    for (std::size_t other = 0; row < levels.size() && other < pack.maps.size(); ++other) {
        if (!isAmong(pack.maps[other], levels)) {
            newRows.push_back(other);
        }
    }
    const auto namesakeThenNearest = [&](std::size_t other) {
        return std::pair(pack.maps[other].info.name != name,
                         std::max(other, row) - std::min(other, row));
    };
    return newRows.empty() ? std::nullopt
                           : std::optional(std::ranges::min(newRows, {}, namesakeThenNearest));
}

LocatedMap levelOf(const PackDraft& pack, int row, Language language)
{
    const MapInfo blank{.name = msg::kLevelNumber(pack.size() + 1).in(language), .goal = 10};
    return {row < pack.size() ? pack.at(row) : Map{blank, emptyTiles()},
            InPack::of(pack, static_cast<std::size_t>(std::min(row, pack.size())))};
}

} // namespace snake::editor
