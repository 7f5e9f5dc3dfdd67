#include "core/input/game_keys.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace snake {
namespace {

constexpr auto kReplayKeys = std::to_array<std::pair<Key, Action>>({
    {Key::Left, Action::Left},
    {Key::Right, Action::Right},
    {Key::Up, Action::Faster},
    {Key::F1, Action::Faster},
    {keyFor('+'), Action::Faster},
    {Key::Down, Action::Slower},
    {Key::F2, Action::Slower},
    {keyFor('-'), Action::Slower},
    {Key::PageUp, Action::SkipBack},
    {Key::PageDown, Action::SkipOn},
    {Key::Home, Action::ToStart},
    {Key::End, Action::ToEnd},
    {Key::Space, Action::Pause},
    {keyFor('P'), Action::Pause},
    {Key::Enter, Action::Accept},
    {keyFor('M'), Action::Mute},
    {Key::Escape, Action::Leave},
});

std::optional<Action> replayActionOf(Key key)
{
    const auto bound = std::ranges::find(kReplayKeys, key, &std::pair<Key, Action>::first);
    return bound == kReplayKeys.end() ? std::nullopt : std::optional(bound->second);
}

/// These keys go before the keymap, so that what a banner says to press always works.
std::optional<Action> fixedActionOf(Key key, InputContext context)
{
    const auto answers = [&](char letter) {
        return context == InputContext::Asking && key == keyFor(letter);
    };
    if (key == Key::Enter || (key == Key::Space && context != InputContext::Playing)
        || answers('Y')) {
        return Action::Accept;
    }
    if (key == Key::Escape || answers('N')) {
        return Action::Leave;
    }
    return answers('V') ? std::optional(Action::Watch) : std::nullopt;
}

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
    if (setup.people() == 1) {
        return {0};
    }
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

GameKeys::GameKeys(const GameSetup& setup, Keymap keymap, const KeyboardLayout& layout)
    : m_keymap(std::move(keymap))
    , m_layout(layout)
    , m_players(playersBySide(setup, m_keymap))
    , m_letters(m_layout.lettersOf(m_keymap, people()))
{
}

std::optional<SnakeId> GameKeys::snakeOf(int player) const
{
    if (people() == 1 && player == 1) {
        return kFirstSnake;
    }
    const auto found = std::ranges::find(m_players, player);
    return found == m_players.end()
               ? std::nullopt
               : std::optional(static_cast<SnakeId>(found - m_players.begin()));
}

std::optional<PlayerAction> GameKeys::actionOf(KeyPress press, InputContext context)
{
    const auto pressed = [&press](Action action) {
        return PlayerAction{.action = action, .kind = press.kind};
    };
    if (context == InputContext::Replay) {
        return replayActionOf(press.key).transform(pressed);
    }
    if (m_layout.learn(press)) {
        m_letters = m_layout.lettersOf(m_keymap, people());
    }
    if (const std::optional<PlayerAction> turn = keypadActionOf(press)) {
        return turn;
    }
    if (const std::optional<Action> fixed = fixedActionOf(press.key, context)) {
        return pressed(*fixed);
    }
    if (const Binding* binding = m_letters.bindingFor(press.key)) {
        return PlayerAction{binding->action, snakeOf(binding->player), press.kind};
    }
    return std::nullopt;
}

/// With Num Lock on or off, the keypad steers the person whose keys it is, or else the first.
std::optional<PlayerAction> GameKeys::keypadActionOf(KeyPress press) const
{
    constexpr std::string_view kDigits = "86245"; // As in Action, and 5 for down too.
    const Key key = press.key >= Key::Up ? press.place.value_or(press.key) : press.key;
    const std::size_t digit = kDigits.find(static_cast<char>(key));
    const Binding* own = m_letters.bindingFor(key);
    if (digit == std::string_view::npos) {
        return std::nullopt;
    }
    if (own != nullptr && (!own->steers() || snakeOf(own->player))) {
        return PlayerAction{own->action, snakeOf(own->player), press.kind};
    }
    const Binding* up = m_letters.bindingFor(keyFor('8'));
    return PlayerAction{digit == 4 ? Action::Down : static_cast<Action>(digit),
                        snakeOf(up != nullptr && snakeOf(up->player) ? up->player : 0), press.kind};
}

} // namespace snake
