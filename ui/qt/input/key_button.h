#pragma once

#include "core/input/key.h"

#include <QPushButton>

namespace snake::qt {

/// Shows one key. Once pressed it is checked, and listens for the key that should take its place.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton();

    void showKey(std::optional<Key> key);

signals:
    /// Nothing if the key is to be cleared.
    void keyChosen(std::optional<snake::Key> key);
    void keyRefused();

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void hear(const QKeyEvent& event);
    void showCaption();

    Text m_caption;
};

} // namespace snake::qt
