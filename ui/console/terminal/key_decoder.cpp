#include "ui/console/terminal/key_decoder.h"

#include "core/input/keymap.h"
#include "core/text/unicode.h"

#include <array>

namespace snake::console {
namespace {

constexpr int kVirtualPageUp = 0x21;
constexpr std::array kFromPageUp{Key::PageUp, Key::PageDown, Key::End,   Key::Home,
                                 Key::Left,   Key::Up,       Key::Right, Key::Down};
constexpr int kVirtualInsert = 0x2D;
constexpr int kVirtualDelete = 0x2E;
constexpr int kVirtualF1 = 0x70;
constexpr int kVirtualF12 = 0x7B;

constexpr int kVirtualClear = 0x0C;
constexpr int kVirtualAlt = 0x12;
constexpr int kVirtualLeft = 0x25;

std::optional<Key> placeOf(const KeyRecord& record)
{
    if (const auto arrow = static_cast<std::size_t>(record.virtualKey - kVirtualLeft);
        arrow < 4 && !record.isEnhanced) {
        return keyFor("4862"[arrow]);
    }
    return KeyboardLayout::placeOfScanCode(record.scanCode);
}

std::optional<Key> keyOf(const KeyRecord& record)
{
    const int code = record.virtualKey;
    // A letter's virtual key is Latin in a Russian layout too.
    if (code >= 'A' && code <= 'Z') {
        return keyFor(static_cast<char>(code));
    }
    if (code >= kVirtualPageUp && code < kVirtualPageUp + static_cast<int>(kFromPageUp.size())) {
        return kFromPageUp[static_cast<std::size_t>(code - kVirtualPageUp)];
    }
    if (code >= kVirtualF1 && code <= kVirtualF12) {
        return static_cast<Key>(std::to_underlying(Key::F1) + code - kVirtualF1);
    }
    switch (code) {
    case kVirtualClear: return keyFor('5');
    case kVirtualInsert: return Key::Insert;
    case kVirtualDelete: return Key::Delete;
    case '\b':
    case '\t':
    case '\r':
    case 0x1B: return Keystroke::typing(static_cast<char32_t>(code)).key;
    default: return Keystroke::typing(record.unit).key.or_else([&] { return placeOf(record); });
    }
}

} // namespace

std::vector<Keystroke> KeyDecoder::decode(const KeyRecord& record)
{
    const std::size_t slot = record.virtualKey % m_down.size();
    const bool wasDown = slot != 0 && m_down[slot];
    m_down[slot] = record.isDown;
    // A pasted character that no key has comes as Alt and digits, and with the release of Alt.
    if (!record.isDown && record.virtualKey == kVirtualAlt && record.unit != 0) {
        const char32_t character = characterOf(record.unit);
        return std::vector(character != 0 ? 1 : 0, Keystroke::typing(character));
    }
    if (!record.isDown || record.isShortcut) {
        return {};
    }
    const Keystroke stroke{keyOf(record), characterOf(record.unit), KeyPress::Kind::Repeat,
                           placeOf(record)};
    if (!stroke.key && stroke.character == 0) {
        return {};
    }
    std::vector strokes(static_cast<std::size_t>(std::max(1, record.repeatCount)), stroke);
    if (!wasDown) {
        strokes.front().kind = KeyPress::Kind::Fresh;
    }
    return strokes;
}

/// 0 for a control character, and for the first half of a pair.
char32_t KeyDecoder::characterOf(char16_t unit)
{
    if (unit >= 0xD800 && unit < 0xDC00) {
        m_highSurrogate = unit;
        return 0;
    }
    if (unit >= 0xDC00 && unit < 0xE000) {
        return toUtf32(toUtf8(std::u16string{std::exchange(m_highSurrogate, u'\0'), unit})).back();
    }
    return Keystroke::typing(unit).character;
}

} // namespace snake::console
