#pragma once

#include "core/session/keymap.h"

#include <QWidget>

class QLabel;

namespace snake::qt {

class KeyButton;

/// Edits a Keymap, and warns of a key that is bound twice.
class KeysForm : public QWidget {
    Q_OBJECT

public:
    KeysForm();

    [[nodiscard]] const Keymap& keymap() const { return m_keymap; }
    void setKeymap(Keymap keymap);

private:
    struct Slot {
        std::size_t binding = 0; ///< In Keymap::bindings().
        std::size_t key = 0;     ///< In Binding::keys.
        KeyButton* button = nullptr;
    };

    KeyButton* addSlot(std::size_t binding, std::size_t key);
    void rebind(const Slot& slot, std::optional<Key> key);
    void showKeys();
    void showAdvice(const Text& advice, bool isWarning);
    [[nodiscard]] std::optional<Text> firstClash() const;

    Keymap m_keymap;
    std::vector<Slot> m_slots;
    QLabel* m_advice;
};

} // namespace snake::qt
