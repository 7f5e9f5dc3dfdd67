#include "core/platform/files.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>

// The list of packs, and the levels of one.
namespace snake::screens {
namespace {

void removePack(Navigator& navigator, const std::string& id)
{
    const PackLibrary& library = navigator.profile().packs();
    const Result<> removed = library.remove(id);
    if (removed && navigator.top().place() == Place::Levels) {
        navigator.back();
    }
    navigator.reload();
    navigator.report(removed);
}

Row brokenPackRow(Navigator& navigator, const std::string& id, const Text& error)
{
    const auto offerToRemove = [&navigator, id, error] {
        navigator.dialogs().confirm(error, msg::packs::kRemove,
                                    [&navigator, id] { removePack(navigator, id); });
    };
    return {.label = Text(safeLine(id)),
            .choose = offerToRemove,
            .icon = Icon::File,
            .detail = message("Broken"),
            .help = error};
}

Row packRow(Navigator& navigator, LevelList& pack)
{
    const std::string& id = pack.id();
    const Text levels = msg::packs::kLevelCount(pack.size());
    Row row{.label = pack.name(),
            .choose = [&navigator, id] { navigator.showPack(id); },
            .icon = Icon::Flag,
            .detail = starTallyOf(pack, navigator.records()),
            .help = pack.origin() == LevelList::Origin::BuiltIn
                        ? msg::kPair(levels, msg::gallery::kBuiltIn)
                        : withAuthor(levels, pack.info().author),
            .isDefault = id == navigator.profile().settings().choiceFor(Way::Levels).pack};
    if (pack.size() > 0) {
        const MapSummary& first = pack.level(1);
        row.picture = [read = first.read] { return read().map; };
        row.pictureId = std::to_underlying(first.key);
    }
    return row;
}

/// As many as the campaign has, so that no pack takes longer to show.
constexpr int kLevelsPerPage = kCampaignLevels.max;

/// The starting gear carries over from the last level.
void playLevel(Navigator& navigator, const std::string& pack, int number, bool hasGoal)
{
    GameChoice choice = navigator.choiceFor(Way::Levels);
    choice.map.clear();
    choice.pack = pack;
    choice.level = number;
    if (hasGoal) {
        navigator.choose(choice);
    } else {
        navigator.play(choice); // The usual mode stays the usual one.
    }
}

Row levelRow(Navigator& navigator, LevelList& pack, int number)
{
    constexpr std::size_t kLongestName = 40;
    const MapSummary& level = pack.level(number);
    const bool hasGoal = level.isLevel();
    Row row{.label = msg::kLevelNumber(number),
            .choose = [&navigator, id = pack.id(), number,
                       hasGoal] { playLevel(navigator, id, number, hasGoal); },
            .picture = [read = level.read] { return read().map; },
            .pictureId = std::to_underlying(level.key)};
    if (level.error) {
        row.detail = message("Broken");
        row.help = *level.error;
        return row;
    }
    const Text name = safeText(level.name, kLongestName);
    row.help = msg::kPair(name, rulesLineOf(level.info));
    if (pack.refTo(number).isInCampaign()) { // Its pictures show its worlds, and need the room.
        row.level = number;
    } else {
        row.label = message("a level's number and name", "%1. %2")(number, name);
    }
    if (hasGoal) {
        const LevelRecord record = navigator.records().of(level);
        row.stars = record.stars;
        if (record.moves) {
            row.detail = Text(*record.moves);
            row.help = msg::kPair(
                row.help, plural("your best: %1 move", "your best: %1 moves")(*record.moves));
        }
    }
    return row;
}

/// A command that shares the whole pack, which must be read first.
std::function<void()> withWholePack(Navigator& navigator, const std::string& id,
                                    const std::function<void(const Pack&)>& use)
{
    const auto share = [&navigator, id, use] {
        if (const Result<Pack> pack = navigator.profile().packs().find(id)) {
            use(*pack);
        } else {
            navigator.report(pack);
        }
    };
    return [&navigator, id, share] { navigator.frontEnd().beforeSharingPack(id, share); };
}

std::vector<Button> packButtons(Navigator& navigator, const LevelList& pack)
{
    if (pack.origin() == LevelList::Origin::BuiltIn) {
        return {
            {msg::packs::kLevelPacks, keyFor('L'), [&navigator] { navigator.go(Place::Packs); }}};
    }
    FrontEnd& frontEnd = navigator.frontEnd();
    const std::string& id = pack.id();
    const auto copy = [&frontEnd](const Pack& whole) {
        copyForChat(frontEnd.dialogs(), whole,
                    [&frontEnd](const Text& text) { frontEnd.copy(text); });
    };
    const auto save = [&frontEnd](const Pack& whole) {
        exportPack(frontEnd.dialogs(), whole,
                   [&frontEnd](const Text& news) { frontEnd.remark(news); });
    };
    std::vector<Button> buttons{
        {msg::packs::kCopyForChat, kShareKey, withWholePack(navigator, id, copy)},
        {msg::kExport, kExportKey, withWholePack(navigator, id, save)}};
    if (pack.origin() != LevelList::Origin::Added) {
        return buttons;
    }
    if (frontEnd.offers(Tool::MapEditor)) {
        buttons.push_back(
            {msg::gallery::kEdit, Key::F2, [&frontEnd, id] { frontEnd.editPack(id); }});
    }
    const Text question = message("Remove “%1”? Your stars are kept, and its file goes to %2.")(
        pack.name(), textOf(navigator.profile().packs().folder() / "removed"));
    buttons.push_back({msg::packs::kRemove, Key::Delete, [&navigator, id, question] {
                           navigator.dialogs().confirm(
                               question, msg::packs::kRemove,
                               [&navigator, id] { removePack(navigator, id); });
                       }});
    return buttons;
}

void addPageLinks(Menu& menu, Navigator& navigator, LevelsPosition& position, int levels)
{
    const auto link = [&](const Text& label, int first) {
        return Section{Section::Style::Links, {{label, [&navigator, &position, first] {
                                                    position.first = first;
                                                    navigator.refresh();
                                                }}}};
    };
    const int first = position.first;
    if (first > 1) {
        menu.sections.insert(menu.sections.begin(),
                             link(msg::packs::kEarlierLevels, first - kLevelsPerPage));
    }
    if (first + kLevelsPerPage <= levels) {
        menu.sections.push_back(link(msg::packs::kLaterLevels, first + kLevelsPerPage));
    }
}

} // namespace

Text rulesLineOf(const MapInfo& level)
{
    if (!level.goal) {
        return message("No goal: it is played in your usual mode");
    }
    Text line = msg::kEatToPass(*level.goal);
    if (level.timeLimit) {
        line = msg::kPair(line, msg::kTimeLimit(clockText(*level.timeLimit)));
    }
    if (!level.twists.empty()) {
        line = msg::kPair(line, nameOf(level.twists));
    }
    return level.stars ? msg::kPair(line, msg::kThreeStarsWithin(level.stars->threeStars)) : line;
}

Text withAuthor(const Text& words, const std::string& author)
{
    constexpr std::size_t kLongestName = 30;
    return author.empty() ? words
                          : msg::kPair(words, message("by %1")(safeLine(author, kLongestName)));
}

Text starTallyOf(const LevelList& pack, const LevelRecords& records)
{
    const auto most = kMostStars * std::ranges::count_if(pack.entries(), &MapSummary::isLevel);
    return pack.isComplete() && most > 0 ? msg::kStarCount(records.starsIn(pack), most) : Text();
}

Button pasteButton(Navigator& navigator)
{
    return {msg::packs::kPaste, keyFor('V'), [&navigator] {
                navigator.frontEnd().paste(
                    [&navigator](const std::string& text) { takeInText(navigator, text); });
            }};
}

Menu packsMenu(Navigator& navigator)
{
    Section packs{Section::Style::Catalog};
    for (const std::string& id : navigator.catalogue().packIds()) {
        Result<LevelList>& pack = navigator.catalogue().pack(id);
        packs.rows.push_back(pack ? packRow(navigator, *pack)
                                  : brokenPackRow(navigator, id, pack.error()));
    }
    const auto importFile = [&navigator] {
        navigator.dialogs().askToOpen(
            message("Import a pack"), FileType::Pack,
            [&navigator](const auto& file) { takeInFile(navigator, file); });
    };
    Menu menu{.title = msg::packs::kLevelPacks,
              .sections = {packs},
              .intro = navigator.profile().packs().error().value_or(
                  message("Paste or import a pack that a friend has sent you. Your own maps that "
                          "have a goal are a pack too.")),
              .buttons = {pasteButton(navigator), {msg::kImport, kImportKey, importFile}}};
    if (FrontEnd& frontEnd = navigator.frontEnd(); frontEnd.offers(Tool::MapEditor)) {
        menu.buttons.insert(menu.buttons.begin(), {msg::packs::kNewPack, keyFor('N'),
                                                   [&frontEnd] { frontEnd.editPack({}); }});
    }
    return menu;
}

Menu levelsMenu(Navigator& navigator, LevelsPosition& position)
{
    Result<LevelList>& pack = navigator.catalogue().pack(position.pack);
    if (!pack) {
        return {
            .title = msg::packs::kLevelPacks, .sections = {Section()}, .whenEmpty = pack.error()};
    }
    const LevelRecords& records = navigator.records();
    const int next = records.nextLevelIn(*pack);
    if (std::exchange(position.next, next) != next || position.first > pack->size()) {
        position.first = next - (next - 1) % kLevelsPerPage;
    }
    const int first = position.first;
    const int chosen = Limits{first, first + kLevelsPerPage - 1}.contains(next) ? next : first;
    const std::string& author = pack->info().author;
    Menu menu{
        .title = pack->name(),
        .intro = navigator.profile().progress().error().value_or(
            author.empty() ? Text() : withAuthor(msg::packs::kLevelCount(pack->size()), author)),
        .whenEmpty = message("The pack has no maps."),
        .buttons = packButtons(navigator, *pack),
        .generation = chosen};
    for (const Chapter& chapter : pack->chapters()) {
        const Limits shown{std::max(chapter.levels.min, first),
                           std::min(chapter.levels.max, first + kLevelsPerPage - 1)};
        if (shown.min > shown.max && pack->size() > 0) {
            continue;
        }
        Section& section = menu.sections.emplace_back(Section{
            .style = Section::Style::Levels, .heading = chapter.name, .note = chapter.note});
        for (int number = shown.min; number <= shown.max; ++number) {
            section.rows.push_back(levelRow(navigator, *pack, number));
            section.rows.back().isDefault = number == chosen;
        }
    }
    addPageLinks(menu, navigator, position, pack->size());
    menu.tally = starTallyOf(*pack, records);
    return menu;
}

} // namespace snake::screens
