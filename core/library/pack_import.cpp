#include "core/library/pack_import.h"

#include "core/formats/pack/pack_revisions.h"
#include "core/library/map_library.h"
#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <ranges>

namespace snake {
namespace {

constexpr std::size_t kLongestName = 40;

bool isNamesake(const PackInfo& a, const PackInfo& b)
{
    return a.name == b.name && a.author == b.author;
}

bool hasSameHeader(PackInfo a, const PackInfo& b)
{
    a.lineage = b.lineage;
    return a == b;
}

/// A solution that does not pass is dropped on arrival, which makes the level no other one.
bool addsNothingTo(Map arrived, const Map& existing)
{
    if (arrived.info.solution.empty()) {
        arrived.info.solution = existing.info.solution;
    }
    return arrived == existing;
}

bool sharesNameOrCells(const Map& a, const Map& b)
{
    return a.info.name == b.info.name || a.tiles == b.tiles;
}

/// Whether `cut` is `whole` less its last cells. Reading pads a short row, and adds a start.
bool isCutFrom(const Map& cut, const Map& whole)
{
    const auto [width, height] = cut.size();
    if (cut.info != whole.info || width != whole.size().width || height > whole.size().height) {
        return false;
    }
    const bool hasLessGrid =
        height < whole.size().height
        || cut.tiles[{width - 1, height - 1}] != whole.tiles[{width - 1, height - 1}];
    return hasLessGrid && std::ranges::all_of(cut.tiles.cells(), [&](Cell cell) {
               const Tile tile = cut.tiles[cell];
               return tile == whole.tiles[cell] || tile.isStart()
                      || (cell.y == height - 1 && tile == Tile::floor());
           });
}

bool isFirstPartOf(std::span<const Map> part, std::span<const Map> whole)
{
    const std::size_t last = part.size() - 1;
    return part.size() <= whole.size()
           && std::ranges::equal(part.first(last), whole.first(last), addsNothingTo)
           && (isCutFrom(part[last], whole[last])
               || (part.size() < whole.size() && addsNothingTo(part[last], whole[last])));
}

bool isLastPartOf(std::span<const Map> part, std::span<const Map> whole)
{
    return part.size() < whole.size()
           && std::ranges::equal(part, whole.last(part.size()), addsNothingTo);
}

/// What makes two levels one, the closest first. Cells alone do not: many levels may share a field.
using Comparison = bool (*)(const Map&, const Map&);
constexpr std::array<Comparison, 4> kLikenesses{
    [](const Map& a, const Map& b) { return a == b; },
    [](const Map& a, const Map& b) { return a.info.name == b.info.name && a.tiles == b.tiles; },
    [](const Map& a, const Map& b) { return a.info.name == b.info.name; },
    [](const Map& a, const Map& b) { return withOnlyName(a, {}) == withOnlyName(b, {}); }};

LevelChanges changesBetween(const std::vector<Map>& before, const std::vector<Map>& after)
{
    // For each level of `before`, its place in `after`. The closest likeness is paired first.
    std::vector<std::optional<std::size_t>> places(before.size());
    std::vector<std::size_t> unpaired(after.size());
    std::ranges::copy(std::views::iota(std::size_t{0}, after.size()), unpaired.begin());
    for (const Comparison isAlike : kLikenesses) {
        for (std::size_t row = 0; row < before.size(); ++row) {
            const auto twin = std::ranges::find_if(unpaired, [&](std::size_t place) {
                return !places[row] && isAlike(before[row], after[place]);
            });
            if (twin != unpaired.end()) {
                places[row] = *twin;
                unpaired.erase(twin);
            }
        }
    }

    const auto titleOf = [](const Map& map) { return safeText(nameOf(map.info), kLongestName); };
    LevelChanges changes;
    for (std::size_t row = 0; row < before.size(); ++row) {
        if (!places[row]) {
            changes.removed.push_back(titleOf(before[row]));
        } else if (before[row] != after[*places[row]]) {
            changes.changed.push_back(titleOf(before[row]));
        }
    }
    for (const std::size_t place : unpaired) {
        changes.added.push_back(titleOf(after[place]));
    }
    std::erase(places, std::nullopt);
    changes.isReordered = !std::ranges::is_sorted(places);
    return changes;
}

Text listOf(const std::vector<Text>& names, std::size_t most)
{
    Text list;
    for (const Text& name : names | std::views::take(most)) {
        const Text quoted = message("“%1”")(name);
        list = list.empty() ? quoted : message("%1, %2")(list, quoted);
    }
    return names.size() > most ? message("%1 and %2 more")(list, names.size() - most) : list;
}

struct ChangeWords {
    Message removed;
    Message changed;
    Message added;
    Message reordered;
};

std::vector<Text> linesOf(const LevelChanges& changes, const ChangeWords& words,
                          std::size_t mostNames)
{
    std::vector<Text> all;
    const auto add = [&](const Message& line, const std::vector<Text>& names) {
        if (!names.empty()) {
            all.push_back(line(listOf(names, mostNames)));
        }
    };
    add(words.removed, changes.removed);
    add(words.changed, changes.changed);
    add(words.added, changes.added);
    if (changes.isReordered) {
        all.emplace_back(words.reordered);
    }
    return all;
}

/// A sync tool names a conflict copy by adding to the file's name. The game adds only `-2`, `-3`.
bool isConflictCopy(const LevelList& copy, const LevelList& real)
{
    if (copy.id() == real.id() || !copy.id().starts_with(real.id())) {
        return false;
    }
    const std::string_view added = std::string_view(copy.id()).substr(real.id().size());
    const bool isNumbered = added.starts_with('-') && parseNumber<int>(added.substr(1));
    const std::string& id = copy.info().lineage.id;
    return !isNumbered
           && (isNamesake(copy.info(), real.info())
               || (!id.empty() && id == real.info().lineage.id && !added.starts_with('-')));
}

} // namespace

bool sharesALevel(const Pack& a, const Pack& b)
{
    return std::ranges::find_first_of(a.maps, b.maps, sharesNameOrCells) != a.maps.end();
}

std::vector<Text> LevelChanges::lines(std::size_t mostNames) const
{
    return linesOf(*this,
                   {message("Replacing yours removes %1"), message("Replacing yours changes %1"),
                    message("Replacing yours adds %1"),
                    message("Replacing yours changes the order of the levels")},
                   mostNames);
}

std::vector<Text> LevelChanges::linesAfterwards() const
{
    return linesOf(*this,
                   {message("Levels removed: %1"), message("Levels changed: %1"),
                    message("Levels added: %1"), message("The order of the levels has changed.")},
                   kMaxPackMaps);
}

PackImport::PackImport(const PackLibrary& library, Pack pack, std::string_view fallbackName,
                       PackHeaders* batch)
    : m_library(&library)
    , m_batch(batch)
    , m_pack(std::move(pack))
    , m_keyOfLast(levelKeyOf(m_pack.maps.back()))
    , m_hasOwnName(!m_pack.info.name.empty())
    , m_isKnownWhole(!m_pack.info.lineage.revisions.empty() && !isAltered(m_pack))
{
    if (!m_isKnownWhole) {
        // It may be damaged, so it must not pass for a later copy, here or when it is sent on.
        m_pack.info.lineage.revisions.clear();
    }
    // Sharing takes the mark of the player's edits off, so a file that has it is their own.
    m_pack = identified(std::move(m_pack));
    if (!m_hasOwnName) {
        m_pack.info.name = trimmed(safeLine(fallbackName));
    }
    std::optional<PackHeaders> own;
    findExisting(headersNow(own));
}

Result<PackImport> PackImport::of(const PackLibrary& library, Pack pack,
                                  std::string_view fallbackName, PackHeaders* batch)
{
    PackImport import(library, std::move(pack), fallbackName, batch);
    if (import.m_relation == Relation::Fragment) {
        return failure(import.explanation());
    }
    return import;
}

LevelChanges PackImport::changes() const
{
    return changesBetween(m_existing.maps, m_pack.maps);
}

PackImport::Action PackImport::defaultAction() const
{
    switch (m_relation) {
    case Relation::Same:
    case Relation::Older:
    case Relation::Fragment: return Action::Nothing;
    case Relation::Later: return Action::Replace;
    case Relation::Edited:
    case Relation::Uncertain:
    case Relation::Lookalike:
    case Relation::New: return Action::Add;
    }
    std::unreachable();
}

Text PackImport::explanation() const
{
    const Text name = nameOf(m_existing.info);
    switch (m_relation) {
    case Relation::Same: return message("You have this pack already.");
    case Relation::Older:
        return message("This copy is older than your “%1”, which stays as it is.")(name);
    case Relation::Later:
        return message("This is a later copy of your “%1”. Updating keeps the stars of each level "
                       "that has not changed.")(name);
    case Relation::Fragment: {
        LevelChanges lost = changes();
        lost.removed.insert(lost.removed.begin(), lost.changed.begin(), lost.changed.end());
        constexpr std::size_t kMostNames = 10;
        return message("This copy is cut short, or older: it is only a part of your “%1”, which "
                       "stays as it is. Missing: %2.")(name, listOf(lost.removed, kMostNames));
    }
    case Relation::Edited: return message("You have edited your “%1”, so both are kept.")(name);
    case Relation::Uncertain:
        return message("Nothing shows that this is a later copy of your “%1”, so both are kept.")(
            name);
    case Relation::Lookalike:
        return message(
            "This seems to be another pack with the name of your “%1”, so both are kept.")(name);
    case Relation::New:
        return m_isNameTaken
                   ? message("Your pack of this name has another author or other levels, so both "
                             "are kept.")
                   : message("It will be added to your level packs. Nothing is replaced.");
    }
    std::unreachable();
}

Result<std::string> PackImport::apply(Action action)
{
    if (action == Action::Nothing) {
        return m_existingId;
    }
    if (const Result<> made = makeFolder(m_library->folder()); !made) {
        return failure(made.error());
    }
    constexpr std::chrono::seconds kTimeout(20);
    const auto turn = FileLock::waitFor(m_library->folder() / ".import.lock", kTimeout);
    if (!turn) {
        return failure(message("Another program is importing a pack. Try again."));
    }
    // Another program may have had its turn since the pack was looked at.
    const PackImport before = *this;
    std::optional<PackHeaders> own;
    PackHeaders& headers = headersNow(own);
    findExisting(headers);
    if (m_relation == Relation::Same && before.m_relation != Relation::Same) {
        return m_existingId;
    }
    if (action == Action::Add) {
        return m_library->add({headers.withFreeName(m_pack.info), m_pack.maps});
    }
    if (m_existingId != before.m_existingId || m_existing != before.m_existing) {
        return failure(
            message("Another program has changed this pack. Look at it, and try again."));
    }
    return replaceExisting(headers);
}

PackHeaders& PackImport::headersNow(std::optional<PackHeaders>& storage) const
{
    if (m_batch == nullptr) {
        return storage.emplace(*m_library);
    }
    m_batch->update();
    return *m_batch;
}

void PackImport::findExisting(const PackHeaders& headers)
{
    std::vector<LevelList> candidates;
    m_isNameTaken = false;
    const auto consider = [&](const PackHeaders::Header& other) {
        m_isNameTaken = m_isNameTaken || other.info.name == m_pack.info.name;
        if (!mayBeCopyOf(other)) {
            return;
        }
        if (Result<LevelList> pack = m_library->openById(other.id)) {
            candidates.push_back(std::move(*pack));
        }
    };
    std::ranges::for_each(headers.builtIn(), consider);
    std::ranges::for_each(headers.own() | std::views::values, consider);
    // Of two that stand alike, the first to have come has the shorter id.
    std::ranges::stable_sort(candidates, {},
                             [](const LevelList& pack) { return pack.id().size(); });

    m_relation = Relation::New;
    m_existingId.clear();
    m_existing = {};
    for (LevelList& candidate : candidates) {
        const bool isPassedOver = std::ranges::any_of(
            candidates, [&](const LevelList& other) { return isConflictCopy(candidate, other); });
        Result<Pack> existing = candidate.whole();
        if (isPassedOver || !existing) {
            continue;
        }
        const Relation relation = relationTo(*existing);
        const bool applies =
            relation == Relation::Same || candidate.origin() == LevelList::Origin::Added;
        if (applies && relation < m_relation) {
            m_relation = relation;
            m_existingId = candidate.id();
            m_existing = std::move(*existing);
        }
    }
}

/// It needs only the header, so most packs need not be read. One with no name is all of another, or
/// its last part.
bool PackImport::mayBeCopyOf(const PackHeaders::Header& other) const
{
    return other.info.lineage.id == m_pack.info.lineage.id
           || (m_hasOwnName ? isNamesake(other.info, m_pack.info)
                            : other.keyOfLast() == m_keyOfLast);
}

PackImport::Relation PackImport::relationTo(const Pack& existing) const
{
    const PackLineage& theirs = m_pack.info.lineage;
    const PackLineage ours = identified(existing).info.lineage;
    const bool isSameRevision =
        theirs.id == ours.id && theirs.revisions.front() == ours.revisions.front();
    if ((!m_hasOwnName || isSameRevision || hasSameHeader(m_pack.info, existing.info))
        && std::ranges::equal(m_pack.maps, existing.maps, addsNothingTo)) {
        return Relation::Same;
    }
    if (descendsFrom(ours, theirs)) {
        return Relation::Older;
    }
    const bool isEdited = ours.isEditedHere || isAltered(existing);
    if (descendsFrom(theirs, ours)) {
        const LevelChanges changes = changesBetween(existing.maps, m_pack.maps);
        const bool onlyAdds =
            changes.removed.empty() && changes.changed.empty() && !changes.isReordered;
        return !isEdited || onlyAdds ? Relation::Later : Relation::Edited;
    }
    if (!m_isKnownWhole
        && (m_hasOwnName ? isFirstPartOf : isLastPartOf)(m_pack.maps, existing.maps)) {
        return Relation::Fragment;
    }
    if (theirs.id == ours.id) {
        return isEdited ? Relation::Edited : Relation::Uncertain;
    }
    if (m_hasOwnName && sharesALevel(m_pack, existing)) {
        return m_isKnownWhole ? Relation::Lookalike : Relation::Uncertain;
    }
    return Relation::New;
}

Result<std::string> PackImport::replaceExisting(PackHeaders& headers)
{
    Pack pack = m_pack;
    if (pack.info.name != m_existing.info.name) {
        pack.info = headers.withFreeName(pack.info, m_existingId);
    }
    // A later copy still holds the player's edits, which the next one must not take away.
    if (m_relation == Relation::Later
        && (m_existing.info.lineage.isEditedHere || isAltered(m_existing))) {
        pack.info.lineage.isEditedHere = true;
    }
    headers.forget(m_existingId);
    const Result<BinEntry> old = m_library->update(m_existingId, pack);
    if (!old) {
        return failure(old.error());
    }
    m_replaced = *old;
    return m_existingId;
}

} // namespace snake
