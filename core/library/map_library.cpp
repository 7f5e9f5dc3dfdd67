#include "core/library/map_library.h"

#include "core/library/embedded_files.h"
#include "core/platform/files.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>

namespace snake {
namespace {

namespace fs = std::filesystem;
using namespace msg::maps;

const EmbeddedFile* embeddedMap(std::string_view id)
{
    const std::span<const EmbeddedFile> files = embeddedMaps();
    const auto found = std::ranges::find(files, id, &EmbeddedFile::stem);
    return found == files.end() ? nullptr : &*found;
}

/// Names that differ only in case, or in the spaces round them, are one name to a player.
std::string comparable(std::string_view name)
{
    return asciiLowered(trimmed(name));
}

bool isNamed(const std::optional<Text>& mapName, std::string_view name)
{
    const std::string wanted = comparable(name);
    return mapName && !wanted.empty() && std::ranges::any_of(kLanguages, [&](Language language) {
               return comparable(mapName->in(language)) == wanted;
           });
}

/// "Maze 2" gives "Maze".
std::string_view withoutNumber(std::string_view name)
{
    const std::size_t space = name.rfind(' ');
    const bool isNumbered =
        space != std::string_view::npos && parseNumber<std::uint8_t>(name.substr(space + 1));
    return isNumbered ? name.substr(0, space) : name;
}

/// "Maze" and "Maze 2" both give "Maze 3".
std::string numbered(std::string_view name, int number)
{
    return name.empty() ? "" : std::string(withoutNumber(name)) + ' ' + std::to_string(number);
}

/// Whether `name` is what a copy of the map called `original` is given, in every language.
bool isNameOfCopy(const Text& name, const Text& original)
{
    const Text base = Text::renderedBy(
        [name](Language language) { return std::string(withoutNumber(name.in(language))); });
    return (base == original && base != name) || base == msg::editor::kCopyOf(original);
}

bool hasOwnNameIn(const MapInfo& info, Language language)
{
    return language != Language::English && !info.nameTranslations.in(codeOf(language)).empty();
}

/// The name that the map's file has for `language`.
std::string nameIn(const MapInfo& info, Language language)
{
    return hasOwnNameIn(info, language) ? info.nameTranslations.in(codeOf(language)) : info.name;
}

void setNameIn(MapInfo& info, Language language, std::string_view name)
{
    if (hasOwnNameIn(info, language)) {
        info.nameTranslations.set(codeOf(language), name);
    } else {
        info.name = name;
    }
}

Text noSuchMap(std::string_view id)
{
    return kNoSuchMap(safeLine(id));
}

} // namespace

std::vector<std::string_view> builtInMapIds()
{
    std::vector<std::string_view> ids;
    for (const EmbeddedFile& file : embeddedMaps()) {
        if (std::ranges::count(kFieldMapIds, file.stem) == 0) {
            ids.push_back(file.stem);
        }
    }
    std::ranges::stable_sort(ids, {}, [](std::string_view id) {
        return std::pair(id.starts_with(kArenaPrefix),
                         id != kDefaultMapId && id != kDefaultArenaId);
    });
    ids.insert(ids.end(), kFieldMapIds.begin(), kFieldMapIds.end());
    return ids;
}

std::optional<Map> builtInMap(std::string_view id)
{
    const EmbeddedFile* file = embeddedMap(id);
    return file ? readMap(file->bytes, id).map : std::nullopt;
}

Map withOnlyName(Map map, std::string_view name)
{
    map.info.name = name;
    map.info.nameTranslations = {};
    return map;
}

std::string mapIdOf(const fs::path& file)
{
    // A `.snakemap` goes by its stem, unless that could be a built-in map's id or another file's
    // name.
    const std::string stem = utf8Of(file.stem());
    const bool stemIsUnique = utf8Of(file.extension()) == kMapExtension && !stem.contains('.')
                              && embeddedMap(stem) == nullptr
                              && !pathExists(file.parent_path() / file.stem());
    const std::string name = stemIsUnique ? stem : utf8Of(file.filename());
    return embeddedMap(name) ? "./" + name : name;
}

MapLibrary::MapLibrary(const fs::path& dataFolder) : m_folder(dataFolder / "maps") {}

MapList MapLibrary::list() const
{
    std::vector<MapSummary> maps;
    for (const std::string_view id : builtInMapIds()) {
        maps.push_back({.id = std::string(id), .read = [file = embeddedMap(id)] {
                            return readMap(file->bytes, file->stem);
                        }});
    }
    auto place = std::ranges::stable_partition(maps, &MapSummary::isField).begin();
    for (const fs::path& file : filesIn(m_folder)) {
        place = maps.insert(place, {mapIdOf(file), file, std::bind_front(readMapFile, file)}) + 1;
    }
    MapList list(std::move(maps), [](const MapNote& error, const MapSummary& map, int /*index*/) {
        return error.located(utf8Of(map.file.filename()));
    });
    for (int index = 0; const MapSummary& map : list.entries()) {
        if (map.isBuiltIn()) {
            list.read(index);
        }
        ++index;
    }
    return list;
}

std::optional<Text> MapLibrary::error() const
{
    const auto files = listFiles(m_folder);
    return files ? std::nullopt : std::optional(files.error());
}

Result<Map> MapLibrary::find(std::string_view idOrPath) const
{
    return read(idOrPath).result(idOrPath);
}

MapReading MapLibrary::read(std::string_view idOrPath) const
{
    if (const EmbeddedFile* file = embeddedMap(idOrPath)) {
        return readMap(file->bytes, idOrPath);
    }
    if (const auto file = fileOf(idOrPath)) {
        return readMapFile(*file);
    }
    if (const fs::path file = pathFromUtf8(idOrPath); pathExists(file)) {
        return readMapFile(file);
    }
    for (const std::string_view id : builtInMapIds()) {
        if (MapReading reading = read(id);
            reading.map && isNamed(nameOf(reading.map->info), idOrPath)) {
            return reading;
        }
    }
    const Result<std::vector<fs::path>> files = listFiles(m_folder);
    if (!files) {
        return {.errors = {{.message = files.error(), .namesFile = true}}};
    }
    for (const fs::path& file : *files) {
        if (isNamed(readMapName(file), idOrPath)) {
            if (MapReading reading = readMapFile(file); reading.map) {
                return reading;
            }
        }
    }
    return {.errors = {{.message = noSuchMap(idOrPath), .namesFile = true}}};
}

std::optional<fs::path> MapLibrary::fileOf(std::string_view id) const
{
    // An id is only ever compared with what the folder holds, so none can lead out of it.
    for (const fs::path& file : filesIn(m_folder)) {
        if (id.contains(utf8Of(file.stem())) && mapIdOf(file) == id) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<std::string> MapLibrary::ownMapNamed(std::string_view name) const
{
    for (const fs::path& file : filesIn(m_folder)) {
        if (isNamed(readMapName(file), name)) {
            return mapIdOf(file);
        }
    }
    return std::nullopt;
}

Result<std::string> MapLibrary::add(const Map& map) const
{
    if (const Result<> made = makeFolder(m_folder); !made) {
        return failure(made.error());
    }
    std::string base = asciiLowered(fileStemFor(map.info.name));
    std::ranges::replace_if(base, [](char c) { return c == ' ' || c == '.'; }, '-');
    for (int number = 1;; ++number) {
        std::string id = number == 1 ? base : base + '-' + std::to_string(number);
        const fs::path file = m_folder / pathFromUtf8(id + std::string(kMapExtension));
        if (pathExists(file) || mapIdOf(file) != id) {
            continue;
        }
        const Result<bool> created = createMapFile(file, map);
        if (!created) {
            return failure(created.error());
        }
        if (*created) {
            return id;
        }
    }
}

Result<> MapLibrary::replace(std::string_view id, const Map& map) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? saveMapFile(*file, map) : failure(file.error());
}

Map MapLibrary::withName(Map map, std::string_view name, Language language) const
{
    const Text old = nameOf(map.info);
    const auto isOriginal = [&](const Text& other) { return isNameOfCopy(old, other); };
    if (old != Text(map.info.name) && std::ranges::any_of(names(), isOriginal)) {
        return withOnlyName(std::move(map), name);
    }
    setNameIn(map.info, language, name);
    return map;
}

bool MapLibrary::isNameTaken(const MapInfo& map, const fs::path& file) const
{
    const std::optional<Text> old = readMapName(file);
    const Text wanted = nameOf(map);
    return std::ranges::any_of(kLanguages, [&](Language language) {
        const std::string& name = wanted.in(language);
        return !isNamed(old, name) && std::ranges::any_of(names(), [&](const Text& other) {
            return isNamed(other, name);
        });
    });
}

Map MapLibrary::withFreeName(Map map) const
{
    std::set<std::string> taken;
    for (const Text& name : names()) {
        for (const Language language : kLanguages) {
            taken.insert(comparable(name.in(language)));
        }
    }
    const auto isTaken = [&](Language language) {
        const std::string name = nameIn(map.info, language);
        return !name.empty() && taken.contains(comparable(name));
    };
    const MapInfo original = map.info;
    for (int number = 2; std::ranges::any_of(kLanguages, isTaken); ++number) {
        for (const Language language : kLanguages) {
            setNameIn(map.info, language, numbered(nameIn(original, language), number));
        }
    }
    return map;
}

Result<BinEntry> MapLibrary::remove(std::string_view id) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? Bin(m_folder.parent_path()).moveIn(BinEntry::Kind::Map, *file)
                : failure(file.error());
}

Result<fs::path> MapLibrary::ownFile(std::string_view id) const
{
    if (const auto file = fileOf(id)) {
        return *file;
    }
    return failure(embeddedMap(id) ? message("A built-in map cannot be changed. Make a copy of it.")
                                   : noSuchMap(id));
}

std::vector<Text> MapLibrary::names() const
{
    std::vector<Text> names;
    for (const std::string_view id : builtInMapIds()) {
        names.push_back(nameOf(builtInMap(id).value_or(Map()).info));
    }
    for (const fs::path& file : filesIn(m_folder)) {
        if (std::optional<Text> name = readMapName(file)) {
            names.push_back(std::move(*name));
        }
    }
    return names;
}

} // namespace snake
