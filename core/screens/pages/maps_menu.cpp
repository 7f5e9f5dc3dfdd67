#include "core/screens/navigator.h"
#include "core/screens/pages/map_commands.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"

namespace snake::screens {
namespace {

void shareMap(Navigator& navigator, const std::string& id)
{
    if (const Result<Map> map = navigator.profile().maps().find(id)) {
        copyForChat(navigator.dialogs(), std::vector{*map},
                    [&navigator](const Text& text) { navigator.frontEnd().copy(text); });
    } else {
        navigator.report(map);
    }
}

Row mapRow(Navigator& navigator, const MapCommands& commands, const MapSummary& map)
{
    Row row{.label = shownName(map),
            .choose =
                [&navigator, id = map.id] {
                    navigator.noteMap(id);
                    navigator.choose(
                        choiceForMap(navigator.profile(), navigator.choiceFor(Way::Play), id));
                },
            .detail = captionOf(map, navigator.records()),
            .help = map.error.value_or(map.isLevel() ? message("A level, with a goal") : Text()),
            .picture = [read = map.read] { return read().map; }};
    const auto offer = [&](const Text& label, Key key, auto command) {
        row.buttons.push_back({label, key, std::bind_front(command, commands, map)});
    };
    if (!map.error) {
        row.buttons.push_back(
            {nameOf(ControllerKind::Autopilot), Key::F6, [&navigator, id = map.id] {
                 navigator.noteMap(id);
                 navigator.play({.map = id, .autopilot = true});
             }});
        offer(msg::gallery::kDuplicate, keyFor('C'), &MapCommands::duplicate);
        offer(msg::kExport, kExportKey, &MapCommands::exportMap);
        row.buttons.push_back({msg::packs::kCopyForChat, kShareKey,
                               [&navigator, id = map.id] { shareMap(navigator, id); }});
    }
    if (!map.error && !map.isBuiltIn()) {
        offer(msg::gallery::kRename, Key::F2, &MapCommands::rename);
    }
    if (!map.isBuiltIn()) {
        offer(msg::kDelete, Key::Delete, &MapCommands::remove);
    }
    return row;
}

} // namespace

Menu mapsMenu(Navigator& navigator)
{
    const MapCommands commands(navigator.profile().maps(), navigator.dialogs(),
                               [&navigator](const std::string& id, const Text& news) {
                                   navigator.noteMap(id);
                                   navigator.reload();
                                   if (!news.empty()) {
                                       navigator.frontEnd().remark(news);
                                   }
                               });
    Section maps;
    std::size_t selected = kFieldMapIds.size(); // The player's first map, if there is one.
    for (const MapSummary& map : navigator.catalogue().maps().entries()) {
        selected = map.id == navigator.notedMap() ? maps.rows.size() : selected;
        maps.rows.push_back(mapRow(navigator, commands, map));
    }
    maps.rows[selected].isDefault = true;
    return {.title = msg::kMaps,
            .sections = {maps},
            .intro = navigator.profile().maps().error().value_or(Text()),
            .buttons = {{msg::kImport, kImportKey, [commands] { commands.importMap(); }},
                        pasteButton(navigator)},
            .generation = navigator.generation()};
}

} // namespace snake::screens
