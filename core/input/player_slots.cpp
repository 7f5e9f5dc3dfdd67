#include "core/input/player_slots.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

std::optional<int> firstSeat(std::span<const PlayerSlots::Seat> seats, auto matches)
{
    const auto found = std::ranges::find_if(seats, matches);
    return found == seats.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - seats.begin()));
}

} // namespace

std::optional<int> PlayerSlots::seatOf(GamepadId gamepad) const
{
    return firstSeat(m_seats, [gamepad](const Seat& seat) {
        return seat.device == Device::Gamepad && seat.gamepad.id == gamepad;
    });
}

int PlayerSlots::seatWithKeys(int keySet) const
{
    return static_cast<int>(std::ranges::find(m_seats, keySet, &Seat::keySet) - m_seats.begin());
}

std::optional<int> PlayerSlots::join(int keySet, int people)
{
    const int own = seatWithKeys(keySet);
    if (at(own).device == Device::Keys) {
        return std::nullopt;
    }
    const std::optional<int> taken =
        own < people && at(own).device == Device::None ? own : freeSeat(people);
    if (taken) {
        std::swap(seat(own).keySet, seat(*taken).keySet);
        seat(*taken).device = Device::Keys;
    }
    return taken;
}

std::optional<int> PlayerSlots::join(const Gamepad& gamepad, int people)
{
    if (seatOf(gamepad.id)) {
        return std::nullopt;
    }
    if (const std::optional<int> waiting = plugIn(gamepad)) {
        return waiting;
    }
    const std::optional<int> taken = freeSeat(people);
    if (taken) {
        seat(*taken) = {at(*taken).keySet, Device::Gamepad, gamepad};
    }
    return taken;
}

std::optional<int> PlayerSlots::unplug(GamepadId gamepad)
{
    const std::optional<int> left = seatOf(gamepad);
    if (left) {
        seat(*left).device = Device::Unplugged;
    }
    return left;
}

std::optional<int> PlayerSlots::plugIn(const Gamepad& gamepad)
{
    const std::optional<int> waiting =
        firstSeat(m_seats, [](const Seat& seat) { return seat.device == Device::Unplugged; });
    if (waiting) {
        seat(*waiting) = {at(*waiting).keySet, Device::Gamepad, gamepad};
    }
    return waiting;
}

void PlayerSlots::keepFirst(int people)
{
    for (int number = people; number < kMaxPlayers; ++number) {
        seat(number).device = Device::None;
    }
}

Keymap PlayerSlots::bySeat(const Keymap& keymap) const
{
    Keymap seated = keymap;
    for (const Binding& binding : keymap.bindings()) {
        if (binding.steers()) {
            const std::span<const Key> keys =
                keymap.keysFor(binding.action, at(binding.player).keySet);
            seated.bind(binding.id, {keys.begin(), keys.end()});
        }
    }
    return seated;
}

std::vector<std::string> PlayerSlots::bySeat(std::vector<std::string> names) const
{
    names.resize(kMaxPlayers);
    std::vector<std::string> seated(names.size());
    std::ranges::transform(m_seats, seated.begin(), [&](const Seat& seat) {
        return names[static_cast<std::size_t>(seat.keySet)];
    });
    return seated;
}

/// From the last, which leaves the arrows to someone who has not troubled to join.
std::optional<int> PlayerSlots::freeSeat(int people) const
{
    for (int number = people - 1; number >= 0; --number) {
        if (at(number).device == Device::None) {
            return number;
        }
    }
    return firstSeat(m_seats, [](const Seat& seat) { return seat.device == Device::None; });
}

} // namespace snake
