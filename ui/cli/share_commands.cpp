#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/share_code.h"
#include "core/platform/files.h"
#include "core/profile/results.h"
#include "core/text/messages/common.h"
#include "core/text/unicode.h"
#include "ui/cli/command.h"

namespace snake::cli {
namespace {

constexpr Option kSender{"--name", "NAME",
                         message("that your friend sees; default your name in the settings")};

Result<std::string> codeOfMap(const Call& call, const MapReading& reading, const std::string& name)
{
    for (const MapNote& warning : reading.warnings) {
        call.printer.warn(warning.located(name));
    }
    if (!reading.map) {
        return failure(reading.result(name).error());
    }
    return writeCode(CodeKind::Map, writeMap(*reading.map));
}

Result<std::string> codeOfPack(const Result<Pack>& pack)
{
    if (!pack) {
        return failure(pack.error());
    }
    if (pack->maps.empty()) {
        return failure(message("The pack has no maps."));
    }
    return writeCode(CodeKind::Pack, writePack(forSharing(*pack)));
}

/// Reads it once, since it may be a pipe.
Result<std::string> codeOfFile(const Call& call, const std::string& name)
{
    const std::filesystem::path file = pathFromUtf8(name);
    const Result<std::string> bytes = readFile(file, kMaxPackBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    const std::string extension = asciiLowered(utf8Of(file.extension()));
    if (extension == kRecordingExtension || looksLikeRecording(*bytes)) {
        const Result<Recording> game = readRecording(*bytes);
        if (!game) {
            return failure(msg::kInFile(textOf(file), game.error()));
        }
        return writeCode(CodeKind::Recording, writeRecording(*game));
    }
    if (extension != kPackExtension && !looksLikePack(*bytes)) {
        return codeOfMap(call, readMap(*bytes, utf8Of(file.stem())), name);
    }
    PackReading reading = readPack(*bytes);
    for (const Text& warning : reading.allWarnings(name)) {
        call.printer.warn(warning);
    }
    if (reading.info.name.empty()) {
        reading.info.name = safeLine(utf8Of(file.stem()));
    }
    return codeOfPack(reading.result(name));
}

/// An id comes before a file, and a file before a map's name, as with `--map`.
Result<std::string> codeOfNamed(const Call& call, const std::string& name)
{
    const MapLibrary& maps = call.profile.maps();
    if (!builtInMap(name) && !maps.fileOf(name)) {
        if (Result<LevelList> pack = call.profile.packs().openById(name)) {
            return codeOfPack(pack->whole());
        }
        if (pathExists(pathFromUtf8(name))) {
            return codeOfFile(call, name);
        }
    }
    return codeOfMap(call, maps.read(name), name);
}

Completion share(const Call& call)
{
    const Result<std::string> code = codeOfNamed(call, call.line.operands().front());
    if (!code) {
        return badFile(code.error());
    }
    call.printer.print(*code + '\n');
    return {};
}

Completion shareResults(const Call& call)
{
    Result<LevelList> pack = call.profile.packs().open(call.line.operands().front());
    const std::string name = call.line.value(kSender).value_or(call.profile.settings().playerName);
    const Result<PackResults> results =
        pack ? resultsOn(*pack, call.profile, name) : failure(pack.error());
    if (!results) {
        return badFile(results.error());
    }
    call.printer.print(writeResultsCode(*results) + '\n');
    return {};
}

} // namespace

Command shareCommand()
{
    return {.name = "share",
            .usage = "FILE_OR_ID",
            .summary = message("Prints a map, a pack or a recording as a code for a chat."),
            .operands = {1, 1},
            .run = share};
}

Command resultsCommand()
{
    return {.name = "results",
            .usage = "PACK [--name NAME]",
            .summary = message("Prints your best pass of each level of a pack as a code."),
            .options = {kSender},
            .operands = {1, 1},
            .run = shareResults};
}

} // namespace snake::cli
