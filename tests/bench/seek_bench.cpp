// The slowest step back, seek and rewind in the longest games that a recording may hold.

#include "core/formats/recording/recording_format.h"
#include "core/model/recorder.h"
#include "core/session/replay_session.h"
#include "tests/bench/figures.h"

#include <iostream>

namespace {

using namespace snake;
using bench::decimal;
using bench::processorMilliseconds;

constexpr int kPresses = 30; ///< An arrow key, held for a second.

/// Each snake goes along an open row for ever, and the food is out of their way.
GameSetup endlessSetup(Size size, int snakes)
{
    GameSetup setup{
        .mode = Mode::Practice, .map = {.tiles = Tiles(size)}, .rules = {.snakes = snakes}};
    for (int y = 0; y < snakes; ++y) {
        setup.map.tiles[{8, y}] = Tile::start(Heading::Right);
    }
    setup.map.tiles[{8, size.height - 2}] = Tile::food();
    return setup;
}

/// Every round is a draw, since each two snakes start face to face.
GameSetup drawnMatchSetup(int snakes)
{
    GameSetup setup{.mode = Mode::Versus,
                    .map = {.tiles = Tiles({256, 256})},
                    .rules = presetOf(Mode::Versus).rules};
    setup.rules.snakes = snakes;
    for (int y = 0; y < snakes / 2; ++y) {
        setup.map.tiles[{10, y}] = Tile::start(Heading::Right);
        setup.map.tiles[{12, y}] = Tile::start(Heading::Left);
    }
    return setup;
}

template <typename Work>
std::string slowestOf(Work work)
{
    double slowest = 0;
    for (int press = 0; press < kPresses; ++press) {
        slowest = std::max(slowest, processorMilliseconds([&] { work(press); }));
    }
    return decimal(slowest, 1) + " ms";
}

void measure(const char* name, const GameSetup& setup, Tick ticks)
{
    Recorder recorder(setup);
    while (recorder.game().ticks() < ticks && recorder.game().round() < kMaxRecordingRounds
           && !recorder.game().isOver()) {
        recorder.tick();
    }
    const Tick last = recorder.game().ticks();
    std::optional<ReplaySession> replay;
    const double opening = processorMilliseconds([&] { replay.emplace(recorder.recording()); });
    std::cout << name << ", " << last << " ticks: open " << decimal(opening, 0) << " ms";
    replay->seek(last);
    std::cout << ", step back " << slowestOf([&](int /*press*/) { replay->stepBy(-1); });
    std::cout << ", seek "
              << slowestOf([&](int press) { replay->seek(last - last / kPresses * press); });
    if (presetOf(setup.mode).rewindable) {
        std::cout << ", rewind "
                  << slowestOf([&](int press) { recorder.rewindTo(last - 1 - press); });
    }
    std::cout << '\n';
}

} // namespace

int main()
{
    measure("30x28", endlessSetup({30, 28}, 1), 1'500'000);
    measure("30x28", endlessSetup({30, 28}, 1), kMaxRecordingTicks);
    measure("30x28, six snakes", endlessSetup({30, 28}, kMaxSnakes), kMaxRecordingTicks);
    measure("256x256", endlessSetup({256, 256}, 1), kMaxRecordingTicks);
    measure("256x256, six snakes", endlessSetup({256, 256}, kMaxSnakes), kMaxRecordingTicks);
    measure("256x256, 1,000 rounds", drawnMatchSetup(2), kMaxRecordingTicks);
    measure("256x256, 1,000 rounds of six", drawnMatchSetup(kMaxSnakes), kMaxRecordingTicks);
}
