#include "core/formats/map_writer.h"

#include "core/formats/end_marks.h"
#include "core/formats/map_header.h"

namespace snake {

int formatVersionOf(const MapInfo& info)
{
    return versionNeededBy(info);
}

std::string writeMap(const Map& map)
{
    return writeHeader(kMapSignature, formatVersionOf(map.info), headerFieldsOf(map.info)) + '\n'
           + writeFragment(map.tiles);
}

std::string writeMarkedMap(const Map& map)
{
    const EndMarks marks = EndMarks::ofMap();
    std::string text = writeMap(map);
    text.insert(text.find('\n') + 1, marks.startLine(map.size().height));
    return text + marks.endLine(map.size().height);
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
