#include "core/analysis/assessment.h"
#include "core/analysis/solution.h"
#include "core/formats/pack/pack_chapters.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/library/pack_import.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/cli/backup.h"
#include "ui/cli/command.h"
#include "ui/cli/json_output.h"

namespace snake::cli {
namespace {

constexpr Option kPackName{"--name", "NAME",
                           message("of the pack that is made; default OUT's name")};
constexpr Option kReplace{
    "--replace", "", message("import over your copy of a pack, even if yours may be the later")};

Completion listPacks(const Call& call)
{
    for (const Option& option : {kPackName, kReplace, kSeconds}) {
        call.warnIfGiven(option, "packs");
    }
    constexpr std::size_t kIdColumns = 20;
    const LevelRecords records = call.profile.progress().levels();
    std::vector<PackRow> rows;
    for (auto& [id, pack] : call.profile.packs().list()) {
        if (const Result<Pack> whole = pack ? pack->whole() : failure(pack.error()); !whole) {
            call.printer.warn(whole.error());
            continue;
        }
        const PackRow& row =
            rows.emplace_back(PackRow{id, pack->info().name, pack->size(), records.starsIn(*pack),
                                      pack->origin() == LevelList::Origin::BuiltIn});
        if (!call.line.has(kJson)) {
            std::string column = safeLine(id) + "  ";
            column.resize(std::max(column.size(), kIdColumns), ' ');
            call.printer.print(column);
            call.printer.printLine(
                msg::kPair(msg::kPair(pack->name(), msg::packs::kLevelCount(row.levels)),
                           plural("%1 star", "%1 stars")(row.stars)));
        }
    }
    if (call.line.has(kJson)) {
        call.printer.print(jsonOf(rows));
    }
    const std::optional<Text> error = call.profile.packs().error();
    return error ? badFile(*error) : Completion();
}

/// The pack in a file, less the solutions that are found to be bad. Gives its warnings.
Result<Pack> checkedPack(const Call& call, const std::string& file,
                         std::optional<std::chrono::seconds> timeout = {})
{
    PackReading reading = readPackFile(pathFromUtf8(file));
    if (reading.result()) {
        checkSolutions(reading, timeout);
        for (const Text& warning : reading.allWarnings(file)) {
            call.printer.warn(warning);
        }
    }
    return reading.result(file);
}

/// A map's id or file gives a pack of one level. Every solution is played, so one that is left is a
/// proof.
Result<Pack> partNamed(const Call& call, const std::string& name)
{
    const std::filesystem::path file = pathFromUtf8(name);
    const bool isId = builtInMap(name) || call.profile.maps().fileOf(name);
    if (!isId && isLargerThan(file, 0) && isPackFile(file)) { // A pipe can be read only once.
        return checkedPack(call, name);
    }
    MapReading reading = call.profile.maps().read(name);
    checkSolution(reading);
    for (const MapNote& warning : reading.warnings) {
        call.printer.warn(warning.located(name));
    }
    return reading.map ? Result<Pack>(Pack{.maps = {*reading.map}})
                       : failure(reading.result(name).error());
}

/// Gives a puzzle the solution and the star moves that it lacks. The puzzles of a pack share
/// `timeLeft`, and once that is spent each gets only enough for an easy one.
void completePuzzle(const Call& call, Map& map, Budget::Clock::duration& timeLeft)
{
    constexpr Budget::Clock::duration kLeastTime = Milliseconds(20);
    if (!isPuzzle(map) || (!map.info.solution.empty() && map.info.stars)) {
        return;
    }
    const Budget::Clock::time_point start = Budget::Clock::now();
    const Result<Assessment> found = proveMap(map, Budget::of(std::max(timeLeft, kLeastTime)));
    timeLeft -= Budget::Clock::now() - start;
    if (found && found->solution) {
        map.info = withProof(map.info, *found->solution);
        map.info.stars = map.info.stars ? map.info.stars : found->stars;
    } else {
        call.printer.warn(
            msg::kPair(safeText(nameOf(map.info)), found ? found->verdict : found.error()));
    }
}

/// Takes what `header` lacks from that of a part, whose levels come after `levelsBefore` others.
void inherit(PackInfo& header, const PackInfo& part, int levelsBefore)
{
    if (!(", " + header.author + ", ").contains(", " + part.author + ", ")
        && !part.author.empty()) {
        header.author += (header.author.empty() ? "" : ", ") + part.author;
    }
    if (header.name == part.name && header.nameTranslations == Translations()) {
        header.nameTranslations = part.nameTranslations;
    }
    for (const HeaderField& field : part.otherFields) {
        HeaderField moved = afterMoreLevels(field, levelsBefore);
        if (std::ranges::count(header.otherFields, moved.key, &HeaderField::key) == 0) {
            header.otherFields.push_back(std::move(moved));
        }
    }
}

bool isCleanPack(std::string_view bytes)
{
    const Result<Pack> pack = readPack(bytes).result();
    return pack && writePack(*pack) == bytes;
}

/// The levels of `parts` as one pack, which is to be written over `old`. If it has one of the
/// levels there, and is given no other name, it is that pack's next revision.
Pack joined(const std::vector<Pack>& parts, const Pack& old, const std::optional<std::string>& name,
            const std::string& defaultName)
{
    const bool isRemade =
        std::ranges::any_of(parts, [&](const Pack& part) { return sharesALevel(old, part); });
    Pack pack{
        {.name = name.value_or(isRemade && !old.info.name.empty() ? old.info.name : defaultName)}};
    const bool isNamesake = pack.info.name == old.info.name;
    if ((isRemade || isNamesake) && std::ranges::count(parts, old.info, &Pack::info) == 0) {
        inherit(pack.info, old.info, 0);
    }
    for (const Pack& part : parts) {
        inherit(pack.info, part.info, static_cast<int>(pack.maps.size()));
        pack.maps.insert(pack.maps.end(), part.maps.begin(), part.maps.end());
    }
    if (!isRemade || !isNamesake) {
        return identified(std::move(pack));
    }
    pack.info.lineage = old.info.lineage;
    return pack == old ? identified(std::move(pack)) : nextRevision(old, std::move(pack));
}

Completion makePack(const Call& call, std::span<const std::string> operands)
{
    if (operands.size() < 2) {
        return wrongCall(msg::cli::kMissing("OUT MAP..."));
    }
    const auto seconds = call.timeToSearch();
    if (!seconds) {
        return wrongCall(seconds.error());
    }
    call.warnIfGiven(kJson, "packs make");
    call.warnIfGiven(kReplace, "packs make");
    const bool toOutput = operands.front() == "-";
    const std::filesystem::path out = pathFromUtf8(operands.front());
    std::vector<Pack> parts;
    std::ptrdiff_t levels = 0;
    Budget::Clock::duration timeLeft = *seconds;
    for (const std::string& name : operands.subspan(1)) {
        Result<Pack> part = partNamed(call, name);
        if (!part) {
            return badFile(part.error());
        }
        levels += std::ssize(part->maps);
        if (levels > kMaxPackMaps) {
            return badFile(message("The pack has more maps than the limit of %1.")(kMaxPackMaps));
        }
        for (Map& map : part->maps) {
            completePuzzle(call, map, timeLeft);
        }
        parts.push_back(std::move(*part));
    }
    // Reading a pipe or a terminal would wait for ever.
    const Pack old =
        !toOutput && isLargerThan(out, 0) ? readPackFile(out).result().value_or(Pack()) : Pack();
    const Pack pack =
        joined(parts, old, call.line.value(kPackName), toOutput ? "" : utf8Of(out.stem()));
    const std::string text = writePack(pack);
    if (const auto fits = outlinePack(text); !fits) {
        return badFile(fits.error().message);
    }
    if (toOutput) {
        call.printer.print(text);
        return {};
    }
    if (Completion kept = backUp(call, out, isCleanPack); !kept) {
        return kept;
    }
    if (const Result<> saved = savePackFile(out, pack); !saved) {
        return badFile(saved.error());
    }
    const auto proved =
        std::ranges::count_if(pack.maps, [](const Map& map) { return !map.info.solution.empty(); });
    call.printer.printLine(
        msg::kPair(msg::kPair(textOf(out), msg::packs::kLevelCount(pack.maps.size())),
                   message("%1 proved")(proved)));
    return {};
}

/// Why it was done, and what that did or would do to the player's copy.
std::vector<Text> detailsOf(const PackImport& import, PackImport::Action action)
{
    using Relation = PackImport::Relation;
    if (import.relation() == Relation::New) {
        return import.isNameTaken() ? std::vector{import.explanation()} : std::vector<Text>();
    }
    if (action != PackImport::Action::Replace) {
        std::vector<Text> details = import.changes().lines();
        details.insert(details.begin(), import.explanation());
        return details;
    }
    std::vector<Text> details = import.changes().linesAfterwards();
    details.insert(
        details.begin(),
        import.relation() == Relation::Later
            ? message(
                  "It is a later copy, and has replaced yours. Yours is now in the library's bin.")
            : message("It has replaced yours, as you asked. Yours is now in the library's bin."));
    return details;
}

void printImport(Printer& printer, const std::string& file, const PackImport& import,
                 PackImport::Action action, const std::string& id)
{
    using Action = PackImport::Action;
    if (import.relation() == PackImport::Relation::Same) {
        printer.printLine(message("%1: already there, as %2")(file, id));
        return;
    }
    constexpr EnumTable<Action, Message> kOutcomes({{Action::Nothing, message("%1: older than %2")},
                                                    {Action::Add, message("%1: added as %2")},
                                                    {Action::Replace, message("%1: updated %2")}});
    printer.printLine(kOutcomes[action](file, id));
    for (const Text& detail : detailsOf(import, action)) {
        printer.print("  ");
        printer.printLine(detail);
    }
}

Result<> importPack(const Call& call, const std::string& file, PackHeaders& known)
{
    Result<Pack> pack = checkedPack(call, file, kImportTimeout);
    if (!pack) {
        return failure(pack.error());
    }
    Result<PackImport> import = PackImport::of(call.profile.packs(), std::move(*pack),
                                               utf8Of(pathFromUtf8(file).stem()), &known);
    if (!import) {
        return failure(MapNote{import.error()}.located(file));
    }
    const bool hasOtherCopy = import->relation() != PackImport::Relation::Same
                              && import->relation() != PackImport::Relation::New;
    const PackImport::Action action = call.line.has(kReplace) && hasOtherCopy
                                          ? PackImport::Action::Replace
                                          : import->defaultAction();
    const Result<std::string> id = import->apply(action);
    if (!id) {
        return failure(id.error());
    }
    printImport(call.printer, file, *import, action, *id);
    return {};
}

Completion importPacks(const Call& call, std::span<const std::string> files)
{
    if (files.empty()) {
        return wrongCall(msg::cli::kMissing("FILE..."));
    }
    for (const Option& option : {kPackName, kJson, kSeconds}) {
        call.warnIfGiven(option, "packs import");
    }
    Completion completion;
    PackHeaders known(call.profile.packs());
    for (const std::string& file : files) {
        if (const Result<> imported = importPack(call, file, known); !imported) {
            call.printer.complain(imported.error());
            completion = badFile();
        }
    }
    return completion;
}

Completion packs(const Call& call)
{
    const std::span<const std::string> operands = call.line.operands();
    if (operands.empty()) {
        return listPacks(call);
    }
    if (operands.front() == "make") {
        return makePack(call, operands.subspan(1));
    }
    if (operands.front() == "import") {
        return importPacks(call, operands.subspan(1));
    }
    return wrongCall(msg::options::kUnexpectedArgument(quotable(operands.front())));
}

} // namespace

Command packsCommand()
{
    return {.name = "packs",
            .usage = "[--json], or: packs make OUT MAP... [--name NAME] [--seconds N], or: "
                     "packs import FILE... [--replace]",
            .summary = message("Lists, makes or imports packs of levels."),
            .options = {kPackName, kReplace, kSeconds},
            .formats = {kJson},
            .operands = {0, kAnyNumber},
            .run = packs};
}

} // namespace snake::cli
