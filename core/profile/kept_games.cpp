#include "core/profile/kept_games.h"

#include "core/library/recording_file.h"
#include "core/model/replayer.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/profile/scores/table_id.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/storage.h"
#include "core/text/names.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace snake {
namespace {

namespace fs = std::filesystem;
namespace words = msg::storage;

constexpr std::string_view kLockExtension = ".lock";
constexpr std::string_view kGhostExtension = ".ghost";

/// `MICROSECONDS-RANDOM`: unique, and in the order in which the games began.
std::string newId()
{
    using namespace std::chrono;
    const auto now = duration_cast<microseconds>(system_clock::now().time_since_epoch());
    return std::to_string(now.count()) + "-" + std::to_string(randomNumber() % 1'000'000);
}

/// Finds what newId() gave, in a name such as `Copy of ID` or `ID (conflicted copy)`.
std::optional<std::string> idIn(std::string_view name)
{
    constexpr std::string_view kDigits = "0123456789";
    constexpr std::size_t kTimeDigits = 16; // From the year 2001 to 2286.
    for (std::size_t dash = name.find('-', kTimeDigits); dash != std::string_view::npos;
         dash = name.find('-', dash + 1)) {
        const std::size_t start = dash - kTimeDigits;
        const std::size_t end = std::min(name.find_first_not_of(kDigits, dash + 1), name.size());
        if (name.find_first_not_of(kDigits, start) == dash && end > dash + 1) {
            return std::string(name.substr(start, end - start));
        }
    }
    return std::nullopt;
}

std::string idOf(const fs::path& file)
{
    const std::string stem = utf8Of(file.stem());
    return idIn(stem).value_or(stem);
}

fs::path fileOf(const fs::path& folder, const std::string& id, std::string_view extension)
{
    return folder / pathFromUtf8(id + std::string(extension));
}

/// An empty file that says that the game has ended, for when a sync tool brings a copy back.
fs::path endMarkOf(const fs::path& folder, const std::string& id)
{
    return folder.parent_path() / "ended" / pathFromUtf8(id);
}

Result<> markAsEnded(const fs::path& folder, const std::string& id)
{
    const fs::path mark = endMarkOf(folder, id);
    const Result<> made = makeFolder(mark.parent_path());
    return made ? writeFile(mark, "") : made;
}

bool hasEnded(const fs::path& folder, const std::string& id)
{
    return pathExists(endMarkOf(folder, id));
}

bool isInUse(const fs::path& folder, const std::string& id)
{
    // A lock file is also what a crash leaves behind, so it has to be tried.
    const fs::path lockFile = fileOf(folder, id, kLockExtension);
    return pathExists(lockFile) && !FileLock::claim(lockFile);
}

/// Whether two recordings are alike for as long as both go on.
bool haveSameStart(const Recording& a, const Recording& b)
{
    const auto inBoth =
        std::views::take_while([end = std::min(a.outcome.ticks, b.outcome.ticks)](
                                   const Press& press) { return press.tick < end; });
    return a.setup == b.setup && std::ranges::equal(a.presses | inBoth, b.presses | inBoth);
}

struct Copy {
    fs::path file;
    Recording game;
};

struct CopiesOfGame {
    std::string id;
    std::vector<Copy> copies; ///< The furthest first.
};

struct Contents {
    std::vector<CopiesOfGame> games;
    std::vector<fs::path> unreadable;
};

bool hasId(const fs::path& file)
{
    return idIn(utf8Of(file.stem())).has_value();
}

std::vector<fs::path> latestFirst(const std::vector<fs::path>& files)
{
    std::vector<std::pair<fs::file_time_type, const fs::path*>> dated;
    for (const fs::path& file : files) {
        std::error_code ignored;
        dated.emplace_back(fs::last_write_time(file, ignored), &file);
    }
    std::ranges::sort(dated, std::greater());
    std::vector<fs::path> sorted;
    std::ranges::transform(dated, std::back_inserter(sorted),
                           [](const auto& entry) { return *entry.second; });
    return sorted;
}

Contents contentsOf(std::vector<fs::path> files, RecordingPeeker& peeker)
{
    std::ranges::stable_partition(files, hasId);

    Contents contents;
    for (const fs::path& file : files) {
        std::optional<Recording> game = peeker.peek(file);
        if (!game) {
            contents.unreadable.push_back(file);
            continue;
        }
        // A copy that was given a name of its own can only be known by its moves.
        const std::string id = idOf(file);
        auto known = hasId(file)
                         ? std::ranges::find(contents.games, id, &CopiesOfGame::id)
                         : std::ranges::find_if(contents.games, [&](const CopiesOfGame& other) {
                               return haveSameStart(other.copies.front().game, *game);
                           });
        if (known == contents.games.end()) {
            known = contents.games.insert(known, CopiesOfGame{.id = id});
        }
        known->copies.push_back({file, std::move(*game)});
    }
    for (CopiesOfGame& game : contents.games) {
        std::ranges::stable_sort(game.copies, std::greater(), [&](const Copy& copy) {
            const Outcome& outcome = copy.game.outcome;
            return std::tuple(outcome.status != Status::Running, outcome.ticks,
                              utf8Of(copy.file.stem()) == game.id);
        });
    }
    return contents;
}

std::vector<int> roundsWonIn(const Recording& recording)
{
    std::vector<int> rounds;
    if (recording.setup.rules.roundsToWin) { // Only a match is played again, and a match is short.
        const Game game = replayed(recording);
        for (const Snake& snake : game.position().snakes()) {
            rounds.push_back(game.tally(snake.id()).roundsWon);
        }
    }
    return rounds;
}

} // namespace

Text KeptGame::detail() const
{
    if (inUse) {
        return message("Open in another program");
    }
    if (!roundsWon.empty()) {
        std::string wins;
        for (const int won : roundsWon) {
            wins += (wins.empty() ? "" : "–") + std::to_string(won);
        }
        return message("Rounds won %1 · %2 · %3")(wins, clockText(outcome.elapsed),
                                                  localTimeText(date));
    }
    if (pace == Pace::Steps) {
        return msg::kPair(plural("%1 move", "%1 moves")(outcome.ticks), localTimeText(date));
    }
    if (isSprint(mode)) {
        return message("%1 eaten · %2 · %3")(outcome.eaten, resultOf(*this), localTimeText(date));
    }
    return message("Score %1 · %2 · %3")(outcome.score, clockText(outcome.elapsed),
                                         localTimeText(date));
}

GameSlot::GameSlot(fs::path folder, std::string id, FileLock lock)
    : m_folder(std::move(folder))
    , m_id(std::move(id))
    , m_file(fileOf(m_folder, m_id, kRecordingExtension))
    , m_lock(std::move(lock))
{
}

bool GameSlot::isCopiedIn() const
{
    return !idIn(m_id);
}

Result<> GameSlot::save(const Recording& game)
{
    // The folder may have been deleted in mid-game, and the lock with it.
    if (Result<> made = makeFolder(m_folder); !made) {
        return made;
    }
    m_lock.renew();
    return saveRecording(m_file, game);
}

Result<> GameSlot::saveGhost(const Recording& ghost) const
{
    const fs::path file = fileOf(m_folder, m_id, kGhostExtension);
    return pathExists(file) ? Result<>() : saveRecording(file, ghost);
}

Result<> GameSlot::clear() const
{
    // A name such as `mine` may be given to another game some day, so it gets no mark.
    Result<> marked = isCopiedIn() ? Result<>() : markAsEnded(m_folder, m_id);
    for (const fs::path& file : {m_file, fileOf(m_folder, m_id, kGhostExtension)}) {
        if (Result<> removed = removeFile(file); !removed) {
            return removed;
        }
    }
    return marked;
}

KeptGames::KeptGames(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "unfinished")
    , m_notices(notices)
    , m_peeker(notices)
{
}

std::optional<Text> KeptGames::error() const
{
    return folderError(m_folder);
}

std::vector<KeptGame> KeptGames::list(Reach reach) const
{
    std::vector<KeptGame> games;
    for (const auto& [id, copies] : contentsOf(filesWithin(reach), m_peeker).games) {
        if (!hasEnded(m_folder, id)) {
            const auto& [file, game] = copies.front();
            games.push_back({{summaryOf(game), file},
                             titleOf(game.setup),
                             isInUse(m_folder, id),
                             roundsWonIn(game)});
        }
    }
    // Dates are in whole seconds, so the order of writing settles a tie.
    std::ranges::stable_sort(games, std::greater(), &KeptGame::date);
    return games;
}

std::size_t KeptGames::roughCount() const
{
    std::set<std::string> ids;
    for (const fs::path& file : recordingsIn(m_folder)) {
        ids.insert(idOf(file));
    }
    return ids.size();
}

std::vector<fs::path> KeptGames::tidy(Reach reach) const
{
    // Each file is moved under its lock, since a program that has the game open may save over it.
    const Contents contents = contentsOf(filesWithin(reach), m_peeker);
    for (const fs::path& file : contents.unreadable) {
        if (const Result<GameSlot> slot = claim(idOf(file))) {
            std::ignore = loadOrSetAside(file, m_notices);
        }
    }
    std::vector<fs::path> over;
    for (const auto& [id, copies] : contents.games) {
        if (!hasEnded(m_folder, id)) {
            if (copies.front().game.outcome.status != Status::Running && !isInUse(m_folder, id)) {
                over.push_back(copies.front().file);
            }
        } else if (const Result<GameSlot> slot = claim(id)) {
            for (const Copy& copy : copies) {
                m_notices.setAsideDuplicate(copy.file);
            }
        }
    }
    return over;
}

Result<GameSlot> KeptGames::newSlot() const
{
    const Result<> made = makeFolder(m_folder);
    return made ? claim(newId()) : failure(made.error());
}

Result<KeptGames::Opened> KeptGames::open(const fs::path& file) const
{
    CopiesOfGame wanted{idOf(file), {Copy{.file = file}}};
    std::vector<fs::path> files = recordingsIn(m_folder, m_notices);
    if (std::ranges::all_of(files, hasId)) { // Their names then tell the copies of this game.
        std::erase_if(files, [&](const fs::path& other) { return idOf(other) != wanted.id; });
    }
    for (CopiesOfGame& game : contentsOf(std::move(files), m_peeker).games) {
        if (game.id == wanted.id || std::ranges::count(game.copies, file, &Copy::file) > 0) {
            wanted = std::move(game);
            break;
        }
    }
    Result<GameSlot> slot = claim(wanted.id);
    if (!slot) {
        return failure(slot.error());
    }
    const fs::path& furthest = wanted.copies.front().file;
    std::optional<Recording> game =
        hasEnded(m_folder, wanted.id) ? std::nullopt : loadOrSetAside(furthest, m_notices);
    if (!game) {
        return failure(words::kNoLongerKept);
    }
    for (const Copy& copy : wanted.copies | std::views::drop(1)) {
        m_notices.setAsideDuplicate(copy.file);
    }
    // The copy takes the game's own name if it can. Otherwise it is saved where it is.
    if (pathExists(slot->m_file) || !moveFile(furthest, slot->m_file)) {
        slot->m_file = furthest;
    }
    return Opened{std::move(*slot), std::move(*game),
                  loadOrSetAside(fileOf(m_folder, wanted.id, kGhostExtension), m_notices)};
}

std::vector<fs::path> KeptGames::filesWithin(Reach reach) const
{
    std::vector<fs::path> files = latestFirst(recordingsIn(m_folder, m_notices));
    files.resize(reach == Reach::All ? files.size() : std::min(files.size(), kFew));
    return files;
}

Result<GameSlot> KeptGames::claim(const std::string& id) const
{
    std::optional<FileLock> lock = FileLock::claim(fileOf(m_folder, id, kLockExtension));
    if (!lock) {
        return failure(message("This game is open in another window or terminal."));
    }
    return GameSlot(m_folder, id, std::move(*lock));
}

} // namespace snake
