#pragma once

#include "ui/console/canvas/canvas.h"
#include "ui/console/terminal/event.h"

#include <chrono>
#include <memory>

namespace snake::console {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;

/// All that the screens know of ncursesw or of the Win32 console. It leaves the terminal as it
/// found it, when it is destroyed and when the program crashes.
class Terminal {
public:
    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    virtual ~Terminal() = default;

    [[nodiscard]] virtual Display display() const = 0;

    /// Sends the cells that changed since the last canvas.
    virtual void show(const Canvas& canvas) = 0;

    /// Sleeps until something happens, or for `limit` at most.
    virtual Event wait(std::optional<Duration> limit) = 0;

    /// Returns whether `text`, in UTF-8, is known to be on the clipboard. A terminal that cannot
    /// tell prints it on the shell's screen, with `advice` below, and stays there until Enter.
    [[nodiscard]] virtual bool copy(std::string_view text, std::string_view advice) = 0;

    /// Whether a Chinese input method that the game cannot switch off may be taking the letters.
    [[nodiscard]] virtual bool mayComposeLetters() const { return false; }
};

/// Takes over the terminal that the program runs in. There can be one at a time.
[[nodiscard]] Result<std::unique_ptr<Terminal>> openTerminal();

} // namespace snake::console
