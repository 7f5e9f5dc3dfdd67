#include "core/editor/document.h"

#include "core/editor/generators.h"
#include "core/formats/pack/pack_chapters.h"
#include "core/library/map_library.h"
#include "core/library/pack_draft.h"
#include "core/model/map_check.h"
#include "core/platform/files.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake::editor {
namespace {

namespace fs = std::filesystem;
using Kind = SaveRefusal::Kind;
using Placement = SaveRequest::Placement;

Text shortNameOf(const MapInfo& map)
{
    constexpr std::size_t kLongest = 60;
    return safeText(map.name.empty() ? Text(msg::maps::kUntitled) : nameOf(map), kLongest);
}

Result<> outcomeOf(const Result<BinEntry>& kept)
{
    return kept ? Result<>() : failure(kept.error());
}

std::unexpected<SaveRefusal> refusal(SaveRefusal why)
{
    return std::unexpected(std::move(why));
}

std::unexpected<SaveRefusal> askToReplace(const fs::path& file, const Text& question)
{
    return refusal({Kind::Replace, question, {.to = InFile::of(file), .mayDropText = true}});
}

std::unexpected<SaveRefusal> offerLibrary(const Text& reason)
{
    constexpr Message kQuestion =
        message("The level was not saved in its pack. %1\n\nSave it with your maps instead?");
    return refusal({Kind::Confirm, kQuestion(reason), {InLibrary{}}});
}

/// `question` takes the names of the pack and of its level in `row`.
SaveRefusal levelQuestion(const Message& question, const PackDraft& pack, std::size_t row)
{
    const InPack level = InPack::of(pack, row);
    return {Kind::Replace,
            question(level.packName, shortNameOf(pack.pack().maps[row].info)),
            {.to = level, .placement = Placement::Over},
            {.to = level, .placement = Placement::After}};
}

/// `level` under its own name if no level of `pack` has that, or else as "Cave 2".
Map withFreeName(const Map& level, const Pack& pack)
{
    Map named = level;
    const auto isNamesake = [&](const Map& other) { return other.info.name == named.info.name; };
    for (int number = 2; std::ranges::any_of(pack.maps, isNamesake); ++number) {
        named = withOnlyName(level, level.info.name + ' ' + std::to_string(number));
    }
    return named;
}

} // namespace

Document::Document(fs::path dataFolder)
    : m_dataFolder(std::move(dataFolder))
    , m_editor(Map{.tiles = emptyTiles()})
{
}

Text Document::name() const
{
    return shortNameOf(map().info);
}

fs::path Document::file() const
{
    const auto* own = std::get_if<InFile>(&m_location);
    return own != nullptr ? own->file : fs::path();
}

bool Document::isInLibrary() const
{
    return std::holds_alternative<InLibrary>(m_location)
           || file().parent_path() == MapLibrary(m_dataFolder).folder();
}

void Document::open(LocatedMap opened)
{
    discardDraft();
    m_original = opened.map.tiles;
    m_editor = MapEditor(std::move(opened.map));
    m_location = std::move(opened.location);
    if (opened.isAnotherMap) {
        m_editor.markAsAnotherMap();
    }
}

void Document::reload(LocatedMap onDisk)
{
    m_editor.replace(std::move(onDisk.map));
    m_editor.markSaved();
    m_location = std::move(onDisk.location);
}

void Document::replaceContent(Map other)
{
    const MapInfo& present = map().info;
    if (other.info == MapInfo()) {
        other.info = present;
        other.info.playerStart = 1;
        other.info.solution.clear();
    }
    if (other.info.name.empty()) {
        other.info.name = present.name;
    }
    if (!isLevel(other)) {
        other.info.goal = present.goal;
    }
    m_editor.startAnother(std::move(other));
    m_drafted.reset();
}

SaveResult Document::save(const SaveRequest& request)
{
    if (const MapReport report = checkMap(map()); !report.isPlayable()) {
        return refusal({.text = msg::maps::kNotSaved(descriptionOf(report.problems.front()))});
    }
    if (map().info.name.empty() && !std::holds_alternative<InFile>(request.to)) {
        return refusal({Kind::NeedsName});
    }
    const Written written =
        std::visit([&](const auto& to) { return this->write(to, request); }, request.to);
    if (!written) {
        return refusal(written.error());
    }
    if (file().empty()) { // Undo must not take away the name that it was first saved under.
        m_editor.adoptNames(MapInfo(map().info));
    }
    if (redrawsOriginal()) {
        m_original.reset();
    }
    m_location = *written;
    m_editor.markSaved();
    discardDraft();
    return {};
}

Document::Written Document::write(const InLibrary& /*library*/, const SaveRequest& request)
{
    const MapLibrary maps(m_dataFolder);
    const auto namesake = request.mayRenumber ? std::nullopt : maps.ownMapNamed(map().info.name);
    if (const auto taken = namesake ? maps.fileOf(*namesake) : std::nullopt) {
        return askToReplace(*taken, message("You already have a map called “%1”.")(name()));
    }
    if (const SaveResult named = ensureFreeName({}, request); !named) {
        return refusal(named.error());
    }
    const Result<std::string> id = maps.add(map());
    if (!id) {
        return refusal({.text = id.error()});
    }
    return InFile::of(maps.fileOf(*id).value_or(fs::path()));
}

Document::Written Document::write(const InFile& target, const SaveRequest& request)
{
    if (target.state() == InFile::State::Changed && !(target.file == file() && followRename())) {
        return askToReplace(
            target.file,
            message(
                "Another program has changed this map's file. Replace those changes with yours?"));
    }
    if (!request.mayDropText && losesTextIfSaved(target.file)) {
        return askToReplace(target.file,
                            msg::editor::kRewriteLosesText(textOf(target.file.filename())));
    }
    const bool isAmongMaps = target.file.parent_path() == MapLibrary(m_dataFolder).folder();
    if (isAmongMaps) {
        if (const SaveResult named = ensureFreeName(target.file, request); !named) {
            return refusal(named.error());
        }
    }
    const auto save = [&] { return saveMapFile(target.file, map()); };
    const bool replaces =
        isAmongMaps && (request.mayDropText || redrawsOriginal()) && pathExists(target.file);
    if (const Result<> saved =
            replaces
                ? outcomeOf(Bin(m_dataFolder).keepBefore(BinEntry::Kind::Map, target.file, save))
                : save();
        !saved) {
        return refusal({.text = saved.error()});
    }
    return InFile::of(target.file);
}

Document::Written Document::write(const InPack& place, const SaveRequest& request)
{
    const PackLibrary packs(m_dataFolder);
    Result<PackDraft> pack = PackDraft::open(packs, place.packId);
    if (!pack) {
        return offerLibrary(pack.error());
    }
    const bool isSamePack = place.isSamePack(pack->pack());
    const std::optional<std::size_t> row = isSamePack ? place.rowIn(pack->pack()) : std::nullopt;

    if (const auto theirs = row ? std::nullopt : place.successorIn(pack->pack(), map().info.name)) {
        // With no id to tell, a level of the same name is sign enough, since Keep both only adds.
        if (isSamePack
            || (place.identity.empty()
                && pack->pack().maps[*theirs].info.name == map().info.name)) {
            return refusal(levelQuestion(message("The pack “%1” has changed since this level was "
                                                 "opened. Replace its “%2” with yours?"),
                                         *pack, *theirs));
        }
        SaveRefusal question = levelQuestion(
            message(
                "Another pack, “%1”, has taken this one's place. Replace its “%2” with your level? "
                "Keep both saves yours with your maps."),
            *pack, *theirs);
        question.keepBoth = {.to = InLibrary{}, .mayRenumber = true};
        return refusal(question);
    }
    if (!isSamePack) {
        return offerLibrary(message("Another pack has taken its place."));
    }
    if (row && request.placement == Placement::Ask && m_editor.isAnotherMap()
        && !place.isLevel(map())) {
        return refusal(levelQuestion(message("This is a new map. Replace “%2” with it? Keep both "
                                             "adds it to “%1” as the next level."),
                                     *pack, *row));
    }

    const bool keepsBoth = request.placement == Placement::After;
    const Map level = keepsBoth ? withFreeName(map(), pack->pack()) : map();
    const std::size_t target = row ? *row + (keepsBoth ? 1 : 0) : pack->pack().maps.size();
    const bool replaces =
        row && (request.placement == Placement::Over || (!keepsBoth && redrawsOriginal()));
    const Result<> saved =
        replaces ? outcomeOf(pack->replace(target, level)) : pack->change([&](Pack& edited) {
            if (row && !keepsBoth) {
                edited.maps[target] = level;
            } else {
                insertLevel(edited, {target}, level);
            }
        });
    if (!saved) {
        return offerLibrary(saved.error());
    }
    m_editor.setInfo(level.info);
    return InPack::of(*pack, target);
}

/// What was opened goes to the bin when it is first drawn over. Later saves are steps of one edit.
bool Document::redrawsOriginal() const
{
    return m_original && *m_original != map().tiles;
}

/// No two of the player's maps have one name. An empty `file` is a new one.
SaveResult Document::ensureFreeName(const fs::path& file, SaveRequest request)
{
    const MapLibrary maps(m_dataFolder);
    if (!maps.isNameTaken(map().info, file)) {
        return {};
    }
    const MapInfo free = maps.withFreeName(map()).info;
    if (!std::exchange(request.mayRenumber, true)) {
        constexpr Message kQuestion = message("Another map has this name. Save this one as “%1”?");
        return refusal({Kind::Confirm, kQuestion(shortNameOf(free)), request});
    }
    m_editor.adoptNames(free);
    return {};
}

void Document::abandonChanges()
{
    m_editor.markSaved();
    discardDraft();
}

bool Document::followRename()
{
    const InFile now = InFile::of(file());
    const std::optional<Map> onDisk = readMapFile(now.file).map;
    if (!onDisk || !m_editor.followRename(*onDisk)) {
        return false;
    }
    m_location = now;
    return true;
}

Result<> Document::writeDraft()
{
    if (!m_editor.isModified()) {
        discardDraft();
        return {};
    }
    if (m_drafted == map()) {
        return {};
    }
    if (!m_draft) {
        Result<DraftFile> claimed = DraftFile::claimNew(m_dataFolder);
        if (!claimed) {
            return failure(claimed.error());
        }
        m_draft = std::move(*claimed);
    }
    Result<> written = m_draft->write({map(), m_location, m_editor.isAnotherMap()});
    if (written) {
        m_drafted = map();
    }
    return written;
}

void Document::leaveDraft()
{
    m_draft.reset();
    m_drafted.reset();
}

Result<> Document::restore(DraftFile draft)
{
    Result<LocatedMap> work = draft.read();
    if (!work) {
        return failure(work.error());
    }
    if (auto* place = std::get_if<InPack>(&work->location)) {
        const Result<Pack> pack = PackLibrary(m_dataFolder).find(place->packId);
        place->packName = nameOf(pack ? pack->info : PackInfo{.name = place->packId});
    }
    open(std::move(*work));
    m_editor.markUnsaved();
    m_draft = std::move(draft);
    return {};
}

void Document::discardDraft()
{
    if (m_draft) {
        std::ignore = m_draft->remove(); // At worst it is offered back, and can be refused.
    }
    leaveDraft();
}

} // namespace snake::editor
