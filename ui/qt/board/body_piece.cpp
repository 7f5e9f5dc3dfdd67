#include "ui/qt/board/body_piece.h"

#include <algorithm>

namespace snake::qt {

BodyPiece pieceOf(const Snake& snake, int index, const Glide& glide)
{
    const auto headingInto = [&snake](int cell) {
        if (cell == snake.length() && snake.vacated()) {
            return snake.vacated()->heading;
        }
        return snake.segment(std::clamp(cell, 0, snake.length() - 1)).heading;
    };
    const int side = glide.side;
    const int toHead = index * side - glide.head;
    const int toTail = (snake.length() - 1 - index) * side + glide.tail;
    const int taper = std::min((toHead + toTail) * 3 / 4, (kLongestTaper - 1) * side);
    return {.toHead = static_cast<std::int16_t>(std::min(toHead, kHeadReach * side)),
            .toTail = static_cast<std::int16_t>(std::min(toTail, kLongestTaper * side)),
            .taper = static_cast<std::int16_t>(taper),
            .in = headingInto(index),
            .out = headingInto(index - 1),
            .snake = snake.id()};
}

} // namespace snake::qt
