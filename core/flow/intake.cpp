#include "core/flow/intake.h"

#include "core/flow/level_words.h"
#include "core/flow/navigator.h"
#include "core/flow/pages.h"
#include "core/formats/recording_reader.h"
#include "core/platform/files.h"
#include "core/play/solution.h"
#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/messages/files.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace snake::flow {
namespace {

constexpr std::size_t kLongestTitle = 40;

Text titleFor(const Map& map)
{
    return safeText(nameOf(map.info), kLongestTitle);
}

/// What a friend wrote round a map is no fault of the map.
void ignoreProse(std::vector<MapNote>& warnings)
{
    std::erase_if(warnings, [](const MapNote& note) { return note.message == msg::maps::kProse; });
}

/// A chat that limits the length of a message drops the end of its code fence.
bool isCutOff(std::string_view text)
{
    constexpr std::string_view kFence = "```";
    return text.contains(kFence) && text.find(kFence) == text.rfind(kFence);
}

void addWarnings(Lobby& page, const std::vector<Text>& warnings)
{
    constexpr int kMostShown = 2;
    std::ranges::copy(warnings | std::views::take(kMostShown), std::back_inserter(page.facts));
    if (std::ssize(warnings) > kMostShown) {
        page.facts.push_back(
            plural("%1 more warning", "%1 more warnings")(std::ssize(warnings) - kMostShown));
    }
}

std::vector<Button> solutionButtons(Navigator& navigator, const Recording& proof)
{
    return {{msg::packs::kWatchSolution, kSolutionKey,
             [&navigator, proof] { navigator.watchToRace(proof); }},
            {msg::packs::kRaceSolution, kRaceKey, [&navigator, proof] { navigator.race(proof); }}};
}

void showMap(Navigator& navigator, const std::string& id)
{
    navigator.noteMap(id);
    navigator.back();
    navigator.go(Place::Maps);
}

Result<Lobby> mapPage(Navigator& navigator, MapReading reading, std::string_view file)
{
    if (!reading.map) {
        const bool isNoMap = file.empty() && reading.errors.front().message == msg::maps::kNoGrid;
        return failure(isNoMap ? message("There is no map, pack or recording in what was pasted.")
                               : reading.result(file).error());
    }
    const bool hasProof = checkSolution(reading);
    const Map& map = *reading.map;
    const MapLibrary& library = navigator.profile().maps();
    Lobby page{.title = titleFor(map),
               .intro = message("It will be added to your maps. Nothing is replaced."),
               .facts = {withAuthor(
                   msg::kPair(msg::kMap, msg::kDimensions(map.size().width, map.size().height)),
                   map.info.author)},
               .picture = map,
               .startLabel = msg::packs::kAdd};
    if (hasProof) {
        const Recording proof = proofOf(map).value();
        page.facts.insert(page.facts.end(),
                          {rulesLineOf(map.info), msg::packs::kProved(proof.outcome.ticks)});
        page.buttons = solutionButtons(navigator, proof);
    } else if (map.info.goal) {
        page.facts.insert(page.facts.end(), {rulesLineOf(map.info), message("Not proved")});
    }
    ignoreProse(reading.warnings);
    std::vector<Text> warnings(reading.warnings.size());
    std::ranges::transform(reading.warnings, warnings.begin(),
                           [](const MapNote& note) { return note.located(); });
    addWarnings(page, warnings);

    page.start = [&navigator, &library, map] {
        if (const Result<std::string> id = library.add(library.withFreeName(map))) {
            showMap(navigator, *id);
        } else {
            navigator.report(id);
        }
    };
    if (const auto id = library.ownMapNamed(map.info.name); id && library.find(*id) == map) {
        page.intro = message("You have this map already.");
        page.startLabel = msg::packs::kShow;
        page.start = [&navigator, id] { showMap(navigator, *id); };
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

void addProofs(Lobby& page, const Pack& pack, int proved)
{
    const auto hasGoal = [](const Map& map) { return map.info.goal.has_value(); };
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

/// How many levels of `pack` are not in `other`, by their cells and rules.
std::ptrdiff_t levelsOnlyIn(const Pack& pack, const Pack& other)
{
    std::set<LevelKey> keys;
    std::ranges::transform(other.maps, std::inserter(keys, keys.end()), levelKeyOf);
    return std::ranges::count_if(pack.maps,
                                 [&](const Map& map) { return !keys.contains(levelKeyOf(map)); });
}

void showKeptPack(Navigator& navigator, const Result<std::string>& id)
{
    if (id) {
        navigator.back();
        navigator.showPack(*id);
    } else {
        navigator.report(id);
    }
}

Result<Lobby> packPage(Navigator& navigator, std::string_view bytes, std::string_view file)
{
    constexpr Message kCutOff = message(
        "The text has no closing ```, so a chat may have cut off its end. Ask for the file.");
    PackReading reading = readPack(bytes);
    if (const Result<Pack> whole = reading.result(file); !whole) {
        return failure(isCutOff(bytes) ? message("two sentences", "%1 %2")(kCutOff, whole.error())
                                       : whole.error());
    }
    ignoreProse(reading.warnings);
    ignoreProse(reading.maps.back().warnings);
    const int proved = checkSolutions(reading, kImportPatience);
    const auto pack = std::make_shared<Pack>(reading.result().value());
    const PackLibrary& library = navigator.profile().packs();
    const auto [kind, id] = library.match(*pack);
    if (pack->info.name.empty()) {
        pack->info.name =
            file.empty() ? pack->maps.front().info.name : utf8Of(pathFromUtf8(file).stem());
    }
    const auto add = [&navigator, &library, pack] { showKeptPack(navigator, library.add(*pack)); };
    Lobby page{.title = nameOf(pack->info),
               .intro = message("It will be added to your level packs. Nothing is replaced."),
               .facts = {withAuthor(msg::packs::kLevelCount(pack->maps.size()), pack->info.author),
                         firstNamesIn(*pack)},
               .picture = pack->maps.front(),
               .start = add,
               .startLabel = msg::packs::kAdd};
    addProofs(page, *pack, proved);
    addWarnings(page, reading.allWarnings());

    if (kind == PackLibrary::Match::Kind::Same) {
        page.intro = message("You have this pack already.");
        page.startLabel = msg::packs::kShow;
        page.start = [&navigator, here = id] { showKeptPack(navigator, here); };
    } else if (isCutOff(bytes)) { // It must not pass for a newer copy.
        page.facts.insert(page.facts.begin(), kCutOff);
    } else if (kind == PackLibrary::Match::Kind::OtherCopy) {
        const Pack old = library.find(id).value_or(Pack());
        page.facts.push_back(message("Levels that come: %1 · levels that go: %2")(
            levelsOnlyIn(*pack, old), levelsOnlyIn(old, *pack)));
        page.intro = message("You have another copy of this pack. Updating it keeps the stars of "
                             "each level that has not changed.");
        page.startLabel = msg::packs::kUpdate;
        page.start = [&navigator, &library, pack, here = id] {
            const Result<> updated = library.update(here, *pack);
            showKeptPack(navigator, updated ? Result<std::string>(here) : failure(updated.error()));
        };
        page.buttons = {{msg::kKeepBoth, keyFor('K'), add}};
    }
    return page;
}

Result<Lobby> recordingPage(Navigator& navigator, Result<Recording> read, std::string_view file)
{
    if (!read) {
        return failure(msg::kInFile(
            file.empty() ? message("What was pasted") : Text(safeLine(file)), read.error()));
    }
    const auto game = std::make_shared<const Recording>(std::move(*read));
    Lobby page{.title = message("A game by %1")(nameOfPlayer(game->player)),
               .intro = titleOf(game->setup),
               .facts = {msg::kPair(msg::kFinalScore(game->outcome.score),
                                    clockText(game->outcome.elapsed))},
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

/// `file` is the name of the one that `bytes` came from, if any.
Result<Lobby> pageFor(Navigator& navigator, std::string_view bytes, const std::string& file)
{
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

void showIntake(Navigator& navigator, Result<Lobby> page)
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

} // namespace snake::flow
