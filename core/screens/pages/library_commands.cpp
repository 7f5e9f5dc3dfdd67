#include "core/screens/pages/library_commands.h"

#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/profile/scores/sprint_history.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/library.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

namespace snake::screens {
namespace {

namespace words = msg::library;
using Kind = LibraryShelf::Kind;

constexpr Key kCopyKey = keyFor('C');
constexpr Key kTextKey = keyFor('T');
constexpr Key kNewKey = keyFor('N');
constexpr Message kCopyTo = message("Copy to…");
constexpr Message kCopyAsText = message("Copy as text");
constexpr Message kIsInTheBin = message("“%1” is in the bin.");
constexpr Message kRemix = message("Remix");

/// A button whose command takes the navigator and copies of `arguments`.
template <typename Command, typename... Arguments>
Button button(const Text& label, Key key, Command command, Navigator& navigator,
              const Arguments&... arguments)
{
    return {label, key, std::bind_front(command, std::ref(navigator), arguments...)};
}

Text shownName(const ShownMap& map)
{
    return safeText(map.summary.name, kLongestShownName);
}

std::string inShownLanguage(Navigator& navigator, const Text& text)
{
    return text.in(navigator.dialogs().shownLanguage());
}

/// The speed carries over from the last level.
GameChoice choiceToPlay(Navigator& navigator, const ShownMap& map)
{
    if (!map.item.level) {
        return choiceForMap(navigator.profile(), navigator.choiceFor(Way::Play), map.item.map);
    }
    GameChoice choice = navigator.choiceFor(Way::Levels);
    choice.map.clear();
    choice.pack = map.item.pack;
    choice.level = static_cast<int>(map.item.row) + 1;
    return choice;
}

/// Levels then leads to this pack. The board that Play starts is never changed from here.
void play(Navigator& navigator, const ShownMap& map)
{
    if (map.item.level) {
        navigator.choose(choiceToPlay(navigator, map));
    } else {
        navigator.play(choiceToPlay(navigator, map));
    }
}

void tryOut(Navigator& navigator, const ShownMap& level)
{
    navigator.tryOut(choiceToPlay(navigator, level));
}

void watchAutopilot(Navigator& navigator, const ShownMap& map)
{
    GameChoice choice = map.item.level || map.summary.isLevel() ? choiceToPlay(navigator, map)
                                                                : GameChoice{.map = map.item.map};
    choice.autopilot = true;
    navigator.play(choice);
}

void raceBest(Navigator& navigator, const ShownMap& map)
{
    const Profile& profile = navigator.profile();
    const auto game =
        prepareGame(choiceToPlay(navigator, map), profile.maps(), navigator.choiceFor(Way::Play));
    if (!game) {
        navigator.dialogs().warn(game.error().reason);
    } else if (const auto best = ownBestIn(profile, tableOf(game->setup))) {
        navigator.race(best->file);
    } else {
        navigator.frontEnd().remark(message("Play it first. Then you can race your best game."));
    }
}

void edit(Navigator& navigator, const LibraryItem& item)
{
    navigator.frontEnd().edit(item);
}

/// A level of the campaign has its look from its number, which a copy leaves behind.
Map withItsLook(Map map, const LibraryItem& item)
{
    if (item.pack == kCampaignPackId) {
        map.info.world = campaignWorld(static_cast<int>(item.row) + 1);
    }
    return map;
}

/// Gives `use` the map as it is on the disk, once the editor has had the chance to save it.
void withSavedMap(Navigator& navigator, const LibraryItem& item,
                  const std::function<void(const Map&)>& use)
{
    navigator.frontEnd().afterSaving(item, [&navigator, item, use] {
        const Profile& profile = navigator.profile();
        const auto levelIn = [&](Result<LevelList> pack) {
            return pack ? pack->map(static_cast<int>(item.row) + 1) : failure(pack.error());
        };
        const Result<Map> map = item.level ? levelIn(profile.packs().openById(item.pack))
                                           : profile.maps().find(item.map);
        map ? use(*map) : navigator.report(map);
    });
}

void withSavedPack(Navigator& navigator, const std::string& id,
                   const std::function<void(const Pack&)>& use)
{
    navigator.frontEnd().afterSaving({.pack = id}, [&navigator, id, use] {
        const Result<Pack> pack = navigator.profile().packs().find(id);
        pack ? use(*pack) : navigator.report(pack);
    });
}

void remixMap(Navigator& navigator, const ShownMap& map)
{
    const std::string name = inShownLanguage(navigator, msg::editor::kCopyOf(map.summary.name));
    const LibraryEditor::Changed copy =
        navigator.library().addMap(withOnlyName(withItsLook(*map.summary.map, map.item), name));
    showChange(navigator, copy, message("This copy is yours to change."));
    if (copy && navigator.frontEnd().offers(Tool::MapEditor)) {
        edit(navigator, *copy);
    }
}

void remixPack(Navigator& navigator, const std::string& id)
{
    withSavedPack(navigator, id, [&navigator, id](Pack pack) {
        for (std::size_t row = 0; row < pack.maps.size(); ++row) {
            pack.maps[row] = withItsLook(pack.maps[row], {.pack = id, .row = row});
        }
        pack.info.name = inShownLanguage(navigator, msg::editor::kCopyOf(nameOf(pack.info)));
        pack.info.nameTranslations = {};
        showChange(navigator, navigator.library().addPack(pack),
                   message("This copy is yours to change."));
    });
}

void askForNewPack(Navigator& navigator, const std::vector<Map>& levels)
{
    const auto create = [&navigator, levels](const std::string& name) {
        const PackInfo info{.name = name, .author = navigator.profile().settings().playerName};
        showChange(navigator, navigator.library().addPack({info, levels}));
    };
    navigator.dialogs().askForText(msg::editor::kCreate, message("The pack's name"),
                                   {.value = inShownLanguage(navigator, message("My pack")),
                                    .maxCharacters = kLongestPackName,
                                    .set = create});
}

/// The library stays on its shelf, so that the next map can follow.
void copyTo(Navigator& navigator, const ShownMap& map, const LibraryShelf& shelf)
{
    withSavedMap(navigator, map.item,
                 [&navigator, shelf, item = map.item, name = shownName(map)](const Map& original) {
                     const Map saved = withItsLook(original, item);
                     LibraryEditor& library = navigator.library();
                     const LibraryEditor::Changed copy = shelf.kind == Kind::Pack
                                                             ? library.addLevel(shelf.pack, saved)
                                                             : library.addMap(saved);
                     navigator.reload();
                     if (!copy) {
                         navigator.dialogs().warn(copy.error());
                         return;
                     }
                     navigator.libraryDestination() = shelf;
                     navigator.frontEnd().remark(
                         copy->level
                             ? message("“%1” is now level %2 of the pack.")(name, copy->row + 1)
                             : message("“%1” is now among your maps.")(name));
                 });
}

Menu destinationMenu(Navigator& navigator, const ShownMap& map)
{
    Section shelves;
    const auto add = [&](const LibraryShelf& shelf, Row row) {
        row.choose = [&navigator, map, shelf] {
            navigator.back();
            copyTo(navigator, map, shelf);
        };
        row.isDefault = shelf == navigator.libraryDestination();
        shelves.rows.push_back(std::move(row));
    };
    add({Kind::OwnMaps}, {.label = words::kYourMaps, .icon = Icon::Pencil});
    const auto toNewPack = [&navigator, item = map.item] {
        navigator.back();
        withSavedMap(navigator, item, [&navigator, item](const Map& saved) {
            askForNewPack(navigator, {withItsLook(saved, item)});
        });
    };
    shelves.rows.push_back({msg::packs::kNewPack, toNewPack, Icon::Plus});
    const PackHeaders packs(navigator.profile().packs());
    for (const auto& [file, pack] : packs.own()) {
        add({Kind::Pack, pack.id}, {.label = pack.name,
                                    .icon = Icon::Flag,
                                    .detail = msg::packs::kLevelCount(pack.levels)});
    }
    return {.title = message("Copy “%1” to")(shownName(map)), .sections = {shelves}};
}

void askWhereToCopy(Navigator& navigator, const ShownMap& map)
{
    navigator.show(Place::CopyTo, destinationMenu(navigator, map));
}

void rename(Navigator& navigator, const LibraryItem& item, const Text& name)
{
    const Language language = navigator.dialogs().shownLanguage();
    Line line{.value = name.in(language), .set = [=, &navigator](const std::string& typed) {
                  if (typed != name.in(language)) {
                      showChange(navigator, navigator.library().rename(item, typed, language));
                  }
              }};
    navigator.dialogs().askForText(words::kRenameTitle, msg::editor::kMapName, line);
}

void askForAuthor(Navigator& navigator, const std::string& id, const std::string& author)
{
    navigator.dialogs().askForText(msg::kOk, message("Author"),
                                   {author, kLongestPackName, msg::editor::kOptional,
                                    [&navigator, id](const std::string& typed) {
                                        showChange(navigator,
                                                   navigator.library().setAuthor(id, typed));
                                    }});
}

/// The next pack, or else the shelf before it. Never the bin, where Delete is for good.
LibraryShelf shelfBeside(const std::string& pack, MapCatalogue& catalogue)
{
    const auto& packs = catalogue.packFiles();
    if (const auto next = packs.upper_bound(pack); next != packs.end()) {
        return {Kind::Pack, next->first};
    }
    const auto self = packs.lower_bound(pack);
    return self == packs.begin() ? LibraryShelf{Kind::OwnMaps}
                                 : LibraryShelf{Kind::Pack, std::prev(self)->first};
}

void remove(Navigator& navigator, const LibraryItem& item, const Text& name)
{
    const LibraryEditor::Changed removed = navigator.library().remove(item);
    if (removed && item.map.empty() && !item.level) {
        navigator.libraryPosition() = {shelfBeside(item.pack, navigator.catalogue())};
    }
    navigator.reload();
    removed ? navigator.frontEnd().remark(kIsInTheBin(name))
            : navigator.dialogs().warn(removed.error());
}

/// Undoing an addition puts it in the bin, which the player might not guess.
void undo(Navigator& navigator)
{
    MapCatalogue& catalogue = navigator.catalogue();
    const std::vector<BinEntry> before = catalogue.bin();
    const LibraryEditor::Changed undone = navigator.library().undo();
    catalogue.refresh();
    Text news = message("Undone.");
    for (const BinEntry& entry : catalogue.bin()) {
        if (std::ranges::count(before, entry) == 0 && catalogue.contentsOf(entry)) {
            news = kIsInTheBin(safeText(catalogue.contentsOf(entry)->name, kLongestShownName));
        }
    }
    showChange(navigator, undone, news);
}

void restore(Navigator& navigator, const BinEntry& entry, const Text& name)
{
    showChange(navigator, navigator.library().restore(entry), message("“%1” is back.")(name));
}

void erase(Navigator& navigator, const std::vector<BinEntry>& entries, const Text& question)
{
    navigator.dialogs().confirm(question, msg::kDelete, [&navigator, entries] {
        const Result<> erased = navigator.library().erase(entries);
        navigator.reload();
        navigator.report(erased);
    });
}

void importFile(Navigator& navigator)
{
    navigator.dialogs().askToOpen(message("Import a map or a pack"), std::nullopt,
                                  std::bind_front(takeInFile, std::ref(navigator)));
}

void exportMap(Navigator& navigator, const Map& map)
{
    navigator.dialogs().askToSave(message("Export the map"), FileType::Map,
                                  fileNameFor(inShownLanguage(navigator, nameOf(map.info))),
                                  [&navigator, map](const std::filesystem::path& file) {
                                      const Result<> saved = saveMapFile(file, map);
                                      navigator.reload();
                                      saved ? navigator.frontEnd().remark(
                                                  msg::kExportedTo(textOf(file)))
                                            : navigator.dialogs().warn(saved.error());
                                  });
}

std::vector<Button> shareButtons(Navigator& navigator, const LibraryItem& map)
{
    const auto share = [&](const Text& label, Key key, const std::function<void(const Map&)>& use) {
        return button(label, key, withSavedMap, navigator, map, use);
    };
    const Outlet outlet = outletOf(navigator.frontEnd());
    return {share(msg::packs::kCopyForChat, kShareKey,
                  [outlet](const Map& saved) { copyForChat(outlet, saved); }),
            share(kCopyAsText, kTextKey, [outlet](const Map& saved) { copyAsText(outlet, saved); }),
            share(msg::kExport, kExportKey, std::bind_front(exportMap, std::ref(navigator)))};
}

std::vector<Button> shareButtons(Navigator& navigator, const std::string& pack)
{
    const auto share = [&](const Text& label, Key key,
                           const std::function<void(const Pack&)>& use) {
        return button(label, key, withSavedPack, navigator, pack, use);
    };
    const Outlet outlet = outletOf(navigator.frontEnd());
    return {
        share(msg::packs::kCopyForChat, kShareKey,
              [outlet](const Pack& saved) { copyForChat(outlet, saved); }),
        share(kCopyAsText, kTextKey, [outlet](const Pack& saved) { copyAsText(outlet, saved); }),
        share(msg::kExport, kExportKey,
              [outlet](const Pack& saved) { exportPack(outlet.dialogs, saved, outlet.remark); })};
}

/// One for each of the best friends on a level, on the digit keys.
std::vector<Button> raceButtons(Navigator& navigator, const MapSummary& level)
{
    constexpr int kDigitKeys = 9;
    std::vector<Button> buttons;
    for (char digit = '1';
         const StoredGame& pass : navigator.friendsOn(level) | std::views::take(kDigitKeys)) {
        buttons.push_back({message("Race %1")(nameOfPlayer(pass.player)), keyFor(digit++),
                           [&navigator, file = pass.file] { navigator.race(file); }});
    }
    return buttons;
}

/// What maps and levels have alike. `more` come before Delete.
std::vector<Button> buttonsOf(Navigator& navigator, const ShownMap& map, std::vector<Button> more)
{
    std::vector<Button> buttons;
    const auto add = [&](const Text& label, Key key, auto command) {
        buttons.push_back(button(label, key, command, navigator, map));
    };
    if (!map.summary.error) {
        add(msg::kPlay, Key::Enter, play);
        std::ranges::move(raceButtons(navigator, map.summary), std::back_inserter(buttons));
    }
    if (!map.isOwn) {
        add(kRemix, kEditKey, remixMap);
    } else if (navigator.frontEnd().offers(Tool::MapEditor)) { // It can mend some broken maps.
        buttons.push_back(button(words::kEdit, kEditKey, edit, navigator, map.item));
    }
    if (!map.summary.error) {
        add(msg::kRace, kRaceKey, raceBest);
        add(nameOf(ControllerKind::Autopilot), Key::F6, watchAutopilot);
        add(kCopyTo, kCopyKey, askWhereToCopy);
        std::ranges::move(shareButtons(navigator, map.item), std::back_inserter(buttons));
    }
    if (map.isOwn && !map.summary.error) {
        buttons.push_back(
            button(words::kRename, Key::F2, rename, navigator, map.item, map.summary.name));
    }
    std::ranges::move(more, std::back_inserter(buttons));
    if (map.isOwn) {
        buttons.push_back(
            button(msg::kDelete, Key::Delete, remove, navigator, map.item, shownName(map)));
    }
    return buttons;
}

} // namespace

Button pasteButton(Navigator& navigator)
{
    return {msg::packs::kPaste, keyFor('V'), [&navigator] {
                navigator.frontEnd().paste(
                    [&navigator](const std::string& text) { takeInText(navigator, text); });
            }};
}

std::vector<Button> libraryButtons(Navigator& navigator)
{
    return {button(msg::packs::kNewPack, keyFor('P'), askForNewPack, navigator, std::vector<Map>()),
            pasteButton(navigator), button(msg::kImport, kImportKey, importFile, navigator)};
}

Button undoButton(Navigator& navigator)
{
    return button(words::kUndo, kUndoKey, undo, navigator);
}

std::vector<Button> mapShelfButtons(Navigator& navigator)
{
    if (!navigator.frontEnd().offers(Tool::MapEditor)) {
        return {};
    }
    return {button(message("New map"), kNewKey, edit, navigator, LibraryItem())};
}

std::vector<Button> packButtons(Navigator& navigator, const std::string& id,
                                const Result<LevelList>& pack)
{
    const LibraryItem item{.pack = id};
    if (!pack) {
        return {button(msg::kDelete, Key::Delete, remove, navigator, item, Text(safeLine(id)))};
    }
    const Button remix = button(message("Remix the pack"), kCopyKey, remixPack, navigator, id);
    const Button results =
        button(message("Copy my results"), keyFor('R'), copyResults, navigator, id);
    if (pack->origin() == LevelList::Origin::BuiltIn) {
        return {results, remix};
    }
    std::vector<Button> buttons = shareButtons(navigator, id);
    buttons.insert(buttons.begin() + (pack->info().lineage.isEditedHere ? 1 : 0), results);
    if (navigator.frontEnd().offers(Tool::MapEditor)) {
        buttons.push_back(newLevelButton(navigator, id));
    }
    buttons.insert(
        buttons.end(),
        {remix, button(words::kRename, Key::F2, rename, navigator, item, pack->name()),
         button(message("Author…"), Key::F3, askForAuthor, navigator, id, pack->info().author),
         button(msg::kDelete, Key::Delete, remove, navigator, item, pack->name())});
    return buttons;
}

std::vector<Button> binButtons(Navigator& navigator, const std::vector<BinEntry>& entries)
{
    return {button(message("Empty the bin"), Key::Delete, erase, navigator, entries,
                   Text(message("Delete all that is in the bin? This cannot be undone.")))};
}

std::vector<Button> mapButtons(Navigator& navigator, const ShownMap& map)
{
    return buttonsOf(navigator, map, {});
}

std::vector<Button> levelButtons(Navigator& navigator, const ShownMap& level, int levels)
{
    std::vector<Button> more;
    const int row = static_cast<int>(level.item.row);
    if (level.isOwn && navigator.frontEnd().offers(Tool::MapEditor)) {
        more.push_back(button(message("Try it out"), Key::F5, tryOut, navigator, level));
    }
    if (level.isOwn && row > 0) {
        more.push_back(button(message("in a pack", "Earlier"), kEarlierKey, moveLevelTo, navigator,
                              level.item, row - 1));
    }
    if (level.isOwn && row + 1 < levels) {
        more.push_back(button(message("in a pack", "Later"), kLaterKey, moveLevelTo, navigator,
                              level.item, row + 1));
    }
    return buttonsOf(navigator, level, std::move(more));
}

std::vector<Button> binEntryButtons(Navigator& navigator, const BinEntry& entry, const Text& name)
{
    return {button(msg::editor::kRestore, Key::Enter, restore, navigator, entry, name),
            button(message("Delete for good"), Key::Delete, erase, navigator, std::vector{entry},
                   message("Delete “%1”? This cannot be undone.")(name))};
}

Button newLevelButton(Navigator& navigator, const std::string& pack)
{
    return button(words::kNewLevel, kNewKey, edit, navigator, LibraryItem{.pack = pack});
}

void moveLevelTo(Navigator& navigator, const LibraryItem& level, int row)
{
    showChange(navigator, navigator.library().move(level, static_cast<std::size_t>(row)));
}

std::function<void()> dropCommand(Navigator& navigator, const ShownMap& map,
                                  const LibraryShelf& shelf)
{
    if (shelf.kind == Kind::Bin && map.isOwn) {
        return std::bind_front(remove, std::ref(navigator), map.item, shownName(map));
    }
    const bool takesCopies =
        shelf.kind == Kind::OwnMaps || (shelf.kind == Kind::Pack && !isBuiltInPack(shelf.pack));
    if (takesCopies && !map.summary.error && shelf != navigator.libraryPosition().shelf) {
        return std::bind_front(copyTo, std::ref(navigator), map, shelf);
    }
    return {};
}

void showChange(Navigator& navigator, const LibraryEditor::Changed& changed, const Text& news)
{
    if (!changed) {
        navigator.reload();
        navigator.dialogs().warn(changed.error());
        return;
    }
    navigator.show(*changed);
    if (!news.empty()) {
        navigator.frontEnd().remark(news);
    }
}

} // namespace snake::screens
