#include "ui/qt/input/key_button.h"

#include "core/input/keymap.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_mapping.h"

#include "core/text/messages/common.h"
#include <QKeyEvent>

namespace snake::qt {

KeyButton::KeyButton()
{
    setCheckable(true);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::toggled, this, &KeyButton::showCaption);
    keepTranslated(this, [this] { showCaption(); });
}

void KeyButton::showKey(std::optional<Key> key)
{
    m_caption = key ? labelOf(*key) : message("None");
    setRole(this, key ? Role::Plain : Role::QuietButton);
    showCaption();
}

// Here and not in keyPressEvent(), which Tab and shortcuts never reach.
bool KeyButton::event(QEvent* event)
{
    if (isChecked() && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress) {
        return QPushButton::event(event);
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (!isChecked() && !isEnter(press)) {
        return QPushButton::event(event);
    }
    if (press.isAutoRepeat()) {
        return true;
    }
    if (isChecked()) {
        hear(press);
    } else {
        setChecked(true);
    }
    return true;
}

void KeyButton::focusOutEvent(QFocusEvent* event)
{
    setChecked(false);
    QPushButton::focusOutEvent(event);
}

void KeyButton::hear(const QKeyEvent& event)
{
    const std::optional<KeyPress> press = keyPressOf(event);
    if (event.key() == Qt::Key_Shift) {
        return;
    }
    if (event.key() == Qt::Key_Escape) {
        setChecked(false);
    } else if (!press || !Keymap::isBindable(press->key) || press->key == Key::F11) {
        emit keyRefused(); // F11 is the window's, for full screen.
    } else {
        setChecked(false);
        emit keyChosen(press->key == Key::Delete ? std::nullopt : std::optional(press->key));
    }
}

void KeyButton::showCaption()
{
    setText(translated(isChecked() ? msg::kPressAKey : m_caption).replace('&', "&&"));
    setAccessibleDescription(translated(m_caption));
}

} // namespace snake::qt
