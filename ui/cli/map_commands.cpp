#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/cli/backup.h"
#include "ui/cli/command.h"
#include "ui/cli/json_output.h"

#include <algorithm>

namespace snake::cli {
namespace {

void printNotes(Printer& printer, const MapCheck& check)
{
    const auto located = [&](const MapNote& note) {
        return check.level ? locatedInPack(note, *check.level, check.file)
                           : note.located(check.file);
    };
    for (const MapNote& warning : check.reading.warnings) {
        printer.warn(located(warning));
    }
    for (const MapNote& error : check.reading.errors) {
        printer.complain(located(error));
    }
}

void printCheck(Printer& printer, const MapCheck& check)
{
    printNotes(printer, check);
    const Text subject =
        check.level ? message("%1, map %2")(check.file, *check.level) : Text(check.file);
    const std::optional<Map>& map = check.reading.map;
    if (!map) {
        printer.printLine(message("%1: refused")(subject));
        return;
    }
    const Text line =
        message("%1: ok · %2 · %3×%4 · starts %5 · portal pairs %6 · unreachable cells %7")(
            subject, nameOf(map->info), map->size().width, map->size().height, check.report.starts,
            check.report.portalPairs, check.report.unreachable.size());
    const Text proof = map->info.solution.empty() ? message("a level", "Not proved")
                                                  : message("a level", "Proved");
    printer.printLine(isLevel(*map) ? msg::kPair(line, proof) : line);
}

/// One for a map, or for a pack that is refused as a whole; otherwise one for each of its maps.
std::vector<MapCheck> readChecks(const std::string& file)
{
    const std::filesystem::path path = pathFromUtf8(file);
    // Read once, since it may be a pipe.
    const Result<std::string> bytes = readFile(path, kMaxPackBytes);
    if (!asciiLowered(file).ends_with(kPackExtension) && !(bytes && looksLikePack(*bytes))) {
        return {{file, bytes ? readMap(*bytes, utf8Of(path.stem())) : readMapFile(path)}};
    }
    PackReading pack = bytes ? readPack(*bytes) : readPackFile(path);
    if (pack.error) {
        return {{file, {.errors = {*pack.error}}}};
    }
    std::vector<MapNote>& first = pack.maps.front().warnings;
    first.insert(first.begin(), pack.warnings.begin(), pack.warnings.end());
    std::vector<MapCheck> checks;
    checks.reserve(pack.maps.size());
    for (int number = 1; MapReading& reading : pack.maps) {
        checks.push_back({.file = file, .reading = std::move(reading), .level = number++});
    }
    return checks;
}

Completion check(const Call& call)
{
    std::vector<MapCheck> checks;
    for (const std::string& file : call.line.operands()) {
        for (SolutionChecker solutions; MapCheck& check : readChecks(file)) {
            solutions.check(check.reading);
            if (check.reading.map) {
                check.report = checkMap(*check.reading.map);
            }
            if (!call.line.has(kJson)) {
                printCheck(call.printer, check);
            }
            checks.push_back(std::move(check));
        }
    }
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(checks, call.printer.language()));
    }
    const bool allFine = std::ranges::all_of(
        checks, [](const MapCheck& check) { return check.reading.map.has_value(); });
    return allFine ? Completion() : badFile();
}

Completion convert(const Call& call)
{
    const std::string& in = call.line.operands().front();
    const std::string& out = call.line.operands().back();
    MapReading reading = call.profile.maps().read(in);
    checkSolution(reading);
    printNotes(call.printer, {in, reading});
    if (!reading.map) {
        return badFile();
    }
    if (out == "-") {
        call.printer.print(writeMap(*reading.map));
        return {};
    }
    if (Completion kept = backUp(call, pathFromUtf8(out), isLosslessMap); !kept) {
        return kept;
    }
    if (const Result<> saved = saveMapFile(pathFromUtf8(out), *reading.map); !saved) {
        return badFile(saved.error());
    }
    return {};
}

void printEntry(Printer& printer, const MapSummary& entry)
{
    const auto padded = [](std::string text, std::size_t width) {
        text.resize(std::max(width, text.size() + 2), ' ');
        return text;
    };
    const Size size = entry.size;
    printer.print(padded(safeLine(entry.id), 20)
                  + padded(std::to_string(size.width) + 'x' + std::to_string(size.height), 9));
    printer.printLine(entry.isBuiltIn() ? entry.name : message("%1 (your own)")(entry.name));
}

Completion maps(const Call& call)
{
    MapList list = call.profile.maps().list();
    list.readAll();
    std::vector<MapSummary> playable;
    for (const MapSummary& entry : list.entries()) {
        if (entry.error) {
            call.printer.warn(*entry.error);
        } else {
            playable.push_back(entry);
        }
    }
    // The built-in maps, with the plain fields last, and then the player's own by name.
    std::ranges::stable_sort(playable, {}, [](const MapSummary& entry) {
        return std::tuple(!entry.isBuiltIn(), entry.isField(),
                          entry.isBuiltIn() ? "" : asciiLowered(trimmed(entry.info.name)));
    });
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(playable));
    } else {
        for (const MapSummary& entry : playable) {
            printEntry(call.printer, entry);
        }
    }
    const std::optional<Text> error = call.profile.maps().error();
    return error ? badFile(*error) : Completion();
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .usage = "FILE... [--json]",
            .summary = message("Reports on maps and packs."),
            .formats = {kJson},
            .operands = {1, kAnyNumber},
            .run = check};
}

Command convertCommand()
{
    return {.name = "convert",
            .usage = "IN OUT",
            .summary = message("Writes any map as a clean .snakemap. OUT may be -."),
            .operands = {2, 2},
            .run = convert};
}

Command mapsCommand()
{
    return {.name = "maps",
            .usage = "[--json]",
            .summary = message("Lists the built-in maps and your own."),
            .formats = {kJson},
            .run = maps};
}

} // namespace snake::cli
