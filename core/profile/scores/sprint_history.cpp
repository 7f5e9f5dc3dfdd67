#include "core/profile/scores/sprint_history.h"

#include "core/library/recording_file.h"
#include "core/model/replayer.h"

#include <algorithm>

namespace snake {

std::optional<StoredGame> ownBestIn(const Profile& profile, const TableId& table)
{
    const auto isOwn = [&](const StoredGame& row) {
        return row.player.empty() || row.player == profile.settings().playerName;
    };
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

SprintHistory historyOf(const Profile& profile, const Game& game)
{
    const TableId table = tableOf(game.setup());
    const int counted = profile.scores().attempts(table);
    // One that is continued was counted when it was left.
    SprintHistory history{.attempt = game.ticks() > 0 ? std::max(1, counted) : counted + 1};
    if (const std::optional<StoredGame> row = ownBestIn(profile, table)) {
        if (const Result<Recording> best = loadRecording(row->file)) {
            history.best = runOf(replayed(*best));
        }
    }
    return history;
}

} // namespace snake
