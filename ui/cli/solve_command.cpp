#include "core/ai/solver/trial.h"
#include "core/platform/standard_streams.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "ui/cli/game_output.h"
#include "ui/cli/json_output.h"

#include <cmath>

namespace snake::cli {
namespace {

constexpr Option kGames{"--games", "N",
                        message("how many, with seeds counting up from --seed; default 1")};
constexpr Option kThreads{"--threads", "N",
                          message("default one for each core; the result is the same")};
constexpr Limits kGameCount{1, 1'000'000};
constexpr Limits kThreadCount{1, 256};

/// One line of standard error, redrawn as the games go on and wiped at the end.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    ~ProgressBar()
    {
        if (!m_shown.empty()) {
            writeTo(Stream::Error, std::string(m_shown.size(), ' ') + '\r');
        }
    }

    void show(TrialProgress progress)
    {
        std::string bar(static_cast<std::size_t>(progress.share * kWidth), '#');
        bar.resize(kWidth, '.');
        const std::string line = '[' + bar + "] " + std::to_string(progress.finished) + '/'
                                 + std::to_string(progress.games);
        if (std::exchange(m_shown, line) != line) {
            writeTo(Stream::Error, line + '\r');
        }
    }

private:
    static constexpr std::size_t kWidth = 40;

    std::string m_shown;
};

TrialReport playMany(const GameSetup& setup, TrialOptions options)
{
    ProgressBar bar;
    if (isTerminal(Stream::Error)) {
        options.onProgress = [&bar](TrialProgress progress) { bar.show(progress); };
    }
    return runTrial(setup, options);
}

std::string withOneDecimal(double value)
{
    const long long tenths = std::llround(value * 10);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

void printReport(const Call& call, const TrialReport& report)
{
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(report));
        return;
    }
    Text line = message("Games %1 · won %2 · lost %3 · stalled %4 · mean fill %5 %")(
        report.games, report.won, report.lost, report.stalled,
        withOneDecimal(100 * report.meanFill()));
    if (report.timeUp > 0) {
        line = msg::kPair(line, message("out of time %1")(report.timeUp));
    }
    if (const auto moves = report.meanMoves()) {
        line = msg::kPair(line, message("mean moves to win %1")(withOneDecimal(*moves)));
    }
    call.printer.printLine(line);
}

Completion playOne(const Call& call, const GameSetup& setup)
{
    const bool records = call.line.has(kRecord);
    AutopilotGame game(setup,
                       records ? AutopilotGame::Presses::Keep : AutopilotGame::Presses::Forget);
    traceState(call, game.game());
    // A game too long to record stops just past the limit, and saving it then says so.
    while (!game.verdict() && (!records || game.game().ticks() <= kMaxRecordingTicks)) {
        game.step();
        traceState(call, game.game());
    }
    if (records) {
        if (Completion saved = record(call, game.recording(),
                                      nameOf(ControllerKind::Autopilot).in(Language::English));
            !saved) {
            return saved;
        }
    }
    if (!call.line.has(kTrace)) {
        TrialReport report;
        report.add(game);
        printReport(call, report);
    }
    return {};
}

Completion solve(const Call& call)
{
    const auto games = call.line.number(kGames, kGameCount);
    const auto threads = call.line.number(kThreads, kThreadCount);
    if (!games || !threads) {
        return wrongCall(games ? threads.error() : games.error());
    }
    const bool followsOne = call.line.has(kTrace) || call.line.has(kRecord);
    if (followsOne && games->value_or(1) > 1) {
        return wrongCall(
            message("%1 is for one game only")(call.line.has(kTrace) ? kTrace.name : kRecord.name));
    }
    const auto setup = chosenSetup(call);
    if (!setup) {
        return std::unexpected(setup.error());
    }
    if (call.choice.autopilot) {
        call.printer.warn(msg::options::kNoEffectWith("--autopilot", "solve"));
    }
    if (games->value_or(1) == 1) {
        call.warnIfGiven(kThreads, "--games 1");
    }
    if (followsOne) {
        return playOne(call, *setup);
    }
    printReport(call,
                playMany(*setup, {.games = games->value_or(1), .threads = threads->value_or(0)}));
    return {};
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .usage = "[--games N] [--json | --trace] [--record FILE]",
            .summary = message("Has the autopilot play, and sums up its games."),
            .options = {kGames, kRecord, kThreads},
            .formats = {kJson, kTrace},
            .plays = Command::Plays::AGame,
            .run = solve};
}

} // namespace snake::cli
