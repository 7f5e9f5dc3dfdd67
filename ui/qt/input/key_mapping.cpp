#include "ui/qt/input/key_mapping.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <array>

namespace snake::qt {
namespace {

constexpr std::string_view kSteeringKeys = "WASDIJKL8456";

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

/// What a US keyboard has in the place of a key.
std::optional<char> characterAt(quint32 scanCode)
{
    // Windows gives the codes of the PC keyboard. X11 and Wayland give the same plus 8.
    constexpr std::array<std::pair<quint32, std::string_view>, 4> kRows{
        {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'"}, {44, "ZXCVBNM,./"}}};
    const QString platform = QGuiApplication::platformName();
    const quint32 offset = platform == "windows" ? 0 : 8;
    for (const auto& [first, row] : kRows) {
        if (const quint32 column = scanCode - offset - first; column < row.size()) {
            return platform == "cocoa" ? std::nullopt : std::optional(row[column]);
        }
    }
    return std::nullopt;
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
    const auto printed =
        code > ' ' && code <= '~' ? std::optional(static_cast<char>(code)) : std::nullopt;
    const auto placed = event.modifiers().testFlag(Qt::KeypadModifier)
                            ? std::nullopt
                            : characterAt(event.nativeScanCode());
    const bool goesByPlace =
        placed && (!printed || kSteeringKeys.contains(*placed) || kSteeringKeys.contains(*printed));
    return (goesByPlace ? placed : printed).transform(keyFor);
}

} // namespace

std::optional<KeyPress> keyPressOf(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    const auto kind = event.isAutoRepeat() ? KeyPress::Kind::Repeat : KeyPress::Kind::Fresh;
    return keyOf(event).transform([kind](Key key) { return KeyPress{key, kind}; });
}

} // namespace snake::qt
