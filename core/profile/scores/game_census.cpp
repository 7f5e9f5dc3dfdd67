#include "core/profile/scores/game_census.h"

#include <algorithm>

namespace snake {

GameCensus::GameCensus(const GameArchive& archive) : m_archive(archive)
{
    std::ranges::move(archive.folders(), std::back_inserter(m_folders));
    readSome();
}

void GameCensus::readSome()
{
    // The first page comes at once. Later shares grow, since each is followed by a new page.
    const std::size_t share = std::clamp<std::size_t>(m_games.size(), 500, 1500);
    for (std::size_t count = 0; count < share && !isComplete(); ++count) {
        if (m_files.empty()) {
            m_folder = std::move(m_folders.front());
            m_folders.pop_front();
            std::ranges::move(m_archive.list(m_folder), std::back_inserter(m_files));
            continue;
        }
        if (auto game = m_archive.summary(m_archive.fileOf(m_folder, m_files.front()))) {
            m_games.push_back(std::move(*game));
        }
        m_files.pop_front();
    }
}

} // namespace snake
