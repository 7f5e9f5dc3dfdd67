#include "core/formats/map_writer.h"

#include "core/formats/map_header.h"
#include "core/formats/map_reader.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

/// The value as the reader will find it, so that writing it a second time gives the same bytes.
std::string onOneLine(std::string value)
{
    std::ranges::replace_if(value, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    const MapSource source(": " + toUtf8(toUtf32(value)));
    return toUtf8(source.lines().front().part(1).typed);
}

} // namespace

std::string writeMap(const Map& map)
{
    MapInfo info = map.info;
    for (std::string* text : {&info.name, &info.chineseName, &info.author}) {
        *text = onOneLine(*text);
    }
    for (HeaderField& field : info.otherFields) {
        field.value = onOneLine(field.value);
    }

    std::string text = std::string(kMapSignature) + ' ' + std::to_string(kMapFormatVersion) + '\n';
    for (const auto& [key, value] : headerFieldsOf(info)) {
        text.append(key).append(value.empty() ? ":" : ": ").append(value).append("\n");
    }
    return text + '\n' + writeFragment(map.tiles);
}

std::string writeFragment(const Tiles& tiles)
{
    std::string text;
    for (const Cell cell : tiles.cells()) {
        text += tiles[cell].symbol();
        if (cell.x + 1 == tiles.size().width) {
            text += '\n';
        }
    }
    return text;
}

} // namespace snake
