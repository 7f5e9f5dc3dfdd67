#include "core/storage/map_library.h"

#include "core/platform/files.h"
#include "core/storage/embedded_files.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include "core/platform/file_names.h"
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

bool isNamed(const MapEntry& entry, std::string_view name)
{
    const std::string wanted = comparable(name);
    return entry.map && !wanted.empty()
           && (comparable(entry.map->info.name) == wanted
               || comparable(entry.map->info.chineseName) == wanted);
}

/// "Maze" and "Maze 2" both give "Maze 3".
std::string numbered(std::string_view name, int number)
{
    const std::size_t space = name.rfind(' ');
    if (space != std::string_view::npos && parseNumber<std::uint8_t>(name.substr(space + 1))) {
        name = name.substr(0, space);
    }
    return name.empty() ? "" : std::string(name) + ' ' + std::to_string(number);
}

Text noSuchMap(std::string_view id)
{
    return kNoSuchMap(safeLine(id));
}

} // namespace

Text MapEntry::name() const
{
    return map ? nameOf(map->info) : Text(safeLine(id));
}

std::vector<std::string_view> builtInMapIds()
{
    std::vector<std::string_view> ids;
    for (const EmbeddedFile& file : embeddedMaps()) {
        ids.push_back(file.stem);
    }
    std::ranges::stable_sort(ids, {}, [](std::string_view id) {
        return std::pair(id.starts_with(kArenaPrefix),
                         id != kDefaultMapId && id != kDefaultArenaId);
    });
    return ids;
}

std::optional<Map> builtInMap(std::string_view id)
{
    const EmbeddedFile* file = embeddedMap(id);
    return file ? readMap(file->bytes, id).map : std::nullopt;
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

std::vector<MapEntry> MapLibrary::list() const
{
    std::vector<MapEntry> entries;
    for (const std::string_view id : builtInMapIds()) {
        entries.push_back({.id = std::string(id), .map = find(id)});
    }
    const auto builtIn = std::ssize(entries);
    for (const fs::path& file : filesIn(m_folder)) {
        entries.push_back({mapIdOf(file), file, readMapFile(file).result(utf8Of(file.filename()))});
    }
    std::ranges::stable_sort(
        entries.begin() + builtIn, entries.end(), {},
        [](const MapEntry& entry) { return comparable(entry.name().in(Language::English)); });
    return entries;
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
    for (const MapEntry& entry : list()) {
        if (isNamed(entry, idOrPath)) {
            return entry.isBuiltIn() ? MapReading{*entry.map} : readMapFile(entry.file);
        }
    }
    return {.errors = {{.message = noSuchMap(idOrPath), .namesFile = true}}};
}

std::optional<fs::path> MapLibrary::fileOf(std::string_view id) const
{
    // An id is only ever compared with what the folder holds, so none can lead out of it.
    for (const fs::path& file : filesIn(m_folder)) {
        if (mapIdOf(file) == id) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<std::string> MapLibrary::ownMapNamed(std::string_view name) const
{
    for (const MapEntry& entry : list()) {
        if (!entry.isBuiltIn() && isNamed(entry, name)) {
            return entry.id;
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
        const std::string id = number == 1 ? base : base + '-' + std::to_string(number);
        const fs::path file = m_folder / pathFromUtf8(id + std::string(kMapExtension));
        if (!pathExists(file) && mapIdOf(file) == id) {
            const Result<> saved = saveMapFile(file, map);
            return saved ? Result<std::string>(id) : failure(saved.error());
        }
    }
}

Result<> MapLibrary::replace(std::string_view id, const Map& map) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? saveMapFile(*file, map) : failure(file.error());
}

Result<> MapLibrary::rename(std::string_view id, std::string_view name) const
{
    if (trimmed(name).empty()) {
        return failure(kNameIsEmpty);
    }
    Result<Map> map = find(id);
    if (!map) {
        return failure(map.error());
    }
    map->info.name = name;
    map->info.chineseName.clear();
    return replace(id, *map);
}

Result<std::string> MapLibrary::duplicate(std::string_view id) const
{
    const Result<Map> map = find(id);
    return map ? addUnderFreeName(*map) : failure(map.error());
}

Result<> MapLibrary::remove(std::string_view id) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? removeFile(*file) : failure(file.error());
}

Result<MapLibrary::Import> MapLibrary::importFile(const fs::path& file) const
{
    const MapReading reading = readMapFile(file);
    const Result<Map> map = reading.result(utf8Of(file.filename()));
    const Result<std::string> id = map ? addUnderFreeName(*map) : failure(map.error());
    return id ? Result<Import>({*id, reading.warnings}) : failure(id.error());
}

Result<> MapLibrary::exportFile(std::string_view id, const fs::path& file) const
{
    const Result<Map> map = find(id);
    return map ? saveMapFile(file, *map) : failure(map.error());
}

Result<fs::path> MapLibrary::ownFile(std::string_view id) const
{
    if (const auto file = fileOf(id)) {
        return *file;
    }
    return failure(embeddedMap(id) ? kBuiltInIsFixed : noSuchMap(id));
}

Result<std::string> MapLibrary::addUnderFreeName(Map map) const
{
    std::set<std::string> taken;
    for (const MapEntry& entry : list()) {
        taken.insert(comparable(entry.name().in(Language::English)));
    }
    const MapInfo original = map.info;
    for (int number = 2; taken.contains(comparable(map.info.name)); ++number) {
        map.info.name = numbered(original.name, number);
        map.info.chineseName = numbered(original.chineseName, number);
    }
    return add(map);
}

} // namespace snake
