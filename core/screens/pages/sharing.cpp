#include "core/screens/pages/sharing.h"

#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/library/pack_library.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake::screens {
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
        std::ranges::find_if(maps, [](const Map& map) { return isLevel(map) && !isProved(map); });
    if (unproved == maps.end()) {
        goAhead();
        return;
    }
    dialogs.confirm(message("“%1” is not proved, so your friend cannot know that it can be passed. "
                            "Passing it in the editor proves it. Share it as it is?")(
                        safeText(nameOf(unproved->info), kLongestName)),
                    message("Share anyway"), goAhead);
}

void exportPack(Dialogs& dialogs, const Pack& pack, const std::function<void(const Text&)>& remark)
{
    const auto save = [&dialogs, pack, remark](const std::filesystem::path& file) {
        if (const Result<> saved = savePackFile(file, forSharing(pack))) {
            remark(msg::kExportedTo(textOf(file)));
        } else {
            dialogs.warn(saved.error());
        }
    };
    askIfUnproved(dialogs, pack.maps, [&dialogs, save, name = pack.info.name] {
        dialogs.askToSave(message("Export the pack"), FileType::Pack,
                          pathFromUtf8(fileStemFor(name) + std::string(kPackExtension)), save);
    });
}

void copyForChat(Dialogs& dialogs, const Pack& pack, const Copy& copy)
{
    copyFenced(dialogs, pack.maps, writePack(forSharing(pack)), copy);
}

void copyForChat(Dialogs& dialogs, std::vector<Map> maps, const Copy& copy)
{
    if (maps.size() == 1) {
        copyFenced(dialogs, maps, writeMarkedMap(maps.front()), copy);
    } else {
        copyForChat(dialogs, Pack{.maps = std::move(maps)}, copy);
    }
}

} // namespace snake::screens
