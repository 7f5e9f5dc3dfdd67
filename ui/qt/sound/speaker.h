#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace snake::qt {

inline constexpr int kSampleRate = 22'050;

/// One channel, at kSampleRate.
using Samples = std::vector<std::int16_t>;

/// Where sound comes out.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    /// Returns at once. Sounds that overlap are mixed. Does nothing if there is no audio device.
    virtual void play(Samples samples) = 0;
    /// Cuts off all that is playing.
    virtual void stop() = 0;
};

[[nodiscard]] std::unique_ptr<Speaker> makeSystemSpeaker();

} // namespace snake::qt
