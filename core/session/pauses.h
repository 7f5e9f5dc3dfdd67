#pragma once

#include <bitset>
#include <cstdint>
#include <utility>

namespace snake {

enum class PauseReason : std::uint8_t { Player, Focus, Dialog, Size };

/// Why a session stands still. It goes on only once every reason has gone.
class Pauses {
public:
    [[nodiscard]] bool any() const { return m_reasons.any(); }
    [[nodiscard]] bool has(PauseReason reason) const
    {
        return m_reasons[std::to_underlying(reason)];
    }

    void add(PauseReason reason) { m_reasons.set(std::to_underlying(reason)); }
    void remove(PauseReason reason) { m_reasons.reset(std::to_underlying(reason)); }
    void toggle(PauseReason reason) { m_reasons.flip(std::to_underlying(reason)); }

private:
    std::bitset<std::to_underlying(PauseReason::Size) + 1> m_reasons;
};

} // namespace snake
