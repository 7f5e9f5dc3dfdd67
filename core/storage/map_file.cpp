#include "core/storage/map_file.h"

#include "core/formats/map_writer.h"
#include "core/platform/files.h"
#include "core/text/messages/maps.h"

namespace snake {

MapReading readMapFile(const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxMapBytes);
    if (!bytes) {
        return {.errors = {{.message = bytes.error(), .namesFile = true}}};
    }
    return readMap(*bytes, utf8Of(file.stem()));
}

Result<> saveMapFile(const std::filesystem::path& file, const Map& map)
{
    const std::string bytes = writeMap(map);
    if (const MapReading again = readMap(bytes); !again.map) {
        return failure(msg::maps::kNotSaved(again.errors.front().message));
    }
    return writeFile(file, bytes);
}

} // namespace snake
