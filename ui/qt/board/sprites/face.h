#pragma once

#include "core/model/snake.h"
#include "ui/qt/theme/theme.h"

#include <QImage>

namespace snake::qt {

/// All that decides how a snake's face looks.
struct FaceLook {
    enum class Mood : std::uint8_t { Calm, Hungry, Dead };

    Heading heading = Heading::Right; ///< In which the head came into its cell.
    Heading next = Heading::Right;    ///< The head turns half way to it at once.
    Mood mood = Mood::Calm;
    std::uint8_t isGentle = 0; ///< Nothing can kill it.

    friend bool operator==(const FaceLook&, const FaceLook&) = default;
};

/// The badge that tells one snake from the others without colour.
struct NumberLook {
    SnakeId snake{};

    friend bool operator==(const NumberLook&, const NumberLook&) = default;
};

/// The Arcade's multiplier, in a ring that runs down. Its sprite is three cells square.
struct MultiplierLook {
    static constexpr int kWhole = 16;

    std::uint8_t multiplier = 1;
    std::uint8_t timeLeft = kWhole;

    friend bool operator==(const MultiplierLook&, const MultiplierLook&) = default;
};

/// Three cells square, which leaves room for the tongue.
[[nodiscard]] QImage paintSprite(const FaceLook& look, int side, const Theme& theme);
[[nodiscard]] QImage paintSprite(const NumberLook& look, int side, const Theme& theme);
[[nodiscard]] QImage paintSprite(const MultiplierLook& look, int side, const Theme& theme);

} // namespace snake::qt
