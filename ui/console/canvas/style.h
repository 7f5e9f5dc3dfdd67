#pragma once

#include <cstdint>

namespace snake::console {

/// The sixteen colours that terminals share, in the order of their ANSI numbers.
enum class Colour : std::uint8_t {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Silver,
    Grey,
    BrightRed,
    BrightGreen,
    BrightYellow,
    BrightBlue,
    BrightMagenta,
    BrightCyan,
    White,
};

/// A terminal with no colour shows any paper but black in reverse video.
struct Style {
    Colour ink = Colour::Silver;
    Colour paper = Colour::Black;

    friend bool operator==(Style, Style) = default;
};

/// What each kind of text looks like, on every screen.
namespace style {
inline constexpr Style kPlain{};
inline constexpr Style kStrong{Colour::White};
inline constexpr Style kFaint{Colour::Grey};
inline constexpr Style kTitle{Colour::BrightGreen};
inline constexpr Style kAccent{Colour::Green};
inline constexpr Style kKey{Colour::BrightCyan};
inline constexpr Style kNotice{Colour::BrightYellow};
inline constexpr Style kSelected{Colour::Black, Colour::BrightGreen};
inline constexpr Style kFeat{Colour::Black, Colour::BrightYellow};
inline constexpr Style kField{Colour::Black, Colour::Silver};
} // namespace style

} // namespace snake::console
