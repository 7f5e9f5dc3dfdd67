#pragma once

#include <optional>
#include <string>
#include <string_view>

// What a Windows console needs from the window system.

namespace snake::console {

/// Whether a terminal shows it, such as Windows Terminal or the far end of SSH, and not the
/// classic console window.
[[nodiscard]] bool isPseudoConsole();

/// Those of `glyphs` that the classic window would draw as boxes: before Windows 11 it takes none
/// from another font. `buffer` is the HANDLE of a screen buffer.
[[nodiscard]] std::u32string missingFromFont(void* buffer, std::u32string_view glyphs);

[[nodiscard]] bool copyToClipboard(std::string_view utf8);

/// Whether one of the player's keyboards is for Chinese, and so has an input method.
[[nodiscard]] bool hasChineseKeyboard();

/// Has `handler` called, on another thread, when the player signs out or shuts Windows down. The
/// program may be ended as soon as it returns.
void onSessionEnd(void (*handler)());

/// Keeps the console window's input method from swallowing W A S D, and gives it back for typing.
class InputMethod {
public:
    InputMethod() = default;
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    ~InputMethod() { allow(); }

    void allow();
    void forbid();

private:
    std::optional<bool> m_wasOpen; ///< Set while it is forbidden.
};

} // namespace snake::console
