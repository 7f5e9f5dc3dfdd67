#pragma once

#include <string>
#include <string_view>

// What can be known of the program that shows a Windows console.

namespace snake::console {

/// Whether a terminal shows it, such as Windows Terminal or the far end of SSH, and not the
/// classic console window.
[[nodiscard]] bool isPseudoConsole();

/// Those of `glyphs` that the classic window would draw as boxes: before Windows 11 it takes none
/// from another font. `buffer` is the HANDLE of a screen buffer.
[[nodiscard]] std::u32string missingFromFont(void* buffer, std::u32string_view glyphs);

} // namespace snake::console
