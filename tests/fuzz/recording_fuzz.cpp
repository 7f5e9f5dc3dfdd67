// Any bytes are refused, or give a game that can be played and that writes back as itself.

#include "core/formats/recording/recording_format.h"
#include "core/model/replayer.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace snake;
    constexpr Tick kTicksWorthPlaying = 2000;

    // A fuzzer cannot guess the checksum, and would never get as far as playing a changed game.
    const auto game = readRecordingUnplayed({reinterpret_cast<const char*>(data), size});
    if (!game) {
        return 0;
    }
    Replayer(*game).seek(kTicksWorthPlaying);
    const auto again = readRecordingUnplayed(writeRecording(*game));
    if (!again || again->presses != game->presses || again->outcome != game->outcome
        || again->player != game->player || again->setup.map.tiles != game->setup.map.tiles) {
        std::abort();
    }
    return 0;
}
