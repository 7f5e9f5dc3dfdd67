#include "core/formats/map/map_writer.h"

#include "core/formats/map/end_marks.h"
#include "core/formats/map/map_header.h"
#include "core/model/pieces.h"

namespace snake {
namespace {

char symbolAt(const Position& position, Cell cell)
{
    if (const auto id = position.occupant(cell)) {
        const Snake& snake = position.snake(*id);
        if (cell == snake.head()) {
            return Tile::start(snake.heading()).symbol();
        }
        if (position.isPuzzle()) {
            return '+';
        }
        return position.snakes().size() == 1 ? 'o'
                                             : static_cast<char>('1' + std::to_underlying(*id));
    }
    if (const Item* item = position.itemAt(cell)) {
        return kItemTypes[item->kind].symbol;
    }
    const Tile tile = position.tileAt(cell);
    return tile.kind() == TileKind::Door && isActive(position, cell) ? '/' : tile.symbol();
}

} // namespace

int formatVersionOf(const Map& map)
{
    return std::max(versionNeededBy(map.info), hasPieces(map.tiles) ? kPuzzlesVersion : 1);
}

std::string writeMap(const Map& map)
{
    const int version = formatVersionOf(map);
    return writeHeader(kMapSignature, version, headerFieldsOf(map.info, version)) + '\n'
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

std::string writePosition(const Position& position)
{
    std::string picture;
    for (const Cell cell : position.board().tiles().cells()) {
        picture += symbolAt(position, cell);
        if (cell.x == position.board().size().width - 1) {
            picture += '\n';
        }
    }
    return picture;
}

} // namespace snake
