#pragma once

#include "core/platform/file_lock.h"
#include "core/storage/notices.h"
#include "core/storage/stored_game.h"

#include <optional>
#include <vector>

namespace snake {

inline constexpr std::size_t kMaxKeptGames = 5;

/// An unfinished game, as listed under Continue.
struct KeptGame : StoredGame {
    Text title;         ///< The mode and the map, as plain text on one line.
    bool inUse = false; ///< It is open, here or in another program, so cannot be continued.

    /// "Score 120 · 0:53 · 2026-12-25 08:00", or that it is open elsewhere.
    [[nodiscard]] Text detail() const;
};

/// The place of one unfinished game. While it lives, no other program can open that game.
class GameSlot {
public:
    GameSlot(std::filesystem::path file, FileLock lock);

    [[nodiscard]] Result<> save(const Recording& game) const;

    /// The recording that the game races, if it has one.
    [[nodiscard]] Result<> saveGhost(const Recording& ghost) const;

    /// Deletes the game, once it has been filed.
    [[nodiscard]] Result<> clear() const;

private:
    std::filesystem::path m_file;
    FileLock m_lock;
};

/// The folder of unfinished games. Front ends use Profile::keptGames() and ActiveGame.
class KeptGames {
public:
    struct Opened {
        GameSlot slot;
        Recording game;
        std::optional<Recording> ghost;
    };

    KeptGames(const std::filesystem::path& dataFolder, Notices& notices);

    /// The latest first. Sets damaged ones aside.
    [[nodiscard]] std::vector<KeptGame> list() const;

    [[nodiscard]] Result<GameSlot> newSlot() const;

    /// Fails if the game is open elsewhere, gone or damaged.
    [[nodiscard]] Result<Opened> open(const std::filesystem::path& file) const;

private:
    [[nodiscard]] static Result<GameSlot> claim(const std::filesystem::path& file);

    std::filesystem::path m_folder;
    Notices& m_notices;
};

} // namespace snake
