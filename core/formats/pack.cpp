#include "core/formats/pack.h"

#include "core/formats/map_header.h"
#include "core/formats/map_writer.h"
#include "core/text/names.h"

namespace snake {

Text nameOf(const PackInfo& pack)
{
    constexpr std::size_t kLongestName = 40;
    return safeText(nameOf(MapInfo{.name = pack.name,
                                   .chineseName = pack.chineseName,
                                   .otherFields = pack.otherFields}),
                    kLongestName);
}

std::string writePack(const Pack& pack)
{
    const PackInfo& info = pack.info;
    std::vector<HeaderField> fields =
        headerFieldsOf({.name = info.name, .chineseName = info.chineseName, .author = info.author});
    fields.insert(fields.end(), info.otherFields.begin(), info.otherFields.end());
    std::string text = writeHeader(kPackSignature, kPackFormatVersion, fields);
    for (const Map& map : pack.maps) {
        text.append("\n").append(writeMap(map));
    }
    return text;
}

} // namespace snake
