#include "core/storage/kept_games.h"

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/storage/recording_file.h"
#include "core/storage/table_id.h"
#include "core/text/messages/storage.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake {
namespace {

namespace fs = std::filesystem;
namespace words = msg::storage;

fs::path lockFileOf(fs::path file)
{
    return file.replace_extension(".lock");
}

fs::path ghostFileOf(fs::path file)
{
    return file.replace_extension(".ghost");
}

bool isInUse(const fs::path& file)
{
    // A lock file is also what a crash leaves behind, so it has to be tried.
    return pathExists(lockFileOf(file)) && !FileLock::claim(lockFileOf(file));
}

/// Unique, and in the order in which the games began.
std::string newFileName()
{
    using namespace std::chrono;
    const auto now = duration_cast<microseconds>(system_clock::now().time_since_epoch());
    return std::to_string(now.count()) + "-" + std::to_string(randomNumber() % 1'000'000)
           + std::string(kRecordingExtension);
}

} // namespace

Text KeptGame::detail() const
{
    if (inUse) {
        return words::kOpenElsewhereBrief;
    }
    return words::kKeptDetail(outcome.score, clockText(outcome.elapsed), localTimeText(date));
}

GameSlot::GameSlot(fs::path file, FileLock lock) : m_file(std::move(file)), m_lock(std::move(lock))
{
}

Result<> GameSlot::save(const Recording& game) const
{
    return storeRecording(m_file, game);
}

Result<> GameSlot::saveGhost(const Recording& ghost) const
{
    return saveRecording(ghostFileOf(m_file), ghost);
}

Result<> GameSlot::clear() const
{
    const Result<> removed = removeFile(m_file);
    return removed ? removeFile(ghostFileOf(m_file)) : removed;
}

KeptGames::KeptGames(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "unfinished")
    , m_notices(notices)
{
}

std::vector<KeptGame> KeptGames::list() const
{
    std::vector<KeptGame> games;
    for (const fs::path& file : recordingsIn(m_folder)) {
        if (const auto game = loadOrSetAside(file, m_notices)) {
            games.push_back({{summaryOf(*game), file}, titleOf(game->setup), isInUse(file)});
        }
    }
    // Dates are in whole seconds, so the time of writing settles a tie.
    std::ranges::sort(games, std::greater(), [](const KeptGame& game) {
        std::error_code ignored;
        return std::tuple(game.date, fs::last_write_time(game.file, ignored), game.file);
    });
    return games;
}

Result<GameSlot> KeptGames::newSlot() const
{
    if (const auto made = makeFolder(m_folder); !made) {
        return failure(made.error());
    }
    return claim(m_folder / pathFromUtf8(newFileName()));
}

Result<KeptGames::Opened> KeptGames::open(const fs::path& file) const
{
    Result<GameSlot> slot = claim(file);
    if (!slot) {
        return failure(slot.error());
    }
    std::optional<Recording> game = loadOrSetAside(file, m_notices);
    if (!game) {
        return failure(words::kNoLongerKept);
    }
    return Opened{std::move(*slot), std::move(*game), loadOrSetAside(ghostFileOf(file), m_notices)};
}

Result<GameSlot> KeptGames::claim(const fs::path& file)
{
    std::optional<FileLock> lock = FileLock::claim(lockFileOf(file));
    if (!lock) {
        return failure(words::kOpenElsewhere);
    }
    return GameSlot(file, std::move(*lock));
}

} // namespace snake
