#pragma once

#include "ui/console/terminal/terminal.h"

#include <set>
#include <vector>

namespace snake::console {

/// Sorts keystrokes into presses and pasted text.
///
/// Some terminals bracket a paste. Others, Windows Terminal among them, send it as keys, and it
/// shows only by its speed: no hand presses three different keys in one burst. Steering keys are
/// not counted, since a slow link or a busy machine may deliver many of them at once.
class PasteDetector {
public:
    /// The longest silence within a burst, and within a paste, which may come in parts.
    static constexpr std::chrono::milliseconds kBurstGap{10};
    static constexpr std::chrono::milliseconds kPasteGap{150};

    enum class KeyUse : std::uint8_t { Steering, Other };

    void add(const Keystroke& stroke, KeyUse use);
    void openBracket();
    void closeBracket() { m_isBracketed = false; }

    [[nodiscard]] bool isPasting() const { return m_text.has_value(); }

    /// How long to wait for more before the burst has ended. Steering never waits.
    [[nodiscard]] Duration timeout() const;

    struct Burst {
        std::vector<Keystroke> presses;
        std::optional<std::string> paste; ///< In UTF-8.
    };

    /// Ends the burst. A paste whose bracket is still open goes on.
    [[nodiscard]] Burst take();

private:
    std::vector<Keystroke> m_strokes;
    std::set<Key> m_textKeys; ///< Those among m_strokes that type something and do not steer.
    std::optional<std::string> m_text;
    bool m_isBracketed = false;
};

} // namespace snake::console
