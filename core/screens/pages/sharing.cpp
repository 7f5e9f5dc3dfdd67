#include "core/screens/pages/sharing.h"

#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/share_code.h"
#include "core/platform/files.h"
#include "core/profile/results.h"
#include "core/screens/navigator.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake::screens {
namespace {

/// In characters. It is Discord's, and other chats allow more.
constexpr std::size_t kLongestMessage = 2'000;

Text shortNameOf(const Map& map)
{
    constexpr std::size_t kLongestName = 40;
    return safeText(nameOf(map.info), kLongestName);
}

/// The same thing as a file.
struct Attachment {
    FileType type = FileType::Map;
    std::string name;
    std::function<Result<>(const std::filesystem::path&)> save;
};

Attachment attachmentOf(const Pack& pack)
{
    return {
        FileType::Pack, fileStemFor(pack.info.name) + std::string(kPackExtension),
        [pack](const std::filesystem::path& file) { return savePackFile(file, forSharing(pack)); }};
}

void exportFile(Dialogs& dialogs, const Text& title, const Attachment& attachment,
                const Copy& remark)
{
    const auto save = [&dialogs, attachment, remark](const std::filesystem::path& file) {
        if (const Result<> saved = attachment.save(file)) {
            remark(msg::kExportedTo(textOf(file)));
        } else {
            dialogs.warn(saved.error());
        }
    };
    dialogs.askToSave(title, attachment.type, pathFromUtf8(attachment.name), save);
}

void copyCode(const Outlet& outlet, const Text& what, const std::string& code,
              const Attachment& attachment)
{
    const Text text =
        Text::renderedBy([line = message("%1. Paste this into Snake:")(what),
                          code](Language language) { return line.in(language) + '\n' + code; });
    outlet.copy(text);
    const std::size_t length = toUtf32(text.in(outlet.dialogs.shownLanguage())).size();
    if (length <= kLongestMessage) {
        outlet.remark(plural("Ready to paste into a chat: %1 character",
                             "Ready to paste into a chat: %1 characters")(length));
        return;
    }
    outlet.dialogs.confirm(
        plural("It is copied, but at %1 character it is too long for one message in some chats. "
               "Send it in parts, or save it as a file?",
               "It is copied, but at %1 characters it is too long for one message in some chats. "
               "Send it in parts, or save it as a file?")(length),
        message("Save as a file…"), [outlet, attachment] {
            exportFile(outlet.dialogs, msg::kExport, attachment, outlet.remark);
        });
}

/// `text` is that of `maps`. What the friend could not take in is not sent.
void ifFitToSend(Dialogs& dialogs, const std::vector<Map>& maps, const std::string& text,
                 const Dialogs::Answer& send)
{
    if (const Result<Pack> again = readPack(text).result(); !again) {
        dialogs.warn(again.error());
        return;
    }
    askIfUnproved(dialogs, maps, send);
}

void copyFenced(const Outlet& outlet, const std::vector<Map>& maps, const std::string& text)
{
    ifFitToSend(outlet.dialogs, maps, text, [outlet, text] {
        outlet.copy(Text("```\n" + text + "```\n"));
        outlet.remark(message("Copied as plain text."));
    });
}

void copyResultsOf(const Outlet& outlet, const PackResults& results, const Text& packName)
{
    const std::string code = writeResultsCode(results);
    const Text what = msg::kPair(kResultsOf(nameOfPlayer(results.player)), packName);
    const auto save = [code](const std::filesystem::path& file) { return writeFile(file, code); };
    copyCode(
        outlet, what, code,
        {FileType::Recording,
         fileStemFor(results.player + '-' + results.packName) + std::string(kRecordingExtension),
         save});
}

} // namespace

Outlet outletOf(FrontEnd& frontEnd)
{
    return {frontEnd.dialogs(), std::bind_front(&FrontEnd::copy, &frontEnd),
            std::bind_front(&FrontEnd::remark, &frontEnd)};
}

void askIfUnproved(Dialogs& dialogs, const std::vector<Map>& maps, const Dialogs::Answer& goAhead)
{
    const auto unproved =
        std::ranges::find_if(maps, [](const Map& map) { return isLevel(map) && !isProved(map); });
    if (unproved == maps.end()) {
        goAhead();
        return;
    }
    dialogs.confirm(
        message("“%1” is not proved, so your friend cannot know that it can be passed. "
                "Passing it in the editor proves it. Share it as it is?")(shortNameOf(*unproved)),
        message("Share anyway"), goAhead);
}

void exportPack(Dialogs& dialogs, const Pack& pack, const Copy& remark)
{
    askIfUnproved(dialogs, pack.maps, [&dialogs, attachment = attachmentOf(pack), remark] {
        exportFile(dialogs, message("Export the pack"), attachment, remark);
    });
}

void copyForChat(const Outlet& outlet, const Map& map)
{
    const std::string text = writeMap(map);
    ifFitToSend(outlet.dialogs, {map}, text, [outlet, map, text] {
        const auto save = [map](const std::filesystem::path& file) {
            return saveMapFile(file, map);
        };
        copyCode(outlet, msg::kPair(msg::kMap, shortNameOf(map)), writeCode(CodeKind::Map, text),
                 {FileType::Map, fileStemFor(map.info.name) + std::string(kMapExtension), save});
    });
}

void copyForChat(const Outlet& outlet, const Pack& pack)
{
    const std::string text = writePack(forSharing(pack));
    ifFitToSend(outlet.dialogs, pack.maps, text, [outlet, pack, text] {
        const Text levels = msg::packs::kLevelCount(pack.maps.size());
        copyCode(outlet, pack.info.name.empty() ? levels : msg::kPair(nameOf(pack.info), levels),
                 writeCode(CodeKind::Pack, text), attachmentOf(pack));
    });
}

void copyForChat(const Outlet& outlet, const Recording& game, const Text& words)
{
    const std::string text = writeRecording(game);
    if (const Result<> fits = checkRecordingLimits(game, text); !fits) {
        outlet.dialogs.warn(fits.error());
        return;
    }
    const RecordingSummary summary = summaryOf(game);
    const Text usual =
        msg::kPair(msg::kPair(nameOfPlayer(game.player), titleOf(game.setup)), resultOf(summary));
    const auto save = [game](const std::filesystem::path& file) {
        return saveRecording(file, game);
    };
    copyCode(outlet, words.empty() ? usual : words, writeCode(CodeKind::Recording, text),
             {FileType::Recording, suggestedFileName(summary), save});
}

void copyStoredGame(Navigator& navigator, const StoredGame& game, const Text& words)
{
    if (const Result<Recording> recording = loadRecording(game.file)) {
        copyForChat(outletOf(navigator.frontEnd()), *recording, words);
    } else {
        navigator.report(recording);
    }
}

void copyResults(Navigator& navigator, const std::string& packId)
{
    Profile& profile = navigator.profile();
    Result<LevelList> pack = profile.packs().open(packId);
    const Result<PackResults> results =
        pack ? resultsOn(*pack, profile, profile.settings().playerName) : failure(pack.error());
    if (!results) {
        navigator.report(results);
        return;
    }
    if (!results->player.empty()) {
        copyResultsOf(outletOf(navigator.frontEnd()), *results, pack->name());
        return;
    }
    const auto sign = [&navigator, results, packName = pack->name()](const std::string& name) {
        navigator.profile().changeSettings([&](Settings& settings) { settings.playerName = name; });
        navigator.nameEarlierGames();
        PackResults named = *results;
        named.player = navigator.profile().settings().playerName;
        copyResultsOf(outletOf(navigator.frontEnd()), named, packName);
    };
    navigator.dialogs().askForText(msg::kOk, msg::kYourName, {{}, kMaxPlayerName, {}, sign});
}

void copyAsText(const Outlet& outlet, const Map& map)
{
    copyFenced(outlet, {map}, writeMarkedMap(map));
}

void copyAsText(const Outlet& outlet, const Pack& pack)
{
    copyFenced(outlet, pack.maps, writePack(forSharing(pack)));
}

} // namespace snake::screens
