#pragma once

namespace snake::qt {

/// X11 and Wayland number keys as a PC keyboard does, plus this.
inline constexpr unsigned kX11KeyCodeOffset = 8;

/// The character of a key of a PC keyboard in the present layout, which Qt does not tell. Any value
/// past ASCII only says that it is not ASCII, and 0 that the system cannot say.
[[nodiscard]] int systemLetterAt(unsigned scanCode);

} // namespace snake::qt
