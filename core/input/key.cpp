#include "core/input/key.h"

#include "core/text/messages/keys.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

struct NamedKey {
    Key key;
    std::string_view id;
    std::string_view label{};
};

constexpr auto kNamedKeys = std::to_array<NamedKey>({
    {Key::Up, "Up", "↑"},
    {Key::Right, "Right", "→"},
    {Key::Down, "Down", "↓"},
    {Key::Left, "Left", "←"},
    {Key::Backspace, "Backspace"},
    {Key::Tab, "Tab"},
    {Key::Enter, "Enter"},
    {Key::Escape, "Esc"},
    {Key::Space, "Space"},
    {Key::Home, "Home"},
    {Key::End, "End"},
    {Key::PageUp, "PageUp"},
    {Key::PageDown, "PageDown"},
    {Key::Insert, "Insert"},
    {Key::Delete, "Delete"},
    {Key::F1, "F1"},
    {Key::F2, "F2"},
    {Key::F3, "F3"},
    {Key::F4, "F4"},
    {Key::F5, "F5"},
    {Key::F6, "F6"},
    {Key::F7, "F7"},
    {Key::F8, "F8"},
    {Key::F9, "F9"},
    {Key::F10, "F10"},
    {Key::F11, "F11"},
    {Key::F12, "F12"},
});

const NamedKey* named(Key key)
{
    const auto found = std::ranges::find(kNamedKeys, key, &NamedKey::key);
    return found == kNamedKeys.end() ? nullptr : &*found;
}

} // namespace

std::string idOf(Key key)
{
    const NamedKey* name = named(key);
    return name != nullptr ? std::string(name->id) : std::string(1, static_cast<char>(key));
}

std::optional<Key> keyWithId(std::string_view id)
{
    if (id.size() == 1 && id[0] >= ' ' && id[0] <= '~') {
        return keyFor(id[0]);
    }
    for (const NamedKey& name : kNamedKeys) {
        if (std::ranges::equal(name.id, id, {}, keyFor, keyFor)) {
            return name.key;
        }
    }
    return std::nullopt;
}

Text labelOf(Key key)
{
    if (key == Key::Space) {
        return msg::kSpaceKey;
    }
    const NamedKey* name = named(key);
    return name != nullptr && !name->label.empty() ? Text(name->label) : Text(idOf(key));
}

} // namespace snake
