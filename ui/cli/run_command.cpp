#include "core/ai/bot_controllers.h"
#include "core/formats/recording/move_script.h"
#include "core/platform/standard_streams.h"
#include "ui/cli/game_output.h"

namespace snake::cli {
namespace {

namespace words = msg::cli;

constexpr Option kMoves{
    "--moves", "SCRIPT",
    message("U D L R + - press a key, . is a tick, a number repeats; - reads stdin")};
constexpr Option kName{"--name", "NAME", message("the player's name in the recording")};

Result<std::string> scriptOf(const CommandLine& line)
{
    std::optional<std::string> text = line.value(kMoves);
    if (!text) {
        return failure(words::kMissing("--moves SCRIPT"));
    }
    if (text == "-") {
        text = readStandardInput(kMaxScriptBytes);
    }
    return text ? readMoveScript(*text)
                : failure(message("the script is larger than %1 MiB")(kMaxScriptBytes >> 20U));
}

Completion play(const Call& call, std::string_view script, Recorder& recorder)
{
    const Game& game = recorder.game();
    BotControllers bots(game.setup());
    traceState(call, game);
    Tick ticks = 0; // With the blocked steps, which the game does not count.
    while (!script.empty()) {
        const auto [input, count] = takeStep(script);
        // No key does anything more once it has been pressed for every gear.
        for (int left = input ? std::min(count, kGearNumber.max) : count;
             left > 0 && !game.isOver(); --left) {
            if (input) {
                recorder.press(*input);
                continue;
            }
            if (ticks++ == kMaxRecordingTicks) {
                return wrongCall(plural("the script plays more than %1 tick",
                                        "the script plays more than %1 ticks")(kMaxRecordingTicks));
            }
            bots.steer(recorder);
            recorder.tick();
            traceState(call, game);
        }
    }
    return {};
}

Completion run(const Call& call)
{
    const auto script = scriptOf(call.line);
    if (!script) {
        return wrongCall(script.error());
    }
    auto setup = chosenSetup(call);
    if (!setup) {
        return std::unexpected(setup.error());
    }
    if (call.line.has(kName) && !call.line.has(kRecord)) {
        call.printer.warn(message("%1 has no effect without %2")(kName.name, kRecord.name));
    }
    Recorder recorder(std::move(*setup));
    if (Completion played = play(call, *script, recorder); !played) {
        return played;
    }
    printLastState(call, recorder.game());
    return record(call, recorder.recording(), call.line.value(kName).value_or(""));
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .usage = "--moves SCRIPT [--json | --trace] [--record FILE] [--name NAME]",
            .summary = message("Plays a script of key presses and ticks."),
            .options = {kMoves, kRecord, kName},
            .formats = {kJson, kTrace},
            .plays = Command::Plays::AGame,
            .run = run};
}

} // namespace snake::cli
