#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"
#include "core/formats/recording/move_script.h"
#include "ui/cli/command.h"
#include "ui/cli/json_output.h"

namespace snake::cli {
namespace {

void printProof(Printer& printer, const Assessment& proof)
{
    printer.printLine(proof.verdict);
    for (const Text& remark : remarksOn(proof)) {
        printer.printLine(remark);
    }
    if (proof.solution) {
        // As lines of a map's header, to paste there.
        printer.print("star-moves: " + std::to_string(proof.stars->threeStars) + ' '
                      + std::to_string(proof.stars->twoStars)
                      + "\nsolution: " + scriptOf(*proof.solution) + '\n');
    }
}

Completion prove(const Call& call)
{
    const auto seconds = call.timeToSearch();
    if (!seconds) {
        return wrongCall(seconds.error());
    }
    const std::string& name = call.line.operands().front();
    MapReading reading = call.profile.maps().read(name);
    checkSolution(reading);
    for (const MapNote& warning : reading.warnings) {
        call.printer.warn(warning.located(name));
    }
    if (!reading.map) {
        return badFile(reading.result(name).error());
    }
    const Result<Assessment> proof = proveMap(*reading.map, Budget::of(*seconds));
    if (!proof) {
        return badFile(proof.error());
    }
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(*proof, call.printer.language()));
    } else {
        printProof(call.printer, *proof);
    }
    return {};
}

} // namespace

Command proveCommand()
{
    return {.name = "prove",
            .usage = "MAP [--json] [--seconds N]",
            .summary = message("Says whether a map can be filled, or a level passed."),
            .options = {kSeconds},
            .formats = {kJson},
            .operands = {1, 1},
            .run = prove};
}

} // namespace snake::cli
