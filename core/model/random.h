#pragma once

#include "core/model/units.h"

#include <cassert>
#include <cstdint>

namespace snake {

/// SplitMix64. The standard distributions differ between libraries, and games must not.
class Random {
public:
    /// Keeps the draws for one purpose from shifting those for another.
    enum class Stream : std::uint8_t { General, Food, Bonus, Daily, Twist };

    /// The `index`-th independent sequence of `stream`.
    explicit constexpr Random(Seed seed, Stream stream = Stream::General, std::uint64_t index = 0)
        : m_state(mix(mix(mix(static_cast<std::uint64_t>(seed) + kStep)
                          + static_cast<std::uint64_t>(stream))
                      + index))
    {
    }

    constexpr std::uint64_t next()
    {
        m_state += kStep;
        return mix(m_state);
    }

    /// Uniform in [0, bound).
    constexpr int below(int bound)
    {
        assert(bound > 0);
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased = (0 - range) % range;
        std::uint64_t value = next();
        while (value < biased) {
            value = next();
        }
        return static_cast<int>(value % range);
    }

private:
    static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t value)
    {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
        return value ^ (value >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace snake
