#pragma once

#include "core/model/setup.h"
#include "core/session/action.h"
#include "core/session/keyboard_layout.h"
#include "core/session/keymap.h"

namespace snake {

/// Turns the key presses of one game into actions, and knows whose snake each set of keys steers.
class GameKeys {
public:
    /// What the game is waiting for, since a few keys then mean something else.
    enum class Awaiting : std::uint8_t { Nothing, GoAhead, Answer };

    explicit GameKeys(GameSetup setup) : m_setup(std::move(setup)) {}

    void setKeymap(Keymap keymap);
    void setLayout(const KeyboardLayout& layout);
    /// For people at a screen: each starts on the side of their keys, and the keypad always steers.
    void host();

    /// In the keyboard's own letters.
    [[nodiscard]] const Keymap& letters() const { return m_letters; }
    [[nodiscard]] std::optional<SnakeId> snakeOf(int player) const;
    [[nodiscard]] int playerOf(SnakeId id) const;

    /// A press that carries its place also corrects the layout.
    [[nodiscard]] std::optional<PlayerAction> actionOf(KeyPress press, Awaiting awaiting);

private:
    [[nodiscard]] std::optional<PlayerAction> keypadActionOf(KeyPress press) const;
    [[nodiscard]] std::optional<Action> fixedActionOf(Key key, Awaiting awaiting) const;
    void update();

    GameSetup m_setup;
    Keymap m_keymap; ///< As stored, with steering by place.
    KeyboardLayout m_layout;
    Keymap m_letters;
    std::vector<int> m_players; ///< By snake, once hosted.
    bool m_isHosted = false;
};

} // namespace snake
