#include "ui/cli/game_output.h"

#include "core/platform/files.h"
#include "core/session/banners.h"
#include "core/text/dates.h"
#include "core/text/names.h"
#include "ui/cli/json_output.h"

namespace snake::cli {
namespace {

char symbolAt(const Position& position, Cell cell)
{
    if (const auto id = position.occupant(cell)) {
        const Snake& snake = position.snake(*id);
        if (cell == snake.head()) {
            return Tile::start(snake.heading()).symbol();
        }
        return position.snakes().size() == 1 ? 'o'
                                             : static_cast<char>('1' + std::to_underlying(*id));
    }
    if (position.food().contains(cell)) {
        return Tile::food().symbol();
    }
    if (position.bonus() && position.bonus()->cell == cell) {
        return '$';
    }
    const Tile tile = position.board().tiles()[cell];
    return (tile.isWalkable() ? Tile::floor() : tile).symbol();
}

std::string pictureOf(const Position& position)
{
    std::string picture;
    for (const Cell cell : position.board().tiles().cells()) {
        picture += symbolAt(position, cell);
        if (cell.x == position.board().size().width - 1) {
            picture += '\n';
        }
    }
    return picture;
}

} // namespace

std::expected<GameSetup, Failure> chosenSetup(const Call& call)
{
    auto game = prepareGame(call.choice, call.profile.maps());
    if (!game) {
        const Refusal& refusal = game.error();
        return refusal.blame == Refusal::Blame::File ? badFile(refusal.reason)
                                                     : wrongCall(refusal.reason);
    }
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
        const Text status = game.isOver() ? endBanner(game).title : msg::cli::kStillRunning;
        call.printer.print(pictureOf(game.position()));
        call.printer.printLine(msg::cli::kGameLine(status, game.ticks(), game.tally().score,
                                                   game.snake().length(),
                                                   clockText(game.elapsed())));
    }
}

Completion record(const Call& call, Recording recording, std::string_view player)
{
    if (const auto file = call.line.value(kRecord)) {
        recording.player = tidyPlayerName(player);
        recording.date = currentTime();
        if (const Result<> saved = saveRecording(pathFromUtf8(*file), recording); !saved) {
            return badFile(saved.error());
        }
    }
    return {};
}

} // namespace snake::cli
