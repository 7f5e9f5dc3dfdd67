#include "core/formats/position_writer.h"

namespace snake {
namespace {

char symbolAt(const Position& position, Cell cell)
{
    if (const auto id = position.occupant(cell)) {
        const Snake& snake = position.snake(*id);
        if (cell == snake.head()) {
            return Tile::start(snake.heading()).symbol();
        }
        return position.snakes().size() == 1 ? 'o'
                                             : static_cast<char>('1' + std::to_underlying(*id));
    }
    if (const Item* item = position.itemAt(cell)) {
        return kItemTypes[item->kind].symbol;
    }
    return position.board().tiles()[cell].inPlay().symbol();
}

} // namespace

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
