#include "core/library/library_editor.h"

#include "core/formats/pack/pack_chapters.h"
#include "core/library/pack_draft.h"
#include "core/platform/files.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

namespace fs = std::filesystem;
using Changed = LibraryEditor::Changed;
using Kind = BinEntry::Kind;

Changed mapItem(const Result<std::string>& id)
{
    return id ? Changed({.map = *id}) : failure(id.error());
}

Changed packItem(const Result<std::string>& id)
{
    return id ? Changed({.pack = *id}) : failure(id.error());
}

/// `item`, if `outcome` is no failure.
template <typename T>
Changed after(const Result<T>& outcome, const LibraryItem& item)
{
    return outcome ? Changed(item) : failure(outcome.error());
}

LibraryItem levelItem(const PackDraft& pack, std::size_t row)
{
    return {.pack = pack.id(),
            .row = row,
            .level = std::make_shared<const Map>(pack.pack().maps.at(row))};
}

/// Since it was seen, a level may have been moved, proved, redrawn or renamed.
Result<std::size_t> rowOf(const LibraryItem& item, const std::vector<Map>& maps)
{
    const auto hasName = [&](const Map& map) { return map.info.name == item.level->info.name; };
    const auto hasCells = [&](const Map& map) { return map.tiles == item.level->tiles; };
    const auto isSame = [&](const Map& map) { return hasName(map) && hasCells(map); };
    const Map* inPlace = item.row < maps.size() ? &maps[item.row] : nullptr;
    if (inPlace != nullptr && isSame(*inPlace)) {
        return item.row;
    }
    if (const auto moved = std::ranges::find_if(maps, isSame); moved != maps.end()) {
        return static_cast<std::size_t>(moved - maps.begin());
    }
    if (inPlace != nullptr && hasName(*inPlace)) {
        return item.row;
    }
    return failure(message("“%1” is no longer in this pack as it was.")(
        safeText(nameOf(item.level->info), kLongestShownName)));
}

/// `edit` gets the pack and the level's row, and returns the row in which it has left the level.
Changed changeLevel(const PackLibrary& library, const LibraryItem& level,
                    const std::function<std::size_t(Pack&, std::size_t)>& edit)
{
    Result<PackDraft> pack = PackDraft::open(library, level.pack);
    Result<std::size_t> row = pack ? rowOf(level, pack->pack().maps) : failure(pack.error());
    if (!row) {
        return failure(row.error());
    }
    const Result<> saved = pack->change([&](Pack& edited) { row = edit(edited, *row); });
    return saved ? Changed(levelItem(*pack, *row)) : failure(saved.error());
}

Changed insertInto(const PackLibrary& library, const std::string& id, LevelSlot slot,
                   const Map& level)
{
    Result<PackDraft> pack = PackDraft::open(library, id);
    if (!pack) {
        return failure(pack.error());
    }
    slot.row = std::min(slot.row, pack->pack().maps.size());
    const Result<> saved = pack->change([&](Pack& edited) { insertLevel(edited, slot, level); });
    return saved ? Changed(levelItem(*pack, slot.row)) : failure(saved.error());
}

void copyNames(const MapInfo& from, MapInfo& to)
{
    to.name = from.name;
    to.nameTranslations = from.nameTranslations;
}

/// `name` in `folder`, or else as `name-2`.
fs::path freeFileIn(const fs::path& folder, const fs::path& name)
{
    fs::path file = folder / name;
    for (int number = 2; pathExists(file); ++number) {
        file = folder
               / pathFromUtf8(utf8Of(name.stem()) + '-' + std::to_string(number)
                              + utf8Of(name.extension()));
    }
    return file;
}

} // namespace

LibraryEditor::LibraryEditor(const fs::path& dataFolder)
    : m_maps(dataFolder)
    , m_packs(dataFolder)
    , m_bin(dataFolder)
{
}

Changed LibraryEditor::addMap(const Map& map)
{
    return notingAdded(mapItem(m_maps.add(m_maps.withFreeName(map))));
}

Changed LibraryEditor::addPack(const Pack& pack)
{
    return notingAdded(packItem(PackDraft::create(m_packs, pack)));
}

Changed LibraryEditor::addLevel(const std::string& pack, const Map& level)
{
    willChange(pack);
    return notingAdded(insertInto(m_packs, pack, {kMaxPackMaps}, level));
}

Changed LibraryEditor::import(PackImport import, PackImport::Action action)
{
    const Changed pack = packItem(import.apply(action));
    if (const std::optional<BinEntry> replaced = import.replaced()) {
        return noting(pack, [this, pack, replaced] { return swap(*pack, *replaced); });
    }
    const bool isAdded =
        action == PackImport::Action::Add && import.relation() != PackImport::Relation::Same;
    return isAdded ? notingAdded(pack) : pack;
}

Changed LibraryEditor::move(const LibraryItem& level, std::size_t row)
{
    willChange(level.pack);
    LevelSlot origin;
    const Changed moved = changeLevel(m_packs, level, [&](Pack& pack, std::size_t from) {
        origin = slotOf(pack, from);
        row = std::min(row, pack.maps.size() - 1);
        return row == from ? row
                           : moveLevel(pack, from, row < from ? slotOf(pack, row) : LevelSlot{row});
    });
    return noting(moved, [this, moved, origin] {
        return changeLevel(m_packs, *moved, [&](Pack& pack, std::size_t from) {
            return moveLevel(pack, from, origin);
        });
    });
}

Changed LibraryEditor::rename(const LibraryItem& item, std::string_view name, Language language)
{
    const std::string line = safeLine(trimmed(name));
    if (!item.map.empty()) {
        return renameMap(item.map, line, language);
    }
    willChange(item.pack);
    if (!item.level) {
        return changeHeader(item.pack, [&](PackInfo& info) {
            info.name = line;
            info.nameTranslations = {};
        });
    }
    const auto giveNames = [this](const LibraryItem& level, const MapInfo& names) {
        return changeLevel(m_packs, level, [&](Pack& pack, std::size_t row) {
            copyNames(names, pack.maps[row].info);
            return row;
        });
    };
    const Changed renamed = giveNames(item, {.name = line});
    return noting(renamed, [=] { return giveNames(*renamed, item.level->info); });
}

Changed LibraryEditor::renameMap(const std::string& id, std::string_view name, Language language)
{
    const Result<Map> old = m_maps.find(id);
    if (!old) {
        return failure(old.error());
    }
    const auto save = [&] { return m_maps.replace(id, m_maps.withName(*old, name, language)); };
    if (const auto file = m_maps.fileOf(id); file && losesTextIfSaved(*file)) {
        const Result<BinEntry> kept = m_bin.keepBefore(Kind::Map, *file, save);
        return noting(after(kept, {.map = id}),
                      [this, id, kept] { return swap({.map = id}, *kept); });
    }
    return noting(after(save(), {.map = id}), [this, id, names = old->info] {
        Result<Map> map = m_maps.find(id);
        if (!map) {
            return after(map, {});
        }
        copyNames(names, map->info);
        return after(m_maps.replace(id, *map), {.map = id});
    });
}

Changed LibraryEditor::setAuthor(const std::string& pack, std::string_view author)
{
    willChange(pack);
    return changeHeader(pack, [&](PackInfo& info) { info.author = safeLine(trimmed(author)); });
}

Changed LibraryEditor::changeHeader(const std::string& id,
                                    const std::function<void(PackInfo&)>& edit)
{
    const auto change = [this, id](const std::function<void(PackInfo&)>& apply) {
        Result<PackDraft> draft = PackDraft::open(m_packs, id);
        return after(draft ? draft->change([&](Pack& pack) { apply(pack.info); })
                           : failure(draft.error()),
                     {.pack = id});
    };
    PackInfo old;
    const Changed changed = change([&](PackInfo& info) {
        old = info;
        edit(info);
    });
    return noting(changed, [change, old] {
        return change([&](PackInfo& info) {
            info.name = old.name;
            info.nameTranslations = old.nameTranslations;
            info.author = old.author;
        });
    });
}

Changed LibraryEditor::remove(const LibraryItem& item)
{
    if (item.level) {
        willChange(item.pack);
    }
    const Result<BinEntry> entry = moveToBin(item);
    return noting(after(entry, item),
                  [this, entry] { return moveFromBin(*entry, Naming::AsItWas); });
}

Changed LibraryEditor::restore(const BinEntry& entry)
{
    const Result<std::string> bytes = readFile(entry.file, kMaxPackBytes);
    const Changed restored = moveFromBin(entry, Naming::Free);
    return noting(restored, [this, restored, entry, bytes] {
        const Result<BinEntry> again = moveToBin(*restored);
        // An earlier step may look for the entry as it was. What has changed since is kept too.
        if (again && bytes && makeFolder(entry.file.parent_path()) && writeFile(entry.file, *bytes)
            && readFile(again->file, kMaxPackBytes) == bytes) {
            std::ignore = m_bin.erase(*again);
        }
        return after(again, *restored);
    });
}

Result<> LibraryEditor::erase(std::span<const BinEntry> entries)
{
    clearUndo();
    for (const BinEntry& entry : entries) {
        if (Result<> erased = m_bin.erase(entry); !erased) {
            return erased;
        }
    }
    return {};
}

Changed LibraryEditor::undo()
{
    if (m_undoStack.empty()) {
        return failure(message("There is nothing to undo."));
    }
    const Step step = std::move(m_undoStack.back());
    m_undoStack.pop_back();
    const Changed undone = step();
    return undone ? after(unmarkIfAsReceived(undone->pack), *undone) : undone;
}

void LibraryEditor::willChange(const std::string& pack)
{
    if (Result<Pack> now = m_packs.find(pack); now && !now->info.lineage.isEditedHere) {
        m_received.insert_or_assign(pack, std::move(*now));
    }
}

/// So that the friend's next copy updates it, as if it had never been touched.
Result<> LibraryEditor::unmarkIfAsReceived(const std::string& id) const
{
    const auto received = m_received.find(id);
    if (received == m_received.end()) {
        return {};
    }
    Result<Pack> now = m_packs.find(id);
    if (!now || !now->info.lineage.isEditedHere) {
        return {};
    }
    now->info.lineage = received->second.info.lineage;
    return *now == received->second ? m_packs.replace(id, *now) : Result<>();
}

Changed LibraryEditor::noting(Changed changed, Step undo)
{
    if (changed) {
        m_undoStack.push_back(std::move(undo));
    }
    return changed;
}

Changed LibraryEditor::notingAdded(const Changed& added)
{
    return noting(added, [this, added] { return after(moveToBin(*added), *added); });
}

Result<BinEntry> LibraryEditor::moveToBin(const LibraryItem& item) const
{
    if (!item.level) {
        return item.map.empty() ? m_packs.remove(item.pack) : m_maps.remove(item.map);
    }
    Result<PackDraft> pack = PackDraft::open(m_packs, item.pack);
    const Result<std::size_t> row = pack ? rowOf(item, pack->pack().maps) : failure(pack.error());
    return row ? pack->remove(*row) : failure(row.error());
}

Changed LibraryEditor::moveFromBin(const BinEntry& entry, Naming naming) const
{
    Changed restored = entry.kind == Kind::Level ? restoreLevel(entry) : restoreFile(entry, naming);
    if (restored) {
        std::ignore = m_bin.erase(entry); // At worst it is in both places.
    }
    return restored;
}

/// The file comes back as it was, broken or not, unless another has taken its name meanwhile.
Changed LibraryEditor::restoreFile(const BinEntry& entry, Naming naming) const
{
    const bool isMap = entry.kind == Kind::Map;
    const fs::path& folder = isMap ? m_maps.folder() : m_packs.folder();
    const fs::path file = freeFileIn(folder, entry.file.filename());
    std::function<Result<>()> bringBack = [&] { return moveFile(entry.file, file); };
    if (naming == Naming::Free && isMap) {
        const std::optional<Map> map = readMapFile(entry.file).map;
        if (map && m_maps.ownMapNamed(map->info.name) && !losesTextIfSaved(entry.file)) {
            bringBack = std::bind_front(saveMapFile, file, m_maps.withFreeName(*map));
        }
    } else if (Result<Pack> pack = readPackFile(entry.file).result();
               pack && naming == Naming::Free) {
        if (PackInfo info = PackHeaders(m_packs).withFreeName(pack->info); info != pack->info) {
            bringBack = std::bind_front(savePackFile, file, Pack{info, pack->maps});
        }
    }
    const Result<> made = makeFolder(folder);
    return after(made ? bringBack() : made,
                 isMap ? LibraryItem{.map = mapIdOf(file)} : LibraryItem{.pack = packIdOf(file)});
}

Changed LibraryEditor::restoreLevel(const BinEntry& entry) const
{
    const Result<Pack> kept = readPackFile(entry.file).result(utf8Of(entry.file.filename()));
    if (!kept) {
        return failure(kept.error());
    }
    const Map& level = kept->maps.front();
    const PackHeaders packs(m_packs);
    std::string home;
    for (const auto& [file, pack] : packs.own()) {
        if (pack.info.lineage.id == kept->info.lineage.id
            && (home.empty() || file.filename() == entry.file.filename())) {
            home = pack.id;
        }
    }
    return home.empty() ? mapItem(m_maps.add(m_maps.withFreeName(level)))
                        : insertInto(m_packs, home, {entry.row, slotOf(*kept, 0).chapter}, level);
}

Changed LibraryEditor::swap(const LibraryItem& item, const BinEntry& replaced) const
{
    const Result<BinEntry> removed = moveToBin(item);
    return removed ? moveFromBin(replaced, Naming::AsItWas) : failure(removed.error());
}

} // namespace snake
