#pragma once

#include <optional>
#include <string_view>

// What a Windows console needs from the window system.

namespace snake::console {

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
