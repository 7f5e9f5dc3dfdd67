#include "core/session/key_schemes.h"

#include "core/model/enum_table.h"

#include <string_view>

namespace snake {
namespace {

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

} // namespace snake
