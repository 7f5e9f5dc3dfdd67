#include "ui/cli/game_output.h"

#include "core/formats/map/map_writer.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/text/dates.h"
#include "core/text/names.h"
#include "ui/cli/backup.h"
#include "ui/cli/json_output.h"

namespace snake::cli {

std::expected<GameSetup, Failure> chosenSetup(const Call& call)
{
    auto game = prepareGame(call.choice, call.profile.maps());
    if (!game) {
        return std::unexpected(Failure{exitStatusOf(game.error()), game.error().reason});
    }
    for (const Text& warning : game->mapWarnings) {
        call.printer.warn(warning);
    }
    checkSolution(*game);
    for (const Text& warning : game->warnings) {
        call.printer.warn(warning);
    }
    return std::move(game->setup);
}

void traceState(const Call& call, const Game& game)
{
    if (call.line.has(kTrace)) {
        call.printer.print(jsonOf(game));
    }
}

void printLastState(const Call& call, const Game& game)
{
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(game));
    } else if (!call.line.has(kTrace)) {
        const Text status = game.isOver() ? endingOf(game) : message("Still running");
        call.printer.print(writePosition(game.position()));
        call.printer.printLine(message("%1 · tick %2 · score %3 · length %4 · time %5")(
            status, game.ticks(), game.tally().score, game.snake().length(),
            clockText(game.elapsed())));
    }
}

Completion record(const Call& call, Recording recording, std::string_view player)
{
    if (const auto file = call.line.value(kRecord)) {
        recording.player = tidyPlayerName(player);
        recording.date = currentTime();
        const std::filesystem::path path = pathFromUtf8(*file);
        std::error_code ignored;
        const bool isGhost =
            std::filesystem::equivalent(path, pathFromUtf8(call.choice.ghost), ignored);
        const auto isAnotherGame = [isGhost](std::string_view bytes) {
            return !isGhost && readRecordingUnplayed(bytes).has_value();
        };
        if (Completion kept = backUp(call, path, isAnotherGame); !kept) {
            return kept;
        }
        if (const Result<> saved = saveRecording(path, recording); !saved) {
            return badFile(saved.error());
        }
    }
    return {};
}

} // namespace snake::cli
