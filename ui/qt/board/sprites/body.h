#pragma once

#include "core/model/snake.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

#include <cstdint>

namespace snake::qt {

/// A body is drawn as one line through the middles of its cells, from the tip of the tail to the
/// middle of the head. These say how far along it the ends reshape a cell, in cells.
inline constexpr int kHeadReach = 2;
inline constexpr int kLongestTaper = 4;

/// All that decides how a snake looks in one cell. Lengths are in pixels along the body, from the
/// middle of the cell.
struct BodyPiece {
    enum class Form : std::uint8_t {
        Plain,
        Fed,      ///< Bulges round a swallowed food.
        Dead,     ///< Grey, to tell it from its rivals.
        Sinking,  ///< Fades out into a portal.
        Emerging, ///< Fades in out of one.
    };

    enum class Build : std::uint8_t {
        Whole,
        Bead, ///< Between two gaps.
        Gap,  ///< A dotted thread, which the head may cross.
    };

    enum class Level : std::uint8_t {
        Ground,
        Bridge, ///< Over another piece, from which a margin parts it.
    };

    std::int16_t toHead = 0; ///< Negative while the head has yet to get there.
    std::int16_t toTail = 0; ///< Negative once the tail has gone by.
    std::int16_t taper = 0;  ///< The length over which the tail narrows.
    Heading in = Heading::Right;
    Heading out = Heading::Right;
    SnakeId snake{};
    Form form = Form::Plain;
    Build build = Build::Whole;
    Level level = Level::Ground;

    friend bool operator==(const BodyPiece&, const BodyPiece&) = default;
};

/// The ring on one side of a cell, through which a body leaps to a cell far away.
struct GateLook {
    Heading side = Heading::Right;

    friend bool operator==(const GateLook&, const GateLook&) = default;
};

/// The pixels that a snake has still to glide to be where the rules have it.
struct Glide {
    int side = 1; ///< Of a cell.
    int head = 0;
    int tail = 0; ///< 0 while it grows. Negative while what was the head arrives.
};

/// The piece in the `index`-th cell from the head. Index -1 is the cell ahead, and one past the
/// tail is the cell that the snake has just left. All pieces far from the ends are alike.
[[nodiscard]] BodyPiece pieceOf(const Snake& snake, int index, const Glide& glide);

/// Each pixel is coloured by its distance from the line of the body. Neighbouring pieces therefore
/// meet exactly, which two antialiased paths never do.
[[nodiscard]] QImage paintSprite(const BodyPiece& piece, int side, const Theme& theme);

[[nodiscard]] QImage paintSprite(const GateLook& look, int side, const Theme& theme);

} // namespace snake::qt
