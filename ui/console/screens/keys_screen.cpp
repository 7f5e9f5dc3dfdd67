#include "ui/console/screens/keys_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/keys.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// The console edition makes no sound.
std::vector<Binding> shownBindings(const Keymap& keymap)
{
    std::vector<Binding> bindings(keymap.bindings().begin(), keymap.bindings().end());
    std::erase_if(bindings, [](const Binding& binding) { return binding.action == Action::Mute; });
    return bindings;
}

Text keysOf(const Binding& binding)
{
    if (binding.keys.empty()) {
        return {};
    }
    const Text first = labelOf(binding.keys.front());
    return binding.keys.size() == 1 ? first : msg::kKeyList(first, labelOf(binding.keys.back()));
}

} // namespace

void KeysScreen::press(const Keystroke& stroke)
{
    if (m_awaitedSlot) {
        if (stroke.key == Key::Escape) {
            m_awaitedSlot.reset();
        } else if (stroke.key && stroke.isFresh() && Keymap::isBindable(*stroke.key)) {
            offer(*stroke.key, *std::exchange(m_awaitedSlot, std::nullopt));
        }
    } else if (stroke.key == Key::Tab) {
        m_awaitedSlot = 1;
    } else if (stroke.key == Key::Delete) {
        const std::string_view id = selected().id;
        app().profile().changeSettings([&](Settings& settings) { settings.keymap.bind(id, {}); });
    } else {
        MenuScreen::press(stroke);
    }
}

Text KeysScreen::title() const
{
    return msg::kKeys;
}

std::vector<MenuItem> KeysScreen::items()
{
    std::vector<MenuItem> list;
    for (const Binding& binding : shownBindings(keymap())) {
        const bool isAwaited = m_awaitedSlot && list.size() == cursor().index();
        list.push_back({binding.label(), isAwaited ? msg::kPressAKey : keysOf(binding),
                        [this] { m_awaitedSlot = 0; }});
    }
    return list;
}

std::vector<KeyHint> KeysScreen::hintsFor(const MenuItem& /*selected*/) const
{
    return {hint(Key::Enter, words::kSetKey), hint(Key::Tab, words::kSecondKey),
            hint(Key::Delete, words::kUnbind)};
}

const Keymap& KeysScreen::keymap() const
{
    return app().profile().settings().keymap;
}

Binding KeysScreen::selected()
{
    return shownBindings(keymap())[cursor().index()];
}

void KeysScreen::offer(Key key, std::size_t slot)
{
    if (const Binding* other = keymap().clashWith(selected().id, key)) {
        app().open<ConfirmScreen>(title(), words::kKeyClash(labelOf(key), other->label()),
                                  [this, key, slot] { bind(key, slot); });
    } else {
        bind(key, slot);
    }
}

void KeysScreen::bind(Key key, std::size_t slot)
{
    const std::string_view id = selected().id;
    app().profile().changeSettings([&](Settings& settings) {
        while (const Binding* other = settings.keymap.clashWith(id, key)) {
            std::vector<Key> rest = other->keys;
            std::erase(rest, key);
            settings.keymap.bind(other->id, std::move(rest));
        }
        settings.keymap.setKey(id, slot, key);
    });
}

} // namespace snake::console
