#pragma once

#include "ui/console/terminal/event.h"

#include <bitset>
#include <vector>

namespace snake::console {

/// The fields of a Win32 KEY_EVENT_RECORD.
struct KeyRecord {
    bool isDown = true;
    int repeatCount = 1;
    std::uint16_t virtualKey = 0;
    std::uint16_t scanCode = 0;
    char16_t unit = 0;
    bool isShortcut = false; ///< Ctrl or Alt is down, but not both, which is AltGr.
    bool isEnhanced = true;  ///< An arrow that is not, is one of the keypad.
};

/// Turns a Windows console's key records into keystrokes. It needs no Windows, so it is tested
/// everywhere.
class KeyDecoder {
public:
    /// None for a release or a modifier; several for a record that stands for repeats.
    [[nodiscard]] std::vector<Keystroke> decode(const KeyRecord& record);

    /// A key that is let go while another window has the focus sends no release.
    void releaseAll() { m_down.reset(); }

private:
    [[nodiscard]] char32_t characterOf(char16_t unit);

    std::bitset<256> m_down; ///< By virtual key.
    char16_t m_highSurrogate = 0;
};

} // namespace snake::console
