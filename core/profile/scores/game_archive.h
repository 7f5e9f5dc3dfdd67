#pragma once

#include "core/profile/notices.h"
#include "core/profile/scores/stored_game.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace snake {

/// How a finished game comes to the tables, which decides whether a row there is the same game.
enum class Arrival : std::uint8_t {
    JustPlayed, ///< It is new, even if an earlier game had the very same moves.
    Repeated,   ///< It may be there already, with the same player and date.
    Copied,     ///< It may be there already, even with another player, date or map name.
};

/// The files behind ScoreTables: `scores/TABLE/KEY_DATE_HASH.snakegame`, where the key is a SortKey
/// such as `120`, `48moves` or `31220ms`.
///
/// A name says enough to rank its game, so the top of a table is found without opening the rest.
/// Its hash is of the folder's name and the file's bytes, so a file that still matches its name
/// needs no replay. Any other file is replayed, and then renamed or set aside, but never rewritten.
class GameArchive {
public:
    /// What the name of a file says.
    struct Listed {
        std::string name;
        SortKey key;
        std::string date; ///< Sorts as the dates do.
    };

    struct Added {
        std::filesystem::path file;
        bool isNew = true;
    };

    /// A folder as an import found it, and what that import has added. With this, each file is
    /// opened once however many games are imported.
    struct Survey {
        std::vector<Listed> ranking;
        std::set<SortKey> keysRead{};
        std::multimap<Hash, std::filesystem::path> plays{}; ///< Of the games with those keys.

        /// From 1.
        [[nodiscard]] int rankOf(const std::filesystem::path& file) const;
    };

    /// For the games that enter no table.
    static constexpr std::string_view kUnrankedFolder = "unranked";

    GameArchive(const std::filesystem::path& dataFolder, Notices& notices);

    [[nodiscard]] const std::filesystem::path& root() const { return m_folder; }

    /// A game that was copied into root() itself is first moved to its table.
    [[nodiscard]] std::vector<std::string> folders() const;

    /// In order of rank. Files that were copied in under other names are first renamed.
    [[nodiscard]] std::vector<Listed> list(std::string_view folder) const;

    [[nodiscard]] std::filesystem::path fileOf(std::string_view folder, const Listed& game) const;

    /// Nothing if the file is gone, is damaged, or belongs in another folder.
    [[nodiscard]] std::optional<StoredGame> summary(const std::filesystem::path& file) const;
    [[nodiscard]] std::optional<Recording> recording(const std::filesystem::path& file) const;

    [[nodiscard]] Result<Added> add(const Recording& game, Arrival arrival) const;

    /// As add() for Arrival::Copied. `survey` is of the game's table, and gains it.
    [[nodiscard]] Result<Added> addCopy(const Recording& game, Survey& survey) const;

    /// Adds a game to kUnrankedFolder, whatever its mode and score.
    [[nodiscard]] Result<Added> addUnranked(const Recording& game, Arrival arrival) const;

    /// Puts `game` in the place of `file`. At every moment exactly one of the two is there.
    [[nodiscard]] Result<std::filesystem::path> replace(const std::filesystem::path& file,
                                                        const Recording& game) const;

private:
    [[nodiscard]] std::filesystem::path folderFor(const Recording& game) const;
    [[nodiscard]] Result<Added> addTo(const std::filesystem::path& folder, const Recording& game,
                                      Arrival arrival) const;

    /// The file in `folder` that has the same setup, moves and outcome.
    [[nodiscard]] std::optional<std::filesystem::path>
    findSamePlay(const std::filesystem::path& folder, const Recording& game) const;

    /// Gives a file that does not match its name the right name and folder. Returns its row, if it
    /// has one in the folder where it was found.
    [[nodiscard]] std::optional<StoredGame> adopt(const std::filesystem::path& file) const;
    void dropCopy(const std::filesystem::path& copy, std::string_view bytes,
                  const std::filesystem::path& original) const;

    std::filesystem::path m_folder;
    Notices& m_notices;
};

/// Why a game enters no table, if so: it is unranked, still running, scored nothing, or is a
/// sprint that fell short.
[[nodiscard]] Result<> checkTableEntry(const Recording& game);

} // namespace snake
