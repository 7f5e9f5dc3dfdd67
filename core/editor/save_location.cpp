#include "core/editor/save_location.h"

#include "core/editor/generators.h"
#include "core/formats/map_writer.h"
#include "core/platform/files.h"
#include "core/play/pack_draft.h"

#include <algorithm>

namespace snake::editor {
namespace {

/// Proving a level in the pack editor gives it a solution and a seed, which is no edit.
Hash digestOf(Map level)
{
    level.info.solution.clear();
    level.info.seed.reset();
    return Hasher().add(writeMap(level)).result();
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
    InPack place{.packId = pack.id(), .packName = nameOf(pack.pack().info), .row = row};
    std::ranges::transform(pack.pack().maps, std::back_inserter(place.levels), digestOf);
    return place;
}

std::optional<Hash> InPack::level() const
{
    return row < levels.size() ? std::optional(levels[row]) : std::nullopt;
}

bool InPack::isSamePack(const InPack& now) const
{
    return levels.empty() || now.levels.empty()
           || std::ranges::find_first_of(levels, now.levels) != levels.end();
}

std::optional<std::size_t> InPack::rowIn(const InPack& now) const
{
    if (row < now.levels.size() && now.levels[row] == level()) {
        return row; // A pack may have the same level twice.
    }
    const auto found = std::ranges::find(now.levels, level());
    return found == now.levels.end() ? std::nullopt
                                     : std::optional<std::size_t>(found - now.levels.begin());
}

std::optional<std::size_t> InPack::successorIn(const Pack& pack, std::string_view name) const
{
    std::vector<std::size_t> newRows;
    for (std::size_t other = 0; level() && other < pack.maps.size(); ++other) {
        if (std::ranges::count(levels, digestOf(pack.maps[other])) == 0) {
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

LocatedMap levelOf(const PackDraft& pack, int row)
{
    return {row < pack.size() ? pack.at(row) : Map{{.goal = 10}, emptyTiles()},
            InPack::of(pack, static_cast<std::size_t>(row))};
}

} // namespace snake::editor
