// The cost of a frame of the game page, in a new game and in the largest, and how well its timer
// keeps the pace. It runs offscreen, so the window system's share is left out.

#include "tests/bench/lap_session.h"
#include "tests/ui/qt/play/stage.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>

#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace {

using namespace snake;
using bench::LapSession;
using Clock = std::chrono::steady_clock;
using Millis = std::chrono::duration<double, std::milli>;

constexpr QSize kWindow(1000, 700);
constexpr Milliseconds kFrameTime{16};
constexpr std::size_t kFrames = 6'000;
constexpr Tick kPacedTicks = 1'000;

struct Cost {
    double median = 0;
    double mean = 0;
    double slowest = 0; ///< The 99th percentile.
};

Cost frameCostOf(const LapSession::Lap& lap)
{
    test::Stage stage;
    stage.start<LapSession>(lap);
    stage.page().resize(kWindow);
    stage.page().show();
    QApplication::processEvents();

    std::vector<double> times(kFrames);
    for (double& time : times) {
        const std::clock_t start =
            std::clock(); // Processor time, which other programs leave alone.
        stage.pass(kFrameTime);
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(times);
    return {times[kFrames / 2], std::reduce(times.begin(), times.end()) / kFrames,
            times[kFrames * 99 / 100]};
}

void print(const char* name, const Cost& cost)
{
    std::cout << name << " median " << cost.median << " ms, mean " << cost.mean
              << " ms, 99 % within " << cost.slowest << " ms\n";
}

/// How far the time of the ticks is from the clock's, in per cent.
double paceError()
{
    LapSession session({.floor = {28, 26}, .length = 5, .gear = Gear(kGearNumber.max)});
    qt::GamePage page;
    page.resize(kWindow);
    page.show();
    QApplication::processEvents();
    QEventLoop loop;
    QObject::connect(&page.controller(), &qt::GameController::changed, &loop, [&] {
        if (session.game().ticks() >= kPacedTicks) {
            loop.quit();
        }
    });
    const auto start = Clock::now();
    page.setSession(&session);
    loop.exec();
    return 100 * (Millis(Clock::now() - start) / session.game().elapsed() - 1);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    qt::Appearance::instance().setThemeId("dark");

    const Cost small = frameCostOf(LapSession::kNewGame);
    const Cost large = frameCostOf(LapSession::kLargestGame);
    std::cout << std::fixed << std::setprecision(3);
    print("a frame, 30x28, snake of 5:       ", small);
    print("a frame, 256x256, snake of 30,000:", large);
    std::cout << "largest to new: median " << large.median / small.median << " times, mean "
              << large.mean / small.mean << " times\n"
              << std::flush;
    const double error = paceError();
    std::cout << "pace over 1,000 ticks at 20 ms: " << error << " % off the clock\n";
}
