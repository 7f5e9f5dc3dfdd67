#pragma once

#include "core/input/keymap.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace snake {

/// One gamepad, for as long as it stays plugged in.
enum class GamepadId : std::int32_t {};

struct Gamepad {
    GamepadId id{};
    std::string name{};
};

/// Who has joined a match, and with what. A seat's number is the `player` of a PlayerAction, and a
/// match of N people uses the first N seats. Each seat also has one of the keymap's key sets, so a
/// person whose gamepad fails can go on with those keys.
class PlayerSlots {
public:
    enum class Device : std::uint8_t { None, Keys, Gamepad, Unplugged };

    struct Seat {
        int keySet = 0; ///< A Binding::player of the keymap in the settings.
        Device device = Device::None;
        Gamepad gamepad{};
    };

    [[nodiscard]] const Seat& at(int seat) const
    {
        return m_seats.at(static_cast<std::size_t>(seat));
    }
    [[nodiscard]] std::optional<int> seatOf(GamepadId gamepad) const;
    [[nodiscard]] int seatWithKeys(int keySet) const;

    // Each takes a free seat among the first `people`, or else the next one, and returns it. It
    // returns nothing for someone who has joined already, or when all the seats are taken.
    std::optional<int> join(int keySet, int people);
    std::optional<int> join(const Gamepad& gamepad, int people);

    /// Keeps the gamepad's seat for the next one that is plugged in, and returns it.
    std::optional<int> unplug(GamepadId gamepad);

    /// Gives `gamepad` the first seat that waits for one, if any.
    std::optional<int> plugIn(const Gamepad& gamepad);

    /// Frees every seat after the first `people`.
    void keepFirst(int people);

    // Each turns what the settings hold by key set into what a session needs by seat.
    [[nodiscard]] Keymap bySeat(const Keymap& keymap) const;
    [[nodiscard]] std::vector<std::string> bySeat(std::vector<std::string> names) const;

private:
    Seat& seat(int number) { return m_seats.at(static_cast<std::size_t>(number)); }
    [[nodiscard]] std::optional<int> freeSeat(int people) const;

    std::array<Seat, kMaxPlayers> m_seats{{{0}, {1}, {2}, {3}}};
};

} // namespace snake
