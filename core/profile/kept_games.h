#pragma once

#include "core/platform/file_lock.h"
#include "core/profile/notices.h"
#include "core/profile/scores/stored_game.h"

#include <optional>
#include <string>
#include <vector>

namespace snake {

/// An unfinished game, as listed under Continue.
struct KeptGame : StoredGame {
    Text title;         ///< The mode and the map, as plain text on one line.
    bool inUse = false; ///< It is open, here or in another program, so cannot be continued.

    std::vector<int> roundsWon{}; ///< By each snake, in a match.

    /// "Score 120 · 0:53 · 2026-12-25 08:00", or that it is open elsewhere.
    [[nodiscard]] Text detail() const;
};

/// The place of one unfinished game. While it lives, no other program can open that game.
class GameSlot {
public:
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }

    /// The game was put in the folder by hand, under a name that no slot has.
    [[nodiscard]] bool isCopiedIn() const;

    [[nodiscard]] Result<> save(const Recording& game);

    /// Saves the recording that the game races, unless it is there already.
    [[nodiscard]] Result<> saveGhost(const Recording& ghost) const;

    /// Deletes the game once it has ended, and notes that no copy of it may be continued.
    [[nodiscard]] Result<> clear() const;

private:
    friend class KeptGames;

    GameSlot(std::filesystem::path folder, std::string id, FileLock lock);

    std::filesystem::path m_folder;
    std::string m_id;
    std::filesystem::path m_file;
    FileLock m_lock;
};

/// The folder of unfinished games. Front ends use Profile::keptGames() and ActiveGame.
///
/// Each game has an id, which is its file's name. Sync tools and file managers keep that name in
/// the names of their copies, so copies count as one game however far each of them has got.
class KeptGames {
public:
    struct Opened {
        GameSlot slot;
        Recording game;
        std::optional<Recording> ghost;
    };

    /// How much of the folder to read. There may be hundreds of games, and start-up must not wait.
    enum class Reach : std::uint8_t { LatestFew, All };
    static constexpr std::size_t kFew = 8;

    KeptGames(const std::filesystem::path& dataFolder, Notices& notices);

    /// Why the folder cannot be read, if so.
    [[nodiscard]] std::optional<Text> error() const;

    /// The furthest copy of each game, the latest first. It changes nothing on the disk.
    [[nodiscard]] std::vector<KeptGame> list(Reach reach) const;

    /// By the names of the files alone, so a damaged one counts until tidy() has met it.
    [[nodiscard]] std::size_t roughCount() const;

    /// Sets aside damaged files, and copies of games that have ended. Returns the files of games
    /// that are over, which wait here because their results could not be saved.
    [[nodiscard]] std::vector<std::filesystem::path> tidy(Reach reach) const;

    [[nodiscard]] Result<GameSlot> newSlot() const;

    /// Opens the furthest copy of the game in `file`, and sets the others aside. Fails if the game
    /// is open elsewhere, has ended, or is gone or damaged.
    [[nodiscard]] Result<Opened> open(const std::filesystem::path& file) const;

private:
    /// The last one written comes first.
    [[nodiscard]] std::vector<std::filesystem::path> filesWithin(Reach reach) const;
    [[nodiscard]] Result<GameSlot> claim(const std::string& id) const;

    std::filesystem::path m_folder;
    Notices& m_notices;
    mutable RecordingPeeker m_peeker;
};

} // namespace snake
