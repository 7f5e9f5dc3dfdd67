#include "core/session/game_keys.h"

#include "core/session/seating.h"

#include <utility>

namespace snake {

void GameKeys::setKeymap(Keymap keymap)
{
    m_keymap = std::move(keymap);
    update();
}

void GameKeys::setLayout(const KeyboardLayout& layout)
{
    m_layout = layout;
    update();
}

void GameKeys::host()
{
    m_isHosted = true;
    update();
}

void GameKeys::update()
{
    m_letters = m_layout.lettersOf(m_keymap, m_setup.people());
    if (m_isHosted) {
        m_players = playersBySide(m_setup, m_keymap);
    }
}

std::optional<SnakeId> GameKeys::snakeOf(int player) const
{
    const int people = m_setup.people();
    if (people == 1 && player == 1) {
        return kFirstSnake;
    }
    for (int snake = 0; snake < people; ++snake) {
        if (playerOf(static_cast<SnakeId>(snake)) == player) {
            return static_cast<SnakeId>(snake);
        }
    }
    return std::nullopt;
}

int GameKeys::playerOf(SnakeId id) const
{
    const std::size_t snake = std::to_underlying(id);
    return snake < m_players.size() ? m_players[snake] : static_cast<int>(snake);
}

std::optional<PlayerAction> GameKeys::actionOf(KeyPress press, Awaiting awaiting)
{
    if (m_layout.learn(press)) {
        update();
    }
    if (const std::optional<PlayerAction> turn = keypadActionOf(press)) {
        return turn;
    }
    if (const std::optional<Action> fixed = fixedActionOf(press.key, awaiting)) {
        return PlayerAction{.action = *fixed, .kind = press.kind};
    }
    if (const Binding* binding = m_letters.bindingFor(press.key)) {
        return PlayerAction{binding->action, binding->player, press.kind};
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
    if (!m_isHosted || digit == std::string_view::npos) {
        return std::nullopt;
    }
    if (own != nullptr && (!own->steers() || snakeOf(own->player))) {
        return PlayerAction{own->action, own->player, press.kind};
    }
    const Binding* up = m_letters.bindingFor(keyFor('8'));
    return PlayerAction{digit == 4 ? Action::Down : static_cast<Action>(digit),
                        up != nullptr && snakeOf(up->player) ? up->player : 0, press.kind};
}

/// These keys go before the keymap, so that what a banner says to press always works.
std::optional<Action> GameKeys::fixedActionOf(Key key, Awaiting awaiting) const
{
    const bool isAsking = awaiting == Awaiting::Answer;
    const bool spaceAccepts = awaiting == Awaiting::GoAhead || (m_isHosted && isAsking);
    const auto answers = [&](char letter) { return isAsking && key == keyFor(letter); };
    if (key == Key::Enter || (key == Key::Space && spaceAccepts) || answers('Y')) {
        return Action::Accept;
    }
    if (key == Key::Escape || answers('N')) {
        return Action::Leave;
    }
    return answers('V') ? std::optional(Action::Watch) : std::nullopt;
}

} // namespace snake
