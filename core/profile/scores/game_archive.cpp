#include "core/profile/scores/game_archive.h"

#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_layout.h"
#include "core/formats/recording/recording_values.h"
#include "core/model/enum_table.h"
#include "core/platform/files.h"
#include "core/profile/scores/table_id.h"
#include "core/session/game_choice.h"
#include "core/text/dates.h"
#include "core/text/messages/files.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace snake {
namespace {

namespace fs = std::filesystem;

std::string sortableDate(std::chrono::sys_seconds time)
{
    std::string date = isoTime(time);
    std::erase_if(date, [](char character) { return character == '-' || character == ':'; });
    return date;
}

constexpr EnumTable<SortKey::Unit, std::string_view> kUnits({{SortKey::Unit::Score, ""},
                                                             {SortKey::Unit::Foods, "foods"},
                                                             {SortKey::Unit::Moves, "moves"},
                                                             {SortKey::Unit::Time, "ms"}});

std::optional<SortKey> readSortKey(std::string_view text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const auto amount = parseNumber<std::int64_t>(digits);
    for (const SortKey::Unit unit : kEnumerators<SortKey::Unit>) {
        if (amount && text.substr(digits.size()) == kUnits[unit]) {
            return SortKey{unit, *amount};
        }
    }
    return std::nullopt;
}

/// Versions 1.0 and 1.1 named a level's game after its score. Such a file keeps its name.
bool isKeyOf(const RecordingSummary& game, SortKey key)
{
    return key == sortKeyOf(game)
           || (presetOf(game.mode).mapOrigin == MapOrigin::Level
               && key == SortKey{SortKey::Unit::Score, game.outcome.score});
}

/// The part of a file's name that follows its key.
std::string dateAndHash(const fs::path& folder, const RecordingSummary& game,
                        std::string_view bytes)
{
    const Hash hash = Hasher().add(utf8Of(folder.filename())).add(bytes).result();
    return sortableDate(game.date) + "_" + recording_values::HashDigits::write(hash);
}

fs::path fileFor(const fs::path& folder, const RecordingSummary& game, std::string_view bytes)
{
    const auto [unit, amount] = sortKeyOf(game);
    return folder
           / pathFromUtf8(std::to_string(amount).append(kUnits[unit]) + "_"
                          + dateAndHash(folder, game, bytes) + std::string(kRecordingExtension));
}

/// Nothing for a name that fileFor() would not give.
std::optional<GameArchive::Listed> readName(std::string_view name)
{
    constexpr std::size_t kHashDigits = 16;
    const std::string_view stem = name.substr(0, name.rfind('.'));
    const std::size_t first = stem.find('_');
    const std::size_t last = stem.rfind('_');
    const auto key = readSortKey(stem.substr(0, first));
    if (!key || first == last || stem.size() != last + 1 + kHashDigits) {
        return std::nullopt;
    }
    return GameArchive::Listed{std::string(name), *key, std::string(stem.substr(first + 1))};
}

std::optional<GameArchive::Listed> parseName(const fs::path& file)
{
    return readName(utf8Of(file.filename()));
}

/// Its recordings and its folders. A folder that cannot be read is named in a notice.
FolderNames contentsOf(const fs::path& folder, Notices& notices)
{
    Result<FolderNames> names = listNames(folder);
    if (!names) {
        notices.addOnce(names.error());
        return {};
    }
    std::erase_if(names->files,
                  [](const std::string& name) { return !name.ends_with(kRecordingExtension); });
    return std::move(*names);
}

struct SummarizedFile {
    std::string bytes;
    RecordingSummary summary;
};

/// Nothing if the file cannot be read. Loading it in full then names the cause.
std::optional<SummarizedFile> readSummary(const fs::path& file)
{
    auto bytes = readFile(file, kMaxRecordingBytes);
    if (!bytes) {
        return std::nullopt;
    }
    if (auto summary = readRecordingSummary(*bytes)) {
        return SummarizedFile{std::move(*bytes), std::move(*summary)};
    }
    // A file that was copied in keeps the form in which it was saved, such as UTF-16.
    const Result<Recording> game = readRecordingUnplayed(*bytes);
    return game ? std::optional(SummarizedFile{std::move(*bytes), summaryOf(*game)}) : std::nullopt;
}

/// Nothing unless the file is byte for byte what its name says.
std::optional<SummarizedFile> readIntact(const fs::path& file)
{
    const std::optional<GameArchive::Listed> named = parseName(file);
    std::optional<SummarizedFile> read = named ? readSummary(file) : std::nullopt;
    if (read
        && (!isKeyOf(read->summary, named->key)
            || named->date != dateAndHash(file.parent_path(), read->summary, read->bytes))) {
        read.reset();
    }
    return read;
}

struct Place {
    fs::path file;
    std::string bytes;
    bool isThere = false; ///< The game is in that file already.
};

/// Where to write `game` so that no other file is replaced. If its name is taken, a blank line at
/// the end gives the same recording another hash, and so another name.
Result<Place> placeFor(const fs::path& folder, const Recording& game, Arrival arrival)
{
    if (const Result<> made = makeFolder(folder); !made) {
        return failure(made.error());
    }
    for (std::string bytes = writeRecording(game);; bytes += '\n') {
        const fs::path file = fileFor(folder, summaryOf(game), bytes);
        if (const auto fits = checkRecordingLimits(game, bytes); !fits) {
            return failure(msg::files::kCannotWrite(textOf(file), fits.error()));
        }
        if (!pathExists(file)) {
            return Place{file, bytes};
        }
        // A file that has only the start of these bytes is this game cut short, and is completed.
        const Result<std::string> there = readFile(file, kMaxRecordingBytes);
        if (there && bytes.starts_with(*there)
            && (*there != bytes || arrival != Arrival::JustPlayed)) {
            return Place{file, bytes, *there == bytes};
        }
    }
}

/// Of two games in one table with one outcome. Two people may well pass a level by the same moves.
bool isSamePlay(const Recording& a, const Recording& b)
{
    if (sortKeyOf(summaryOf(a)).unit == SortKey::Unit::Moves) {
        return a.player == b.player && a.presses == b.presses;
    }
    return recording_layout::checksumOf(a) == recording_layout::checksumOf(b);
}

/// The same for any two games that isSamePlay() holds for, and seldom for others.
Hash playHashOf(const Recording& game)
{
    Hasher hasher;
    hasher.add(game.outcome.stateHash);
    for (const Press& press : game.presses) {
        hasher.add(press.tick).add(press.input);
    }
    const bool isPass = sortKeyOf(summaryOf(game)).unit == SortKey::Unit::Moves;
    return isPass ? hasher.add(game.player).result() : hasher.add(game.setup.seed).result();
}

bool holdsSamePlay(const fs::path& file, const Recording& game)
{
    const std::optional<SummarizedFile> read = readSummary(file);
    if (!read || read->summary.outcome != game.outcome) {
        return false;
    }
    const Result<Recording> other = readRecording(read->bytes);
    return other && isSamePlay(*other, game);
}

bool ranksBefore(const GameArchive::Listed& a, const GameArchive::Listed& b)
{
    return a.key != b.key ? a.key > b.key : std::tie(a.date, a.name) < std::tie(b.date, b.name);
}

} // namespace

Result<> checkTableEntry(const Recording& game)
{
    if (!isRanked(game.setup)) {
        return failure(presetOf(game.setup.mode).ranked
                           ? message("the autopilot’s games are not ranked")
                           : message("games of this kind are not ranked"));
    }
    if (game.outcome.status == Status::Running) {
        return failure(message("the game is not finished"));
    }
    if (isSprint(game.setup.mode) && game.outcome.status != Status::Won) {
        return failure(message("the sprint did not reach its goal"));
    }
    // A puzzle may be passed with no food in it.
    return game.outcome.score > 0 || game.outcome.status == Status::Won
               ? Result<>()
               : failure(message("the game scored nothing"));
}

int GameArchive::Survey::rankOf(const fs::path& file) const
{
    const Listed named = parseName(file).value_or(Listed{utf8Of(file.filename())});
    auto row = std::ranges::lower_bound(ranking, named, ranksBefore);
    if (row == ranking.end() || row->name != named.name) { // Its name does not tell its place.
        row = std::ranges::find(ranking, named.name, &Listed::name);
    }
    return static_cast<int>(row - ranking.begin()) + 1;
}

GameArchive::GameArchive(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "scores")
    , m_notices(notices)
{
}

std::vector<std::string> GameArchive::folders() const
{
    FolderNames names = contentsOf(m_folder, m_notices);
    if (!names.files.empty()) {
        for (const fs::path& file : recordingsIn(m_folder)) {
            std::ignore = adopt(file); // No row belongs here.
        }
        names = contentsOf(m_folder, m_notices);
    }
    std::ranges::sort(names.folders);
    return std::move(names.folders);
}

std::vector<GameArchive::Listed> GameArchive::list(std::string_view folder) const
{
    const bool isOfLevel = folder.starts_with(presetOf(Mode::Campaign).id);
    const fs::path place = m_folder / pathFromUtf8(folder);
    const FolderNames names = contentsOf(place, m_notices);
    std::vector<Listed> games;
    std::set<std::string> toOpen;
    for (const std::string& name : names.files) {
        // A level does not rank by its score, so a name that has only that says too little.
        if (auto named = readName(name);
            named && (!isOfLevel || named->key.unit != SortKey::Unit::Score)) {
            games.push_back(std::move(*named));
        } else {
            toOpen.insert(name);
        }
    }
    for (const std::string& name : toOpen) {
        if (const auto row = summary(place / pathFromUtf8(name))) {
            games.push_back(
                {utf8Of(row->file.filename()), sortKeyOf(*row), sortableDate(row->date)});
        }
    }
    std::ranges::sort(games, ranksBefore);
    return games;
}

fs::path GameArchive::fileOf(std::string_view folder, const Listed& game) const
{
    return m_folder / pathFromUtf8(folder) / pathFromUtf8(game.name);
}

std::optional<StoredGame> GameArchive::summary(const fs::path& file) const
{
    if (auto intact = readIntact(file)) {
        return StoredGame{std::move(intact->summary), file};
    }
    return adopt(file);
}

std::optional<Recording> GameArchive::recording(const fs::path& file) const
{
    if (const auto intact = readIntact(file)) {
        if (auto game = readRecordingUnplayed(intact->bytes)) {
            return std::move(*game);
        }
    }
    const std::optional<StoredGame> adopted = adopt(file);
    return adopted ? loadOrSetAside(adopted->file, m_notices) : std::nullopt;
}

Result<GameArchive::Added> GameArchive::add(const Recording& game, Arrival arrival) const
{
    return addTo(folderFor(game), game, arrival);
}

Result<GameArchive::Added> GameArchive::addCopy(const Recording& game, Survey& survey) const
{
    if (const SortKey key = sortKeyOf(summaryOf(game)); survey.keysRead.insert(key).second) {
        const fs::path folder = folderFor(game);
        for (const Listed& rival :
             std::ranges::equal_range(survey.ranking, key, std::greater(), &Listed::key)) {
            const fs::path file = folder / pathFromUtf8(rival.name);
            const std::string bytes = readFile(file, kMaxRecordingBytes).value_or("");
            if (const Result<Recording> other = readRecordingUnplayed(bytes)) {
                survey.plays.emplace(playHashOf(*other), file);
            }
        }
    }
    const Hash play = playHashOf(game);
    for (auto [alike, end] = survey.plays.equal_range(play); alike != end; ++alike) {
        if (holdsSamePlay(alike->second, game)) {
            return Added{alike->second, false};
        }
    }
    Result<Added> added = add(game, Arrival::Repeated);
    if (const auto row = added ? parseName(added->file) : std::nullopt) {
        survey.plays.emplace(play, added->file);
        survey.ranking.insert(std::ranges::lower_bound(survey.ranking, *row, ranksBefore), *row);
    }
    return added;
}

Result<GameArchive::Added> GameArchive::addUnranked(const Recording& game, Arrival arrival) const
{
    return addTo(m_folder / kUnrankedFolder, game, arrival);
}

Result<GameArchive::Added> GameArchive::addTo(const fs::path& folder, const Recording& game,
                                              Arrival arrival) const
{
    if (arrival == Arrival::Copied) {
        std::ignore = list(utf8Of(folder.filename())); // The game may have been copied in by hand.
        if (const auto original = findSamePlay(folder, game)) {
            return Added{*original, false};
        }
    }
    const Result<Place> place = placeFor(folder, game, arrival);
    if (!place) {
        return failure(place.error());
    }
    const Result<> saved = place->isThere ? Result<>() : writeFile(place->file, place->bytes);
    return saved ? Result<Added>(Added{place->file, !place->isThere}) : failure(saved.error());
}

Result<fs::path> GameArchive::replace(const fs::path& file, const Recording& game) const
{
    const Result<Place> place = placeFor(folderFor(game), game, Arrival::JustPlayed);
    if (!place) {
        return failure(place.error());
    }
    Result<> done = writeFile(file, place->bytes);
    if (done) {
        done = moveFile(file, place->file);
    }
    // Another program that met the file half way may have moved it already.
    const bool isThere = done || (!pathExists(file) && readIntact(place->file));
    return isThere ? Result<fs::path>(place->file) : failure(done.error());
}

fs::path GameArchive::folderFor(const Recording& game) const
{
    return checkTableEntry(game) ? m_folder / pathFromUtf8(tableOf(game.setup).name)
                                 : m_folder / kUnrankedFolder;
}

std::optional<fs::path> GameArchive::findSamePlay(const fs::path& folder,
                                                  const Recording& game) const
{
    for (const fs::path& file : recordingsIn(folder, m_notices)) {
        const std::optional<Listed> named = parseName(file);
        if (named && isKeyOf(summaryOf(game), named->key) && holdsSamePlay(file, game)) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<StoredGame> GameArchive::adopt(const fs::path& file) const
{
    const std::optional<LoadedGame> loaded = loadWithBytes(file, m_notices);
    if (!loaded) {
        return std::nullopt;
    }
    const auto& [bytes, game] = *loaded;
    const fs::path found = file.parent_path();

    // A row that was edited in place stays a row, even if another has the same moves.
    const bool isRow =
        parseName(file) && (found == folderFor(game) || found == m_folder / kUnrankedFolder);
    const fs::path folder = isRow ? found : folderFor(game);
    if (const auto original = isRow ? std::nullopt : findSamePlay(folder, game)) {
        dropCopy(file, bytes, *original);
        return std::nullopt;
    }

    fs::path place = fileFor(folder, summaryOf(game), bytes);
    if (!pathExists(place)) {
        const Result<> made = makeFolder(folder);
        const Result<> moved = made ? moveFile(file, place) : made;
        if (!moved && pathExists(file)) { // Otherwise another program was quicker.
            m_notices.addOnce(moved.error());
            place = file;
        }
    } else if (place != file && readIntact(place)) {
        dropCopy(file, bytes, place);
        return std::nullopt;
    } else {
        place = file; // What has its name may still be arriving.
    }
    return folder == found ? std::optional(StoredGame{summaryOf(game), place}) : std::nullopt;
}

void GameArchive::dropCopy(const fs::path& copy, std::string_view bytes,
                           const fs::path& original) const
{
    if (const auto kept = readFile(original, kMaxRecordingBytes); kept && *kept == bytes) {
        m_notices.check(removeFile(copy));
    } else {
        m_notices.setAsideDuplicate(copy);
    }
}

} // namespace snake
