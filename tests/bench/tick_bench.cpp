// The cost of one tick of the core, in a new game and in the largest, and what it allocates.

#include "tests/bench/lap_session.h"

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <new>

namespace {

using namespace snake;
using bench::LapSession;

constexpr int kRuns = 21;
constexpr int kTicks = 20'000;

std::size_t allocations = 0;

struct Cost {
    double nanoseconds = 0;
    std::size_t allocations = 0;
};

/// The median of the runs.
Cost costOf(const LapSession::Lap& lap)
{
    std::vector<double> times;
    times.reserve(kRuns);
    std::size_t allocated = 0;
    for (int run = 0; run < kRuns; ++run) {
        LapSession session(lap);
        const std::size_t before = allocations;
        const auto start = std::chrono::steady_clock::now();
        while (session.game().ticks() < kTicks && !session.game().isOver()) {
            session.step();
        }
        const std::chrono::duration<double, std::nano> time =
            std::chrono::steady_clock::now() - start;
        allocated += allocations - before;
        times.push_back(time.count() / static_cast<double>(session.game().ticks()));
    }
    std::ranges::sort(times);
    return {times[kRuns / 2], allocated};
}

} // namespace

void* operator new(std::size_t size)
{
    ++allocations;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

int main()
{
    const Cost small = costOf(LapSession::kNewGame);
    const Cost large = costOf(LapSession::kLargestGame);
    const std::size_t inTicks = small.allocations + large.allocations;
    std::cout << std::fixed << std::setprecision(2)
              << "a tick, 30x28, snake of 5:        " << small.nanoseconds << " ns\n"
              << "a tick, 256x256, snake of 30,000: " << large.nanoseconds << " ns, "
              << large.nanoseconds / small.nanoseconds << " times\n"
              << "allocations in ticks: " << inTicks
              << "; in setting the games up: " << allocations - inTicks << '\n';
}
