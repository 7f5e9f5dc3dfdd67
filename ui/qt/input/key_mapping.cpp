#include "ui/qt/input/key_mapping.h"

#include "ui/qt/input/system_layout.h"

#include <QAction>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

#include <array>

namespace snake::qt {
namespace {

constexpr std::array<std::pair<Qt::Key, Key>, 17> kNamedKeys{{
    {Qt::Key_Up, Key::Up},
    {Qt::Key_Right, Key::Right},
    {Qt::Key_Down, Key::Down},
    {Qt::Key_Left, Key::Left},
    {Qt::Key_Space, Key::Space},
    {Qt::Key_Return, Key::Enter},
    {Qt::Key_Enter, Key::Enter},
    {Qt::Key_Escape, Key::Escape},
    {Qt::Key_Backspace, Key::Backspace},
    {Qt::Key_Tab, Key::Tab},
    {Qt::Key_Home, Key::Home},
    {Qt::Key_End, Key::End},
    {Qt::Key_PageUp, Key::PageUp},
    {Qt::Key_PageDown, Key::PageDown},
    {Qt::Key_Insert, Key::Insert},
    {Qt::Key_Delete, Key::Delete},
    {Qt::Key_Clear, keyFor('5')}, // The middle of the keypad, with Num Lock off.
}};

KeyboardLayout& learntLayout()
{
    static KeyboardLayout layout;
    return layout;
}

std::optional<Key> placeOf(const QKeyEvent& event)
{
    const QString platform = QGuiApplication::platformName();
    if (platform == "cocoa") {
        return std::nullopt; // It gives no scan codes, and calls every arrow a key of the keypad.
    }
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        const auto arrow = static_cast<std::size_t>(event.key() - Qt::Key_Left);
        return arrow < 4 ? std::optional(keyFor("4862"[arrow])) : std::nullopt;
    }
    return KeyboardLayout::placeOfScanCode(event.nativeScanCode()
                                           - (platform == "windows" ? 0 : kX11KeyCodeOffset));
}

bool isAscii(int code)
{
    return code > ' ' && code <= '~';
}

std::optional<Key> keyOf(const QKeyEvent& event)
{
    const int code = event.key();
    for (const auto& [qtKey, key] : kNamedKeys) {
        if (code == qtKey) {
            return key;
        }
    }
    if (code >= Qt::Key_F1 && code <= Qt::Key_F12) {
        return static_cast<Key>(std::to_underlying(Key::F1) + code - Qt::Key_F1);
    }
    return isAscii(code) ? keyFor(static_cast<char>(code)) : placeOf(event);
}

} // namespace

std::optional<KeyPress> keyPressOf(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    const auto kind = event.isAutoRepeat() ? KeyPress::Kind::Repeat : KeyPress::Kind::Fresh;
    return keyOf(event).transform([&](Key key) {
        const KeyPress press{key, kind, placeOf(event)};
        learntLayout().learn(press);
        return press;
    });
}

KeyboardLayout keyboardLayout()
{
    constexpr unsigned kScanCodes = 0x36;
    // A letter that is not Latin stands for its place, and keeps it even if a Latin one is
    // elsewhere.
    for (const bool takesLatin : {true, false}) {
        for (unsigned scanCode = 0; scanCode < kScanCodes; ++scanCode) {
            const std::optional<Key> place = KeyboardLayout::placeOfScanCode(scanCode);
            const int letter = place ? systemLetterAt(scanCode) : 0;
            if (letter != 0 && isAscii(letter) == takesLatin) {
                learntLayout().learn(
                    {.key = takesLatin ? keyFor(static_cast<char>(letter)) : *place,
                     .place = place});
            }
        }
    }
    return learntLayout();
}

bool triggerByPlace(const QWidget& window, const QKeyEvent& event)
{
    const std::optional<Key> place = placeOf(event);
    if (isAscii(event.key()) || !place || event.modifiers().testFlag(Qt::KeypadModifier)) {
        return false;
    }
    const QKeySequence latin(QKeyCombination(event.modifiers(), static_cast<Qt::Key>(*place)));
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(latin)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace snake::qt
