#include "core/session/keyboard_layout.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace snake {

KeyboardLayout::KeyboardLayout()
{
    for (std::size_t place = 0; place < m_letters.size(); ++place) {
        m_letters[place] = static_cast<Key>(place);
    }
}

std::optional<Key> KeyboardLayout::placeOfScanCode(unsigned scanCode)
{
    constexpr unsigned kFirst = 0x10;
    constexpr std::string_view kRows = "QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./";
    const unsigned index = scanCode - kFirst;
    return index < kRows.size() && kRows[index] != ' ' ? std::optional(keyFor(kRows[index]))
                                                       : std::nullopt;
}

bool KeyboardLayout::learn(KeyPress press)
{
    if (!press.place || press.key >= Key::Up || press.key <= Key::Space
        || letterAt(*press.place) == press.key) {
        return false;
    }
    std::swap(m_letters[std::to_underlying(placeOf(press.key))],
              m_letters[std::to_underlying(*press.place)]);
    return true;
}

Key KeyboardLayout::placeOf(Key letter) const
{
    return static_cast<Key>(std::ranges::find(m_letters, letter) - m_letters.begin());
}

Keymap KeyboardLayout::lettersOf(const Keymap& keymap, int people) const
{
    Keymap letters = keymap;
    std::vector<Key> steering;
    std::vector<Key> taken;
    for (Binding binding : keymap.bindings()) {
        if (!binding.steers()) {
            taken.insert(taken.end(), binding.keys.begin(), binding.keys.end());
            continue;
        }
        std::ranges::transform(binding.keys, binding.keys.begin(),
                               [this](Key place) { return letterAt(place); });
        if (binding.player < std::max(people, 2)) {
            steering.insert(steering.end(), binding.keys.begin(), binding.keys.end());
        }
        letters.bind(binding.id, binding.keys);
    }
    taken.insert(taken.end(), steering.begin(), steering.end());

    const auto freed = [&](Key letter) {
        if (std::ranges::count(steering, letter) == 0) {
            return letter;
        }
        // From letter to place to letter always leads back to the start, if no key on the way is
        // free.
        Key other = letterAt(letter);
        while (other != letter && std::ranges::count(taken, other) > 0) {
            other = letterAt(other);
        }
        taken.push_back(other);
        return other;
    };
    for (Binding binding : keymap.bindings()) {
        if (!binding.steers()) {
            std::ranges::transform(binding.keys, binding.keys.begin(), freed);
            letters.bind(binding.id, binding.keys);
        }
    }
    return letters;
}

} // namespace snake
