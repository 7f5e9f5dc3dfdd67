#include "core/flow/sharing.h"

#include "core/formats/map_writer.h"
#include "core/formats/pack_reader.h"
#include "core/play/solution.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake::flow {
namespace {

void copyFenced(Dialogs& dialogs, const std::vector<Map>& maps, const std::string& text,
                const Copy& copy)
{
    // What the friend could not take in is not sent.
    if (const Result<Pack> again = readPack(text).result(); !again) {
        dialogs.warn(again.error());
        return;
    }
    askIfUnproved(dialogs, maps, std::bind_front(copy, Text("```\n" + text + "```\n")));
}

} // namespace

void askIfUnproved(Dialogs& dialogs, const std::vector<Map>& maps, const Dialogs::Answer& goAhead)
{
    constexpr std::size_t kLongestName = 40;
    const auto unproved =
        std::ranges::find_if(maps, [](const Map& map) { return map.info.goal && !isProved(map); });
    if (unproved == maps.end()) {
        goAhead();
        return;
    }
    dialogs.confirm(message("“%1” is not proved, so your friend cannot know that it can be passed. "
                            "Passing it in the editor proves it. Share it as it is?")(
                        safeText(nameOf(unproved->info), kLongestName)),
                    message("Share anyway"), goAhead);
}

void copyForChat(Dialogs& dialogs, const Pack& pack, const Copy& copy)
{
    copyFenced(dialogs, pack.maps, writePack(pack), copy);
}

void copyForChat(Dialogs& dialogs, std::vector<Map> maps, const Copy& copy)
{
    if (maps.size() == 1) {
        copyFenced(dialogs, maps, writeMap(maps.front()), copy);
    } else {
        copyForChat(dialogs, Pack{.maps = std::move(maps)}, copy);
    }
}

} // namespace snake::flow
