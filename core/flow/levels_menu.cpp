#include "core/flow/level_words.h"
#include "core/flow/navigator.h"
#include "core/flow/pages.h"
#include "core/flow/sharing.h"
#include "core/platform/files.h"
#include "core/storage/campaign.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake::flow {
namespace {

/// As many as the campaign has, so that no pack takes longer to show.
constexpr int kLevelsPerPage = kCampaignLevels.max;

/// The player's usual starting gear carries over, if their usual game is a level.
void playLevel(Navigator& navigator, const std::string& pack, int number, bool hasGoal)
{
    GameChoice choice = inMode(navigator.profile().settings().choice, Mode::Campaign);
    choice.map.clear();
    choice.pack = pack == kCampaignPackId ? "" : pack;
    choice.level = number;
    if (hasGoal) {
        navigator.choose(choice);
    } else {
        navigator.play(choice); // The usual mode stays the usual one.
    }
}

Row levelRow(Navigator& navigator, OpenPack& pack, int number)
{
    constexpr std::size_t kLongestName = 40;
    const auto& [reading, key] = pack.level(number);
    const std::optional<Map>& map = reading.map;
    const bool hasGoal = map && map->info.goal;
    Row row{.label = msg::kLevelNumber(number),
            .choose = [&navigator, id = pack.id(), number,
                       hasGoal] { playLevel(navigator, id, number, hasGoal); },
            .picture = [map] { return map; },
            .pictureId = std::to_underlying(key)};
    if (!map) {
        row.detail = message("Broken");
        row.help = pack.map(number).error();
        return row;
    }
    const Text name = safeText(nameOf(map->info), kLongestName);
    row.help = msg::kPair(name, rulesLineOf(map->info));
    if (pack.id() == kCampaignPackId) {
        row.level = number;
    } else {
        row.label = message("a level's number and name", "%1. %2")(number, name);
    }
    if (hasGoal) {
        const LevelRecord record = navigator.packs().records().of(pack, number);
        row.stars = record.stars;
        if (record.moves) {
            row.detail = Text(*record.moves);
            row.help = msg::kPair(
                row.help, plural("your best: %1 move", "your best: %1 moves")(*record.moves));
        }
    }
    return row;
}

/// With no rows yet: the campaign's worlds, or else one section for the page that starts at
/// `first`.
std::vector<World> groupsIn(const OpenPack& pack, int first)
{
    if (pack.id() == kCampaignPackId) {
        return campaignWorlds();
    }
    return {{.levels = {first, std::min(pack.size(), first + kLevelsPerPage - 1)}}};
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

std::vector<Button> packButtons(Navigator& navigator, const OpenPack& pack)
{
    if (pack.origin() == OpenPack::Origin::BuiltIn) {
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
    if (pack.origin() != OpenPack::Origin::Added) {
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

Menu levelsMenu(Navigator& navigator, LevelsPosition& position)
{
    Result<OpenPack>& pack = navigator.packs().open(position.pack);
    if (!pack) {
        return {
            .title = msg::packs::kLevelPacks, .sections = {Section()}, .whenEmpty = pack.error()};
    }
    const LevelRecords& records = navigator.packs().records();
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
    for (const World& group : groupsIn(*pack, first)) {
        Section& section = menu.sections.emplace_back(
            Section{.style = Section::Style::Levels, .heading = group.name, .note = group.idea});
        for (int number = group.levels.min; number <= group.levels.max; ++number) {
            section.rows.push_back(levelRow(navigator, *pack, number));
            section.rows.back().isDefault = number == chosen;
        }
    }
    addPageLinks(menu, navigator, position, pack->size());
    menu.tally = starTallyOf(*pack, records);
    return menu;
}

} // namespace snake::flow
