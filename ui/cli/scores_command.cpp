#include "core/formats/share_code.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/profile/results.h"
#include "core/text/messages/common.h"
#include "core/text/messages/options.h"
#include "core/text/names.h"
#include "ui/cli/command.h"
#include "ui/cli/json_output.h"

namespace snake::cli {
namespace {

namespace words = msg::cli;

constexpr Option kAll{"--all", "", message("every game, not the ten best of each table")};
constexpr Option kCsv{"--csv", "", message("print CSV")};

void printTables(Printer& printer, std::span<const ScoreRow> rows)
{
    for (const auto& [table, rank, game] : rows) {
        if (rank == 1) {
            printer.printLine(table.title);
        }
        printer.print(rank < 10 ? "   " : "  ");
        if (sortKeyOf(game).unit != SortKey::Unit::Score) {
            printer.printLine(message("%1. %2 · %3 · %4")(
                rank, resultOf(game), localTimeText(game.date), nameOfPlayer(game.player)));
            continue;
        }
        printer.printLine(plural("%1. %2 point · length %3 · %4 · %5 · %6",
                                 "%1. %2 points · length %3 · %4 · %5 · %6")
                              .countedBy(2)(rank, game.outcome.score, game.outcome.length,
                                            clockText(game.outcome.elapsed),
                                            localTimeText(game.date), nameOfPlayer(game.player)));
    }
}

Completion list(const Call& call)
{
    const ScoreTables& scores = call.profile.scores();
    std::vector<ScoreRow> rows;
    for (const TableInfo& table : scores.tables()) {
        int rank = 0;
        for (const StoredGame& game :
             scores.rows(table.id, call.line.has(kAll) ? kAllRanks : kTopRanks)) {
            rows.push_back({table, ++rank, game});
        }
    }
    const bool isWhole = !scores.error();
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(rows));
    } else if (call.line.has(kCsv)) {
        call.printer.print(csvOf(rows));
    } else if (rows.empty() && isWhole) {
        call.printer.printLine(message("No scores yet."));
    } else {
        printTables(call.printer, rows);
    }
    if (isWhole) {
        return {};
    }
    for (const Text& notice : call.profile.takeNotices()) { // They name each folder and its cause.
        call.printer.complain(notice);
    }
    return badFile();
}

/// Returns whether the game now has a row.
bool enter(const Call& call, ImportRun& run, const Text& subject, const Result<Recording>& game)
{
    const Result<Placing> placing =
        game ? call.profile.importGame(*game, run) : failure(game.error());
    if (!placing) {
        call.printer.complain(msg::kInFile(subject, placing.error()));
        return false;
    }
    call.printer.printLine(
        (placing->isNew ? message("%1: entered at rank %2")
                        : message("%1: already there, at rank %2"))(subject, placing->rank));
    return true;
}

bool importResults(const Call& call, ImportRun& run, const std::string& file,
                   std::string_view bytes)
{
    const Result<PackResults> results = readResultsCode(bytes);
    const Result<PlayedResults> played =
        results ? playResults(*results, call.profile.packs()) : failure(results.error());
    if (!played) {
        call.printer.complain(msg::kInFile(file, played.error()));
        return false;
    }
    bool isWhole = true;
    for (const auto& [level, game] : played->passes) {
        const Text subject = msg::kPair(nameOfPlayer(results->player), level);
        isWhole = enter(call, run, subject, game) && isWhole;
    }
    return isWhole;
}

/// Returns whether all of it was entered.
bool importFile(const Call& call, ImportRun& run, const std::string& file)
{
    const Result<std::string> bytes = readFile(pathFromUtf8(file), kMaxRecordingBytes);
    if (!bytes) {
        call.printer.complain(bytes.error());
        return false;
    }
    return kindOfCode(*bytes) == CodeKind::Results
               ? importResults(call, run, file, *bytes)
               : enter(call, run, Text(file), readRecording(*bytes));
}

Completion importGames(const Call& call, std::span<const std::string> files)
{
    if (files.empty()) {
        return wrongCall(words::kMissing("FILE..."));
    }
    for (const Option& option : {kAll, kJson, kCsv}) {
        call.warnIfGiven(option, "scores import");
    }
    Completion completion;
    ImportRun run;
    for (const std::string& file : files) {
        if (!importFile(call, run, file)) {
            completion = badFile();
        }
    }
    return completion;
}

Completion scores(const Call& call)
{
    const std::span<const std::string> operands = call.line.operands();
    if (operands.empty()) {
        return list(call);
    }
    if (operands.front() != "import") {
        return wrongCall(msg::options::kUnexpectedArgument(quotable(operands.front())));
    }
    return importGames(call, operands.subspan(1));
}

} // namespace

Command scoresCommand()
{
    return {.name = "scores",
            .usage = "[--all] [--json | --csv], or: scores import FILE...",
            .summary = message("Lists the high scores, or enters games and results."),
            .options = {kAll},
            .formats = {kJson, kCsv},
            .operands = {0, kAnyNumber},
            .run = scores};
}

} // namespace snake::cli
