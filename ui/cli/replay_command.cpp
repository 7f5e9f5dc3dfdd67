#include "core/model/replayer.h"
#include "core/platform/files.h"
#include "ui/cli/game_output.h"

namespace snake::cli {
namespace {

Completion replay(const Call& call)
{
    Result<Recording> recording = loadRecording(pathFromUtf8(call.line.operands().front()));
    if (!recording) {
        return badFile(recording.error());
    }
    Replayer replayer(std::move(*recording));
    traceState(call, replayer.game());
    while (!replayer.atEnd()) {
        replayer.step();
        traceState(call, replayer.game());
    }
    replayer.finish();
    printLastState(call, replayer.game());
    return {};
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .usage = "FILE [--json | --trace]",
            .summary = message("Plays a recording again, and checks its result."),
            .formats = {kJson, kTrace},
            .operands = {1, 1},
            .run = replay};
}

} // namespace snake::cli
