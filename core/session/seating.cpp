#include "core/session/seating.h"

#include <algorithm>
#include <string_view>

namespace snake {
namespace {

/// How far to the right a player's key for down lies. Digits are taken to be the keypad's.
std::size_t keyboardColumnOf(const Keymap& keymap, int player)
{
    constexpr std::size_t kArrows = 15;
    constexpr std::size_t kKeypad = 18;
    const std::span<const Key> keys = keymap.keysFor(Action::Down, player);
    const char key = keys.empty() ? '\0' : static_cast<char>(keys.front());
    for (const std::string_view row : {"QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"}) {
        if (row.contains(key)) {
            return row.find(key);
        }
    }
    return key >= '0' && key <= '9' ? kKeypad : kArrows;
}

} // namespace

std::vector<int> playersBySide(const GameSetup& setup, const Keymap& keymap)
{
    const std::vector<Start> starts = seatedStarts(setup.map);
    std::vector<int> players;
    std::vector<std::size_t> snakes;
    for (int player = 0; player < setup.people(); ++player) {
        players.push_back(player);
        snakes.push_back(snakes.size());
    }
    std::ranges::stable_sort(players, {},
                             [&](int player) { return keyboardColumnOf(keymap, player); });
    std::ranges::stable_sort(snakes, {}, [&](std::size_t snake) { return starts[snake].cell.x; });

    std::vector<int> bySnake(players.size());
    for (std::size_t place = 0; place < players.size(); ++place) {
        bySnake[snakes[place]] = players[place];
    }
    return bySnake;
}

} // namespace snake
