#pragma once

#include "core/input/action.h"
#include "core/input/key.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

/// Which key does what, and where a keyboard has it.
namespace snake {

/// People who can share one keyboard.
inline constexpr int kMaxPlayers = 4;

struct Binding {
    std::string_view id; ///< In the settings file.
    Action action = Action::Up;
    int player = 0;        ///< From 0, for a direction. One person alone has the keys of 0 and 1.
    std::vector<Key> keys; ///< Up to Keymap::kKeysPerBinding.

    [[nodiscard]] Text label() const;
    [[nodiscard]] bool steers() const { return action <= Action::Left; }

    friend bool operator==(const Binding&, const Binding&) = default;
};

/// Which key does what in a game.
class Keymap {
public:
    static constexpr std::size_t kKeysPerBinding = 2;

    /// The default keys.
    Keymap();

    /// Esc and Enter keep their meaning everywhere, so that no binding can lock a player in.
    [[nodiscard]] static bool isBindable(Key key)
    {
        return key != Key::Escape && key != Key::Enter;
    }

    /// In the order of a settings page.
    [[nodiscard]] std::span<const Binding> bindings() const { return m_bindings; }

    /// The first binding that has `key`, or null.
    [[nodiscard]] const Binding* bindingFor(Key key) const;
    [[nodiscard]] std::span<const Key> keysFor(Action action, int player = 0) const;

    /// Another binding than `id` that has `key` too, or null.
    [[nodiscard]] const Binding* clashWith(std::string_view id, Key key) const;

    /// Returns false, and changes nothing, for an unknown id, an unbindable key or too many keys.
    bool bind(std::string_view id, std::vector<Key> keys);

    /// Replaces the `slot`-th key of a binding, or with no key clears it. Fails as bind() does.
    bool setKey(std::string_view id, std::size_t slot, std::optional<Key> key);

    /// As setKey(), but takes `key` away from any other binding, so that nothing clashes.
    bool moveKey(std::string_view id, std::size_t slot, Key key);

    friend bool operator==(const Keymap&, const Keymap&) = default;

private:
    std::vector<Binding> m_bindings;
};

/// A whole way to steer, for all four sets of keys.
enum class KeyScheme : std::uint8_t { Arrows, Vi, Keypad };

[[nodiscard]] Text nameOf(KeyScheme scheme);

/// Any other binding that had one of the scheme's keys, and is left with none, gets a free one.
void applyScheme(Keymap& keymap, KeyScheme scheme);

/// Nothing if the player has changed a steering key.
[[nodiscard]] std::optional<KeyScheme> schemeOf(const Keymap& keymap);

/// Which letter a player's keyboard has in each place. A place is named by what a US keyboard has
/// there, and is taken to have that until it is known better.
class KeyboardLayout {
public:
    KeyboardLayout();

    /// For a key of a PC keyboard in one of the three rows of letters.
    [[nodiscard]] static std::optional<Key> placeOfScanCode(unsigned scanCode);

    /// Takes note of the letter in a press's place. Returns whether that was news.
    bool learn(KeyPress press);

    [[nodiscard]] Key letterAt(Key place) const { return m_letters[std::to_underlying(place)]; }
    [[nodiscard]] Key placeOf(Key letter) const;

    /// `keymap` in this layout's letters. Steering goes by place, so that its keys form a cross.
    /// All else goes by letter, unless that letter steers one of `people`: it then gets a free key,
    /// the one in the letter's US place if it can.
    [[nodiscard]] Keymap lettersOf(const Keymap& keymap, int people) const;

private:
    std::array<Key, 256> m_letters; ///< Each is in exactly one place.
};

} // namespace snake
