#include "core/screens/pages/library_page.h"

#include "core/library/pack_draft.h"
#include "core/platform/files.h"
#include "core/screens/hud/puzzle_words.h"
#include "core/screens/navigator.h"
#include "core/screens/pages/library_commands.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake::screens {
namespace {

namespace words = msg::library;
using Kind = LibraryShelf::Kind;
using Tone = LibraryCard::Tone;

constexpr Message kBroken = message("Broken");
constexpr Message kBuiltInMaps = message("Built-in maps");

LibraryCard brokenCard(const Text& name)
{
    return {.name = name, .caption = kBroken, .tone = Tone::Error, .icon = Icon::Warning};
}

Text sizeOf(const MapSummary& map)
{
    return msg::kDimensions(map.size.width, map.size.height);
}

/// "Ann ★★☆ 52 moves · Bob ★☆☆ 90 moves".
Text lineOf(const std::vector<StoredGame>& friends, const MapInfo& level)
{
    Text line;
    for (const StoredGame& pass : friends) {
        std::string stars;
        for (int star = 0; star < kMostStars; ++star) {
            stars += star < starsEarned(level, pass.outcome) ? "★" : "☆";
        }
        const Text result = message("a friend's name, stars and moves",
                                    "%1 %2 %3")(nameOfPlayer(pass.player), stars, resultOf(pass));
        line = line.empty() ? result : msg::kPair(line, result);
    }
    return line;
}

LibraryCard cardOf(const MapSummary& map, Navigator& navigator)
{
    LibraryCard card{.name = safeText(map.name, kLongestShownName), .map = map.map};
    if (map.error) {
        return brokenCard(card.name);
    }
    if (!map.isLevel()) {
        card.caption = map.isArena() ? msg::kPair(message("Arena"), sizeOf(map)) : sizeOf(map);
        return card;
    }
    const LevelRecord record = navigator.records().of(map);
    card.stars = record.stars;
    card.caption = record.moves ? Text(*record.moves) : Text();
    if (const std::vector<StoredGame>& friends = navigator.friendsOn(map); !friends.empty()) {
        constexpr std::size_t kLongestName = 8;
        const Text best = message("a friend's name and moves", "%1 %2")(
            safeLine(friends.front().player, kLongestName), friends.front().outcome.ticks);
        card.caption = record.moves ? msg::kPair(card.caption, best) : best;
    }
    return card;
}

bool wraps(const Tiles& tiles)
{
    return std::ranges::any_of(tiles.cells(), [&](Cell cell) {
        const auto isWayRound = [&](Heading out) {
            return !tiles[cell].isWall() && !tiles[wrapped(cell, out, tiles.size())].isWall();
        };
        return (cell.x == 0 && isWayRound(Heading::Left))
               || (cell.y == 0 && isWayRound(Heading::Up));
    });
}

Text factsOf(const MapSummary& map, const LevelRecords& records)
{
    if (map.error) {
        return *map.error;
    }
    Text facts = map.isLevel() || map.id.empty() ? rulesLineOf(*map.map) : sizeOf(map);
    const auto addIf = [&](bool holds, const Text& fact) {
        facts = holds ? msg::kPair(facts, fact) : facts;
    };
    const LevelRecord record = records.of(map);
    addIf(record.stars > 0, msg::packs::kYourBest(summaryOf(record)));
    addIf(!map.isLevel() && wraps(map.map->tiles), message("edges wrap"));
    addIf(!map.isLevel() && map.starts > 1, plural("%1 start", "%1 starts")(map.starts));
    return withAuthor(facts, map.info.author);
}

std::vector<Text> linesAbout(const MapSummary& map, Navigator& navigator)
{
    std::vector lines{factsOf(map, navigator.records())};
    if (const std::vector<StoredGame>& friends = navigator.friendsOn(map); !friends.empty()) {
        lines.push_back(lineOf(friends, map.info));
    }
    return lines;
}

LibraryCard cardOf(const LibraryShelf& shelf, Navigator& navigator)
{
    switch (shelf.kind) {
    case Kind::BuiltInMaps: return {.name = kBuiltInMaps, .icon = Icon::Grid};
    case Kind::OwnMaps: return {.name = words::kYourMaps, .icon = Icon::Pencil};
    case Kind::Bin: return {.name = words::kBin, .icon = Icon::Bin};
    case Kind::Pack: break;
    }
    Result<LevelList>* pack = navigator.catalogue().packIfQuick(shelf.pack);
    if (pack == nullptr || !*pack) {
        const Text id(safeLine(shelf.pack));
        return pack == nullptr ? LibraryCard{.name = id, .icon = Icon::Hourglass} : brokenCard(id);
    }
    LevelList& levels = **pack;
    const Text tally = starTallyOf(levels, navigator.records());
    return {.name = levels.name(),
            .caption = tally.empty() ? msg::packs::kLevelCount(levels.size()) : tally,
            .map = levels.size() > 0 ? levels.level(1).map : nullptr,
            .icon = Icon::Flag,
            .world = levels.refTo(1).isInCampaign() ? campaignWorld(1) : std::nullopt};
}

LibraryCard cardOf(const BinEntry& entry, const Result<BinContents>& contents)
{
    if (!contents) {
        return brokenCard(textOf(entry.file.filename()));
    }
    constexpr EnumTable<BinEntry::Kind, Message> kKinds({{BinEntry::Kind::Map, msg::kMap},
                                                         {BinEntry::Kind::Level, words::kLevel},
                                                         {BinEntry::Kind::Pack, words::kPack}});
    return {.name = safeText(contents->name, kLongestShownName),
            .caption = kKinds[entry.kind],
            .map = contents->picture,
            .icon = Icon::Flag};
}

Tone toneOf(LevelStatus::Kind status)
{
    switch (status) {
    case LevelStatus::Kind::Impossible: return Tone::Error;
    case LevelStatus::Kind::Unproved: return Tone::Warning;
    default: return Tone::Plain;
    }
}

/// A friend's pack is left as it came, so that their later copies still update it.
bool isOfOwnMaking(const LevelList& pack)
{
    return pack.origin() == LevelList::Origin::Added && pack.info().lineage.isEditedHere;
}

} // namespace

Text rulesLineOf(const Map& map)
{
    const MapInfo& level = map.info;
    if (!isLevel(map)) {
        return message("No goal: it is played in your usual mode");
    }
    Text line = aimOf(map);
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

void LibraryPage::refresh()
{
    LibraryPosition& position = m_navigator.libraryPosition();
    if (position.shelf.kind == Kind::Pack && !isBuiltInPack(position.shelf.pack)
        && !m_navigator.catalogue().packFiles().contains(position.shelf.pack)) {
        position = {{Kind::Pack, std::string(kCampaignPackId)}};
    }
    if (position.shelf != m_description.shelf) {
        rest();
    }
    m_description = {.shelf = position.shelf, .buttons = libraryButtons(m_navigator)};
    if (m_navigator.library().canUndo()) {
        m_description.undo = undoButton(m_navigator);
    }
    describeShelves();
    switch (position.shelf.kind) {
    case Kind::Pack: describePack(); break;
    case Kind::BuiltInMaps:
    case Kind::OwnMaps: describeMaps(); break;
    case Kind::Bin: describeBin(); break;
    }
}

void LibraryPage::describeShelves()
{
    CardList& list = m_description.shelves;
    std::vector<LibraryShelf> shelves;
    for (const std::string& id : builtInPackIds()) {
        shelves.push_back({Kind::Pack, id});
    }
    shelves.push_back({Kind::BuiltInMaps});
    list.headings = {{static_cast<int>(shelves.size()), message("Yours")}};
    shelves.push_back({Kind::OwnMaps});
    for (const auto& [id, file] : m_navigator.catalogue().packFiles()) {
        shelves.push_back({Kind::Pack, id});
    }
    shelves.push_back({Kind::Bin});

    list.size = static_cast<int>(shelves.size());
    list.current =
        static_cast<int>(std::ranges::find(shelves, m_description.shelf) - shelves.begin());
    const auto shelfAt =
        [all = std::make_shared<const std::vector<LibraryShelf>>(std::move(shelves))](int row) {
            return all->at(static_cast<std::size_t>(row));
        };
    list.cardAt = [this, shelfAt](int row) { return cardOf(shelfAt(row), m_navigator); };
    list.select = [this, shelfAt](int row) {
        m_navigator.libraryPosition() = {shelfAt(row)};
        m_navigator.refresh();
    };
    m_description.dropOn = [this, shelfAt](int row) -> std::function<void()> {
        return m_selected ? dropCommand(m_navigator, *m_selected, shelfAt(row)) : nullptr;
    };
    m_selected.reset();
}

/// Settles which of the shelf's `size` cards is selected.
void LibraryPage::select(int size, int usualRow)
{
    LibraryPosition& position = m_navigator.libraryPosition();
    position.row = std::max(0, std::min(position.row.value_or(usualRow), size - 1));
    m_description.cards.size = size;
    m_description.cards.current = *position.row;
    m_description.cards.select = [this](int row) {
        m_navigator.libraryPosition() = {m_description.shelf, row};
        m_navigator.refresh();
    };
}

void LibraryPage::describeMaps()
{
    const bool isOwn = m_description.shelf.kind == Kind::OwnMaps;
    LibraryPosition& position = m_navigator.libraryPosition();
    MapList& maps = m_navigator.catalogue().listedMaps();
    std::vector<int> indices;
    for (int index = 0; index < maps.size(); ++index) {
        const MapSummary& map = maps.entries()[static_cast<std::size_t>(index)];
        if (map.isBuiltIn() != isOwn) {
            position.row = map.id == position.map ? static_cast<int>(indices.size()) : position.row;
            indices.push_back(index);
        }
    }
    select(static_cast<int>(indices.size()));
    m_description.title = isOwn ? words::kYourMaps : kBuiltInMaps;
    m_description.hint = message("Drag a map onto a pack to add it there.");
    m_description.shelves.subject = msg::kMaps;
    m_description.shelves.buttons = mapShelfButtons(m_navigator);
    if (const std::optional<Text> error = m_navigator.catalogue().packsError()) {
        m_description.hint = *error;
    }
    if (indices.empty()) {
        m_description.whenEmpty = m_navigator.profile().maps().error().value_or(message(
            "No maps of your own yet. Draw one, paste one, or remix any level that is built in."));
        return;
    }
    CardList& cards = m_description.cards;
    cards.cardAt = [this, indices](int row) {
        MapList& all = m_navigator.catalogue().listedMaps();
        const int index = indices.at(static_cast<std::size_t>(row));
        return index < all.size() ? cardOf(all.withMap(index), m_navigator) : LibraryCard();
    };
    const MapSummary& map = maps.withMap(indices[static_cast<std::size_t>(cards.current)]);
    position.map = map.id;
    m_selected = {.item = {.map = map.id}, .summary = map, .isOwn = isOwn};
    m_description.name = safeText(map.name, kLongestShownName);
    m_description.facts = linesAbout(map, m_navigator);
    cards.subject = msg::kMap;
    cards.buttons = mapButtons(m_navigator, *m_selected);
}

void LibraryPage::describePack()
{
    const std::string& id = m_description.shelf.pack;
    Result<LevelList>& pack = m_navigator.catalogue().pack(id);
    m_description.shelves.subject = words::kPack;
    m_description.shelves.buttons = packButtons(m_navigator, id, pack);
    if (!pack) {
        m_description.title = Text(safeLine(id));
        m_description.whenEmpty = pack.error();
        return;
    }
    const bool isOwn = pack->origin() == LevelList::Origin::Added;
    m_description.lastCardAdds = isOwn && m_navigator.frontEnd().offers(Tool::MapEditor);

    // When a game has passed the level that was next, the selection follows.
    const int next = m_navigator.records().nextLevelIn(*pack);
    const bool hasPlayed =
        std::exchange(m_generation, m_navigator.generation()) != m_navigator.generation();
    if (const int before = std::exchange(m_nextLevel, next);
        hasPlayed && before > 0 && before != next) {
        m_navigator.libraryPosition().row.reset();
    }
    select(pack->size() + (m_description.lastCardAdds ? 1 : 0), next - 1);

    CardList& cards = m_description.cards;
    cards.cardAt = std::bind_front(&LibraryPage::levelCard, this);
    cards.subject = words::kLevel;
    for (const Chapter& chapter : pack->chapters()) {
        if (!chapter.name.empty() || chapter.levels.min > 1) {
            cards.headings.push_back({chapter.levels.min - 1, chapter.name, chapter.note});
        }
    }
    if (cards.current < pack->size()) {
        describeLevel(*pack, cards.current);
    } else if (m_description.lastCardAdds) {
        m_description.name = words::kNewLevel;
        m_description.facts = {
            message("Draw it and save it. Its solution and its stars are found for you.")};
        cards.buttons = {newLevelButton(m_navigator, id)};
    }
    if (isOfOwnMaking(*pack)) {
        m_review.start(*pack, cards.current);
        m_hasProofs =
            m_canStore && std::ranges::any_of(pack->entries(), [&](const MapSummary& map) {
                return map.map && completed(map.key, map.map->info);
            });
    }

    m_description.title = pack->name();
    m_description.tally = starTallyOf(*pack, m_navigator.records());
    m_description.whenEmpty = message("The pack has no maps.");
    const Text about = withAuthor(msg::packs::kLevelCount(pack->size()), pack->info().author);
    m_description.hint = m_navigator.profile().progress().error().value_or(
        m_description.lastCardAdds
            ? msg::kPair(about, message("Drag the levels into order, or paste a map to add it."))
            : about);
}

void LibraryPage::describeLevel(LevelList& pack, int row)
{
    const MapSummary& level = pack.level(row + 1);
    m_selected = {
        .item = {.pack = pack.id(), .row = static_cast<std::size_t>(row), .level = level.map},
        .summary = level,
        .isOwn = pack.origin() == LevelList::Origin::Added};
    m_description.name = words::kNumbered(row + 1, safeText(level.name, kLongestShownName));
    m_description.facts = linesAbout(level, m_navigator);
    if (level.error) {
        return;
    }
    if (isOfOwnMaking(pack) && level.isLevel()) {
        const LevelStatus status = m_review.statusOf(level);
        m_description.facts.push_back(
            status.details.empty() ? status.caption : msg::kPair(status.caption, status.details));
    }
    m_description.cards.buttons = levelButtons(m_navigator, *m_selected, pack.size());
    if (m_selected->isOwn) {
        m_description.moveTo =
            std::bind_front(moveLevelTo, std::ref(m_navigator), m_selected->item);
    }
}

LibraryCard LibraryPage::levelCard(int row) const
{
    Result<LevelList>& pack = m_navigator.catalogue().pack(m_description.shelf.pack);
    if (!pack || row >= pack->size()) {
        return {.name = words::kNewLevel, .icon = Icon::Plus};
    }
    const MapSummary& level = pack->level(row + 1);
    LibraryCard card = cardOf(level, m_navigator);
    card.number = row + 1;
    card.world = pack->refTo(row + 1).isInCampaign() ? campaignWorld(row + 1) : std::nullopt;
    if (!isOfOwnMaking(*pack) || level.error) {
        return card;
    }
    if (const LevelStatus status = m_review.statusOf(level);
        status.kind != LevelStatus::Kind::Proved) {
        card.stars.reset();
        card.caption = status.caption;
        card.tone = toneOf(status.kind);
    }
    return card;
}

void LibraryPage::describeBin()
{
    const std::vector<BinEntry>& entries = m_navigator.catalogue().bin();
    select(static_cast<int>(entries.size()));
    m_description.title = words::kBin;
    m_description.shelves.subject = words::kBin;
    m_description.whenEmpty = message("The bin is empty.");
    m_description.hint = message("Whatever you delete or replace waits here until you restore it.");
    if (entries.empty()) {
        return;
    }
    m_description.shelves.buttons = binButtons(m_navigator, entries);
    CardList& cards = m_description.cards;
    cards.cardAt = [this, entries](int row) {
        const BinEntry& entry = entries.at(static_cast<std::size_t>(row));
        return cardOf(entry, m_navigator.catalogue().contentsOf(entry));
    };
    const BinEntry& entry = entries[static_cast<std::size_t>(cards.current)];
    const Result<BinContents>& contents = m_navigator.catalogue().contentsOf(entry);
    const LibraryCard card = cardOf(entry, contents);
    const Text about = contents ? contents->about : contents.error();
    m_description.name = card.name;
    m_description.facts = {entry.time ? msg::kPair(about, localTimeText(*entry.time)) : about};
    cards.subject = contents ? card.caption : words::kBin;
    cards.buttons = binEntryButtons(m_navigator, entry, card.name);
}

std::optional<MapInfo> LibraryPage::completed(LevelKey key, const MapInfo& level) const
{
    // A solution brings a seed, and to the player's stars that would make it another level.
    const bool wouldLoseStars =
        !level.seed && m_navigator.records().of(MapSummary{.key = key}).stars > 0;
    return wouldLoseStars ? std::nullopt : m_review.completed(key, level);
}

void LibraryPage::advance(Milliseconds wait)
{
    if (m_review.collect(wait)) {
        m_navigator.refresh();
    }
    if (!m_hasProofs) {
        return;
    }
    const auto complete = [this](Pack& pack) {
        for (Map& map : pack.maps) {
            map.info = completed(levelKeyOf(map), map.info).value_or(map.info);
        }
    };
    Result<PackDraft> pack =
        PackDraft::open(m_navigator.profile().packs(), m_description.shelf.pack);
    const Result<> stored = pack ? pack->change(complete) : failure(pack.error());
    m_canStore = stored.has_value();
    m_navigator.reload();
    if (!stored) {
        m_navigator.frontEnd().notify(
            message("The solutions that were found could not be stored. %1")(stored.error()));
    }
}

void LibraryPage::rest()
{
    m_review.stop();
    m_hasProofs = false;
}

} // namespace snake::screens
