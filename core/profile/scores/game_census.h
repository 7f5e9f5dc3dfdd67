#pragma once

#include "core/profile/scores/game_archive.h"

#include <deque>

namespace snake {

/// Every finished game, ranked or not, read a share at a time so that a page need not wait.
class GameCensus {
public:
    /// Reads the first share. `archive` outlives it.
    explicit GameCensus(const GameArchive& archive);

    [[nodiscard]] const std::vector<StoredGame>& games() const { return m_games; }
    [[nodiscard]] bool isComplete() const { return m_folders.empty() && m_files.empty(); }
    void readSome();

private:
    const GameArchive& m_archive;
    std::deque<std::string> m_folders;       ///< Still to be listed.
    std::string m_folder;                    ///< The one that was listed last.
    std::deque<GameArchive::Listed> m_files; ///< Of that one, still to be read.
    std::vector<StoredGame> m_games;
};

} // namespace snake
