#include "core/input/keymap.h"

#include "core/model/enum_table.h"
#include "core/text/messages/keys.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace snake {
namespace {

bool has(const Binding& binding, Key key)
{
    return std::ranges::count(binding.keys, key) > 0;
}

template <typename Predicate>
const Binding* firstOf(std::span<const Binding> bindings, Predicate matches)
{
    const auto found = std::ranges::find_if(bindings, matches);
    return found == bindings.end() ? nullptr : &*found;
}

/// Up, right, down and left, as in Action.
using Cross = std::array<Key, 4>;

constexpr Cross crossOf(std::string_view letters)
{
    return {keyFor(letters[0]), keyFor(letters[1]), keyFor(letters[2]), keyFor(letters[3])};
}

constexpr Cross kArrowCross{Key::Up, Key::Right, Key::Down, Key::Left};

struct Scheme {
    Message name;
    std::array<Cross, kMaxPlayers> sets;
};

// One who plays alone has the first two sets.
constexpr EnumTable<KeyScheme, Scheme> kSchemes({
    {KeyScheme::Arrows,
     {message("Arrows and W A S D"),
      {kArrowCross, crossOf("WDSA"), crossOf("ILKJ"), crossOf("8654")}}},
    {KeyScheme::Vi,
     {message("H J K L and arrows"),
      {crossOf("KLJH"), kArrowCross, crossOf("WDSA"), crossOf("8654")}}},
    {KeyScheme::Keypad,
     {message("Keypad and W A S D"),
      {crossOf("8654"), crossOf("WDSA"), crossOf("ILKJ"), kArrowCross}}},
});

} // namespace

Text Binding::label() const
{
    constexpr std::array<Message, kMaxPlayers> kLabels{
        message("First player: %1"), message("Second player: %1"), message("Third player: %1"),
        message("Fourth player: %1")};
    const Text name = nameOf(action);
    return steers() ? kLabels.at(static_cast<std::size_t>(player))(name) : name;
}

Keymap::Keymap()
    : m_bindings{
          {"up", Action::Up, 0, {Key::Up}},
          {"left", Action::Left, 0, {Key::Left}},
          {"down", Action::Down, 0, {Key::Down}},
          {"right", Action::Right, 0, {Key::Right}},
          {"up2", Action::Up, 1, {keyFor('W')}},
          {"left2", Action::Left, 1, {keyFor('A')}},
          {"down2", Action::Down, 1, {keyFor('S')}},
          {"right2", Action::Right, 1, {keyFor('D')}},
          {"faster", Action::Faster, 0, {Key::F1, keyFor('+')}},
          {"slower", Action::Slower, 0, {Key::F2, keyFor('-')}},
          {"pause", Action::Pause, 0, {Key::Space, keyFor('P')}},
          {"restart", Action::Restart, 0, {keyFor('R')}},
          {"rewind", Action::Rewind, 0, {keyFor('Z'), Key::Backspace}},
          {"hint", Action::Hint, 0, {keyFor('H')}},
          {"mute", Action::Mute, 0, {keyFor('M')}},
          {"up3", Action::Up, 2, {keyFor('I')}},
          {"left3", Action::Left, 2, {keyFor('J')}},
          {"down3", Action::Down, 2, {keyFor('K')}},
          {"right3", Action::Right, 2, {keyFor('L')}},
          {"up4", Action::Up, 3, {keyFor('8')}},
          {"left4", Action::Left, 3, {keyFor('4')}},
          {"down4", Action::Down, 3, {keyFor('5')}},
          {"right4", Action::Right, 3, {keyFor('6')}},
      }
{
}

const Binding* Keymap::bindingFor(Key key) const
{
    return firstOf(m_bindings, [key](const Binding& binding) { return has(binding, key); });
}

std::span<const Key> Keymap::keysFor(Action action, int player) const
{
    const Binding* found = firstOf(m_bindings, [=](const Binding& binding) {
        return binding.action == action && binding.player == player;
    });
    return found != nullptr ? found->keys : std::span<const Key>();
}

const Binding* Keymap::clashWith(std::string_view id, Key key) const
{
    return firstOf(m_bindings,
                   [=](const Binding& binding) { return binding.id != id && has(binding, key); });
}

bool Keymap::bind(std::string_view id, std::vector<Key> keys)
{
    const auto binding = std::ranges::find(m_bindings, id, &Binding::id);
    if (binding == m_bindings.end() || keys.size() > kKeysPerBinding
        || !std::ranges::all_of(keys, isBindable)) {
        return false;
    }
    binding->keys = std::move(keys);
    return true;
}

bool Keymap::setKey(std::string_view id, std::size_t slot, std::optional<Key> key)
{
    const auto binding = std::ranges::find(m_bindings, id, &Binding::id);
    if (binding == m_bindings.end()) {
        return false;
    }
    std::vector<Key> keys = binding->keys;
    const auto place = [&] {
        return keys.begin() + static_cast<std::ptrdiff_t>(std::min(slot, keys.size()));
    };
    if (slot < keys.size()) {
        keys.erase(place());
    }
    if (key) {
        std::erase(keys, *key);
        keys.insert(place(), *key);
    }
    return bind(id, std::move(keys));
}

bool Keymap::moveKey(std::string_view id, std::size_t slot, Key key)
{
    if (!setKey(id, slot, key)) {
        return false;
    }
    for (Binding& other : m_bindings) {
        if (other.id != id) {
            std::erase(other.keys, key);
        }
    }
    return true;
}

Text nameOf(KeyScheme scheme)
{
    return kSchemes[scheme].name;
}

void applyScheme(Keymap& keymap, KeyScheme scheme)
{
    const Keymap before = keymap;
    for (const Binding& binding : before.bindings()) {
        if (binding.steers()) {
            keymap.bind(binding.id, {});
            keymap.moveKey(binding.id, 0,
                           kSchemes[scheme].sets.at(static_cast<std::size_t>(
                               binding.player))[std::to_underlying(binding.action)]);
        }
    }
    for (const Binding& binding : before.bindings()) {
        for (const char spare : std::string_view("GFXEQUO1379")) {
            if (!binding.keys.empty() && keymap.keysFor(binding.action, binding.player).empty()
                && keymap.bindingFor(keyFor(spare)) == nullptr) {
                keymap.bind(binding.id, {keyFor(spare)});
            }
        }
    }
}

std::optional<KeyScheme> schemeOf(const Keymap& keymap)
{
    for (const KeyScheme scheme : kEnumerators<KeyScheme>) {
        Keymap applied = keymap;
        applyScheme(applied, scheme);
        if (applied == keymap) {
            return scheme;
        }
    }
    return std::nullopt;
}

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
