#pragma once

#include "core/session/keymap.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// Which key does what.
class KeysScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void press(const Keystroke& stroke) override;

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] std::vector<KeyHint> hintsFor(const MenuItem& selected) const override;

    [[nodiscard]] const Keymap& keymap() const;
    [[nodiscard]] Binding selected();
    void offer(Key key, std::size_t slot);
    void bind(Key key, std::size_t slot);

    std::optional<std::size_t> m_awaitedSlot; ///< Which of the selected row's keys comes next.
};

} // namespace snake::console
