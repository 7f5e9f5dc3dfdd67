#include "core/storage/map_versions.h"

#include "core/formats/map_reader.h"
#include "core/platform/files.h"
#include "core/session/game_choice.h"
#include "core/storage/map_file.h"

#include <algorithm>

namespace snake {
namespace {

/// Searching a large map for the name takes far less time than reading it as a map.
bool mayBeNamed(const std::filesystem::path& file, std::string_view name)
{
    const std::string bytes = readFile(file, kMaxMapBytes).value_or("");
    const bool isUtf8 = !bytes.contains('\0');
    return !isUtf8 || bytes.contains(name) || utf8Of(file.stem()) == name;
}

} // namespace

MapVersions::MapVersions(const MapLibrary& library, std::string_view name)
{
    // A map that cannot be read counts as gone here. The lists of maps name it.
    const auto consider = [&](std::optional<Map> map) {
        if (map && map->info.name == name) {
            m_present.push_back(std::move(*map));
        }
    };
    for (const std::string_view id : builtInMapIds()) {
        consider(builtInMap(id));
    }
    for (const std::filesystem::path& file : filesIn(library.folder())) {
        if (mayBeNamed(file, name)) {
            consider(readMapFile(file).map);
        }
    }
}

bool MapVersions::isOutdated(const GameSetup& setup) const
{
    return !m_present.empty() && std::ranges::none_of(m_present, [&](const Map& map) {
        return (setup.map.tiles == map.tiles || setup.map.tiles == withoutBorder(map.tiles))
               && (!setup.rules.goal || isSprint(setup.mode) || setup.rules.goal == map.info.goal);
    });
}

} // namespace snake
