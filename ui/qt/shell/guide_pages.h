#pragma once

#include "core/session/keymap.h"
#include "ui/qt/common/page.h"

namespace snake::qt {

/// The first launch: the aim and the controls. Any way on leads to the menu.
class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(const Keymap& keymap);
};

class HowToPlayPage : public Page {
    Q_OBJECT

public:
    explicit HowToPlayPage(const Keymap& keymap);
};

} // namespace snake::qt
