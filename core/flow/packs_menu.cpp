#include "core/flow/intake.h"
#include "core/flow/level_words.h"
#include "core/flow/navigator.h"
#include "core/flow/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "core/text/unicode.h"

namespace snake::flow {
namespace {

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

Row packRow(Navigator& navigator, OpenPack& pack)
{
    const std::string& id = pack.id();
    const Text levels = msg::packs::kLevelCount(pack.size());
    Row row{.label = pack.name(),
            .choose = [&navigator, id] { navigator.showPack(id); },
            .icon = Icon::Flag,
            .detail = starTallyOf(pack, navigator.packs().records()),
            .help = pack.origin() == OpenPack::Origin::BuiltIn
                        ? msg::kPair(levels, msg::gallery::kBuiltIn)
                        : withAuthor(levels, pack.info().author),
            .isDefault = id == navigator.profile().settings().choice.pack};
    if (pack.size() > 0) {
        const OpenPack::Level& first = pack.level(1);
        row.picture = [map = first.reading.map] { return map; };
        row.pictureId = std::to_underlying(first.key);
    }
    return row;
}

} // namespace

Text starTallyOf(OpenPack& pack, const LevelRecords& records)
{
    if (!pack.isComplete()) {
        return {};
    }
    int most = 0;
    for (int number = 1; number <= pack.size(); ++number) {
        const std::optional<Map>& map = pack.level(number).reading.map;
        most += map && map->info.goal ? 3 : 0;
    }
    return most > 0 ? msg::kStarCount(records.starsIn(pack), most) : Text();
}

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

Button pasteButton(Navigator& navigator)
{
    return {msg::packs::kPaste, keyFor('V'), [&navigator] {
                navigator.frontEnd().paste(
                    [&navigator](const std::string& text) { takeInText(navigator, text); });
            }};
}

Menu packsMenu(Navigator& navigator)
{
    PackShelf& shelf = navigator.packs();
    Section packs{Section::Style::Catalog};
    for (const std::string& id : shelf.ids()) {
        Result<OpenPack>& pack = shelf.open(id);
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

} // namespace snake::flow
