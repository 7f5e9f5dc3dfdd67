#include "core/profile/scores/sprint_history.h"

#include "core/library/recording_file.h"
#include "core/model/replayer.h"

#include <algorithm>

namespace snake {
namespace {

bool isOwnName(const std::string& player, const Profile& profile)
{
    return player.empty() || player == profile.settings().playerName;
}

} // namespace

std::optional<StoredGame> ownBestIn(const Profile& profile, const TableId& table)
{
    const auto isOwn = [&](const StoredGame& row) { return isOwnName(row.player, profile); };
    std::vector<StoredGame> rows = profile.scores().rows(table, 1);
    if (rows.empty()) {
        return std::nullopt;
    }
    const StoredGame quickest = rows.front();
    if (!isOwn(quickest)) {
        rows = profile.scores().rows(table);
    }
    const auto own = std::ranges::find_if(rows, isOwn);
    return own == rows.end() ? quickest : *own;
}

SprintHistory historyOf(const Profile& profile, const Game& game,
                        const std::optional<Recording>& ghost)
{
    const TableId table = tableOf(game.setup());
    const int counted = profile.scores().attempts(table);
    // One that is continued was counted when it was left.
    SprintHistory history{.attempt = game.ticks() > 0 ? std::max(1, counted) : counted + 1};
    if (const std::optional<StoredGame> row =
            ownBestIn(profile, ghost ? rankingOf(game.setup()) : table)) {
        if (const Result<Recording> best = loadRecording(row->file)) {
            history.best = runOf(replayed(*best));
        }
    }
    if (ghost && ghost->outcome.status == Status::Won && isOwnName(ghost->player, profile)
        && ghost->outcome.elapsed < history.best.finish.value_or(Milliseconds::max())) {
        history.best = runOf(replayed(*ghost));
    }
    return history;
}

} // namespace snake
