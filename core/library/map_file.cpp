#include "core/library/map_file.h"

#include "core/formats/map/map_writer.h"
#include "core/platform/files.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

namespace snake {
namespace {

/// Cuts each run of long lines of one length down to the fewest rows that make a map.
std::string withFewRows(std::string_view bytes)
{
    constexpr std::size_t kLongLine = 32;
    std::string kept;
    std::size_t lastLength = 0;
    int run = 0;
    for (const std::string_view line : linesOf(bytes)) {
        const bool isRow = line.size() > kLongLine && !line.contains(':') && !line.contains('=');
        run = isRow && line.size() == lastLength ? run + 1 : 0;
        lastLength = line.size();
        if (run <= kMapSide.min) {
            kept.append(line).push_back('\n');
        }
    }
    return kept;
}

Result<std::string> bytesToSave(const Map& map)
{
    std::string bytes = writeMap(map);
    if (const MapReading again = readMap(bytes); !again.map) {
        return failure(msg::maps::kNotSaved(again.errors.front().message));
    }
    return bytes;
}

} // namespace

MapReading readMapFile(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxMapBytes);
    if (!bytes) {
        return {.errors = {{.message = bytes.error(), .namesFile = true}}};
    }
    return readMap(*bytes, utf8Of(file.stem()));
}

std::optional<Text> readMapName(const std::filesystem::path& file)
{
    const std::string bytes = readFile(file, kMaxMapBytes).value_or("");
    Result<Map> map = readDraft(withFewRows(bytes));
    if (!map) {
        map = readDraft(bytes); // A Nibbles level is only known by its full size.
    }
    if (!map) {
        return std::nullopt;
    }
    if (map->info.name.empty()) {
        map->info.name = trimmed(safeLine(utf8Of(file.stem())));
    }
    return nameOf(map->info);
}

Result<> saveMapFile(const std::filesystem::path& file, const Map& map)
{
    const Result<std::string> bytes = bytesToSave(map);
    return bytes ? writeFile(file, *bytes) : failure(bytes.error());
}

Result<bool> createMapFile(const std::filesystem::path& file, const Map& map)
{
    const Result<std::string> bytes = bytesToSave(map);
    return bytes ? createFile(file, *bytes) : failure(bytes.error());
}

std::filesystem::path fileNameFor(std::string_view mapName)
{
    return pathFromUtf8(fileStemFor(mapName) + std::string(kMapExtension));
}

bool losesTextIfSaved(const std::filesystem::path& file)
{
    return pathExists(file) && !isLosslessMap(readFile(file, kMaxMapBytes).value_or(""));
}

} // namespace snake
