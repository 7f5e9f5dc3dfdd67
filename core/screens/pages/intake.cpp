#include "core/screens/pages/intake.h"

#include "core/analysis/solution.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/share_code.h"
#include "core/library/pack_import.h"
#include "core/platform/files.h"
#include "core/profile/results.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/files.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <ranges>

namespace snake::screens {
namespace {

constexpr std::size_t kLongestTitle = 40;

Text titleFor(const Map& map)
{
    return safeText(nameOf(map.info), kLongestTitle);
}

/// What a friend wrote round a map is no fault of the map. A line inside it has another note.
void ignoreProse(std::vector<MapNote>& warnings)
{
    std::erase_if(warnings, [](const MapNote& note) { return note.message == msg::maps::kProse; });
}

/// The first few in full, and of the rest their lines, since a page has little room.
void addWarnings(FormSheet& page, const std::vector<Text>& worded,
                 const std::vector<MapNote>& notes)
{
    constexpr int kMostShown = 2;
    constexpr int kMostLines = 20;
    std::ranges::copy(worded | std::views::take(kMostShown), std::back_inserter(page.facts));
    if (std::ssize(worded) <= kMostShown) {
        return;
    }
    Text rest = plural("%1 more warning", "%1 more warnings")(std::ssize(worded) - kMostShown);
    for (const MapNote& note :
         notes | std::views::drop(kMostShown) | std::views::take(kMostLines)) {
        rest = note.line ? msg::kPair(rest, message("line %1")(*note.line)) : rest;
    }
    page.facts.push_back(rest);
}

Result<FormSheet> mapPage(Navigator& navigator, MapReading reading, std::string_view file)
{
    if (!reading.map) {
        const bool isNoMap = file.empty() && reading.errors.front().message == msg::maps::kNoGrid;
        return failure(isNoMap ? message("There is no map, pack or recording in what was pasted.")
                               : reading.result(file).error());
    }
    if (std::ranges::count(reading.warnings, MapNote{msg::maps::kLoneFence}) > 0) {
        return failure(MapNote{msg::maps::kLoneFence}.located(file));
    }
    const bool hasProof = checkSolution(reading);
    const Map& map = *reading.map;
    const MapLibrary& library = navigator.profile().maps();
    FormSheet page{.title = titleFor(map),
                   .intro = message("It will be added to your maps. Nothing is replaced."),
                   .facts = {withAuthor(
                       msg::kPair(msg::kMap, msg::kDimensions(map.size().width, map.size().height)),
                       map.info.author)},
                   .picture = map,
                   .startLabel = msg::packs::kAdd};
    if (hasProof) {
        const Recording proof = proofOf(map).value();
        page.facts.insert(page.facts.end(),
                          {rulesLineOf(map), msg::packs::kProved(proof.outcome.ticks)});
    } else if (isLevel(map)) {
        page.facts.insert(page.facts.end(), {rulesLineOf(map), message("Not proved")});
    }
    ignoreProse(reading.warnings);
    std::vector<Text> warnings(reading.warnings.size());
    std::ranges::transform(reading.warnings, warnings.begin(),
                           [](const MapNote& note) { return note.located(); });
    addWarnings(page, warnings, reading.warnings);

    if (const LevelList* pack = navigator.ownPackOnShow()) {
        page.intro = message("It will be added to “%1”, as the last level.")(pack->name());
        page.start = [&navigator, id = pack->id(), map] {
            showChange(navigator, navigator.library().addLevel(id, map));
        };
        return page;
    }
    page.start = [&navigator, map] { showChange(navigator, navigator.library().addMap(map)); };
    if (const auto id = library.ownMapNamed(map.info.name); id && library.find(*id) == map) {
        page.intro = message("You have this map already.");
        page.startLabel = msg::packs::kShow;
        page.start = [&navigator, id] { navigator.show({.map = *id}); };
    }
    return page;
}

Text firstNamesIn(const Pack& pack)
{
    constexpr int kMostNamed = 5;
    Text names = titleFor(pack.maps.front());
    for (const Map& map : pack.maps | std::views::take(kMostNamed) | std::views::drop(1)) {
        names = msg::kPair(names, titleFor(map));
    }
    return std::ssize(pack.maps) > kMostNamed ? msg::kPair(names, "…") : names;
}

void addProofs(FormSheet& page, const Pack& pack, int proved)
{
    const auto hasGoal = [](const Map& map) { return isLevel(map); };
    if (proved == std::ssize(pack.maps)) {
        page.facts.emplace_back(message("Every level is proved: it can be passed."));
    } else if (const auto levels = std::ranges::count_if(pack.maps, hasGoal); levels > 0) {
        page.facts.push_back(message("Proved: %1 of %2")(proved, levels));
    }
    const auto unproved = std::ranges::find_if(
        pack.maps, [&](const Map& map) { return hasGoal(map) && map.info.solution.empty(); });
    if (unproved != pack.maps.end()) {
        page.facts.back() =
            msg::kPair(page.facts.back(), message("“%1” is not")(titleFor(*unproved)));
    }
}

/// Enter does what is safe. The other ways are buttons, beside the names of the levels at stake.
void offerImport(Navigator& navigator, FormSheet& page, const PackImport& import)
{
    using Action = PackImport::Action;
    const auto doing = [&navigator,
                        shared = std::make_shared<const PackImport>(import)](Action action) {
        return [&navigator, shared, action] {
            showChange(navigator, navigator.library().import(*shared, action));
        };
    };
    const Action usual = import.defaultAction();
    page.start = doing(usual);
    if (import.relation() == PackImport::Relation::New) {
        page.startLabel = msg::packs::kAdd;
        return;
    }
    constexpr EnumTable<Action, Message> kLabels({{Action::Nothing, msg::packs::kShow},
                                                  {Action::Add, msg::kKeepBoth},
                                                  {Action::Replace, msg::packs::kUpdate}});
    page.startLabel = kLabels[usual];
    if (import.relation() == PackImport::Relation::Same) {
        return;
    }
    constexpr std::size_t kMostNames = 12;
    const std::vector<Text> changes = import.changes().lines(kMostNames);
    page.facts.insert(page.facts.begin() + 2, changes.begin(), changes.end());
    if (usual != Action::Add) {
        page.buttons.push_back({msg::kKeepBoth, keyFor('K'), doing(Action::Add)});
    }
    if (usual != Action::Replace) {
        page.buttons.push_back({msg::kReplace, keyFor('R'), doing(Action::Replace)});
    }
}

Result<FormSheet> packPage(Navigator& navigator, std::string_view bytes, std::string_view file)
{
    PackReading reading = readPack(bytes);
    if (const Result<Pack> whole = reading.result(file); !whole) {
        return failure(whole.error());
    }
    const int proved = checkSolutions(reading, kImportTimeout);
    const Result<PackImport> import = PackImport::of(
        navigator.profile().packs(), reading.result().value(),
        file.empty() ? reading.maps.front().map->info.name : utf8Of(pathFromUtf8(file).stem()));
    if (!import) {
        return failure(import.error());
    }
    const Pack& pack = import->pack();
    FormSheet page{
        .title = nameOf(pack.info),
        .intro = import->explanation(),
        .facts = {withAuthor(msg::packs::kLevelCount(pack.maps.size()), pack.info.author),
                  firstNamesIn(pack)},
        .picture = pack.maps.front()};
    addProofs(page, pack, proved);
    offerImport(navigator, page, *import);

    ignoreProse(reading.warnings);
    ignoreProse(reading.maps.back().warnings);
    std::vector<MapNote> notes = reading.warnings;
    for (const MapReading& map : reading.maps) {
        notes.insert(notes.end(), map.warnings.begin(), map.warnings.end());
    }
    addWarnings(page, reading.allWarnings(), notes);
    return page;
}

Result<FormSheet> recordingPage(Navigator& navigator, Result<Recording> read, std::string_view file)
{
    if (!read) {
        return failure(msg::kInFile(
            file.empty() ? message("What was pasted") : Text(safeLine(file)), read.error()));
    }
    const auto game = std::make_shared<const Recording>(std::move(*read));
    FormSheet page{
        .title = message("A game by %1")(nameOfPlayer(game->player)),
        .intro = titleOf(game->setup),
        .facts = {isSprint(game->setup.mode)
                      ? resultOf(summaryOf(*game))
                      : msg::kPair(resultOf(summaryOf(*game)), clockText(game->outcome.elapsed))},
        .picture = game->setup.map,
        .startLabel = msg::kWatch};
    if (!game->setup.rules.roundsToWin) {
        page.buttons.push_back(
            {msg::kRace, kRaceKey, [&navigator, game] { navigator.race(*game); }});
    }
    if (checkTableEntry(*game)) {
        page.buttons.push_back({message("Add to the high scores"), kImportKey, [&navigator, game] {
                                    navigator.showImported(navigator.profile().importGame(*game));
                                }});
    }
    page.start = [&navigator, game, buttons = page.buttons] { navigator.watch(*game, buttons); };
    return page;
}

void enterPasses(Navigator& navigator, const PlayedResults& results)
{
    for (const PlayedResults::Pass& pass : results.passes) {
        if (!pass.game) {
            continue;
        }
        if (const Result<Placing> placing = navigator.profile().importGame(*pass.game); !placing) {
            navigator.report(placing);
            return;
        }
    }
    navigator.back();
    navigator.showPack(results.packId);
}

Result<FormSheet> resultsPage(Navigator& navigator, std::string_view bytes)
{
    const Result<PackResults> results = readResultsCode(bytes);
    Result<PlayedResults> read =
        results ? playResults(*results, navigator.profile().packs()) : failure(results.error());
    if (!read) {
        return failure(read.error());
    }
    const auto played = std::make_shared<const PlayedResults>(std::move(*read));
    FormSheet page{.title = kResultsOf(nameOfPlayer(results->player)),
                   .intro = played->packName,
                   .start = [&navigator, played] { enterPasses(navigator, *played); },
                   .startLabel = msg::packs::kAdd};
    std::vector<Text> passed;
    for (const auto& [level, game] : played->passes) {
        if (!game) {
            page.facts.push_back(msg::kInFile(level, game.error()));
            continue;
        }
        const Map& map = game->setup.map;
        const LevelRecord record{starsEarned(map.info, game->outcome), game->outcome.ticks};
        passed.push_back(msg::kInFile(level, summaryOf(record)));
        page.picture = page.picture.value_or(map);
    }
    // What is left out comes first, since the pack's page will show the rest.
    page.facts.insert(page.facts.end(), passed.begin(), passed.end());
    if (passed.empty()) {
        page.startLabel = msg::packs::kShow;
    }
    return page;
}

/// `file` is the name of the one that `bytes` came from, if any.
Result<FormSheet> pageFor(Navigator& navigator, std::string_view bytes, const std::string& file)
{
    if (kindOfCode(bytes) == CodeKind::Results) {
        return resultsPage(navigator, bytes);
    }
    if (bytes.size() <= kMaxRecordingBytes && looksLikeRecording(bytes)) {
        return recordingPage(navigator, readRecording(bytes), file);
    }
    if (asciiLowered(file).ends_with(kPackExtension) || looksLikePack(bytes)) {
        return packPage(navigator, bytes, file);
    }
    const std::string name =
        file.empty() ? std::string(message("Pasted map").in(navigator.dialogs().shownLanguage()))
                     : utf8Of(pathFromUtf8(file).stem());
    return mapPage(navigator, readMap(bytes, name), file);
}

void showIntake(Navigator& navigator, Result<FormSheet> page)
{
    if (page) {
        navigator.show(Place::Intake, std::move(*page));
    } else {
        navigator.dialogs().warn(page.error());
    }
}

} // namespace

void takeInText(Navigator& navigator, std::string_view text)
{
    showIntake(navigator, pageFor(navigator, text, {}));
}

void takeInFile(Navigator& navigator, const std::filesystem::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxPackBytes);
    showIntake(navigator, bytes ? pageFor(navigator, *bytes, utf8Of(file.filename()))
                                : failure(bytes.error()));
}

} // namespace snake::screens
