#pragma once

#include "core/input/action.h"
#include "core/input/keymap.h"
#include "core/model/setup.h"

#include <vector>

namespace snake {

/// What a session is doing, as far as that changes the meaning of a key.
enum class InputContext : std::uint8_t {
    Playing,
    Waiting, ///< For the word to go ahead, which Space gives.
    Asking,  ///< Whether to play again.
    Replay,
};

/// For each person's snake, the player whose keys steer it, so that the snakes start in the order
/// in which their keys lie across the keyboard.
[[nodiscard]] std::vector<int> playersBySide(const GameSetup& setup, const Keymap& keymap);

/// Turns the key presses of one game into actions, and knows whose snake each set of keys steers.
class GameKeys {
public:
    /// Keys are read, and named, by the letters of `layout`.
    explicit GameKeys(const GameSetup& setup = {}, Keymap keymap = {},
                      const KeyboardLayout& layout = {});

    /// In the keyboard's own letters.
    [[nodiscard]] const Keymap& letters() const { return m_letters; }

    /// The snake that a set of keys steers, if it has one in this game.
    [[nodiscard]] std::optional<SnakeId> snakeOf(int player) const;
    /// For a person's snake.
    [[nodiscard]] int playerOf(SnakeId id) const { return m_players.at(std::to_underlying(id)); }

    /// A press that carries its place also corrects the layout.
    [[nodiscard]] std::optional<PlayerAction> actionOf(KeyPress press, InputContext context);

private:
    [[nodiscard]] int people() const { return static_cast<int>(m_players.size()); }
    [[nodiscard]] std::optional<PlayerAction> keypadActionOf(KeyPress press) const;

    Keymap m_keymap; ///< As stored, with steering by place.
    KeyboardLayout m_layout;
    std::vector<int> m_players; ///< By snake.
    Keymap m_letters;
};

} // namespace snake
