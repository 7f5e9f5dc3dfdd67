#pragma once

#include "core/storage/notices.h"
#include "core/storage/stored_game.h"

#include <optional>
#include <string>
#include <vector>

namespace snake {

/// The files behind ScoreTables: `scores/TABLE/SCORE_DATE_HASH.snakegame`.
///
/// A name says enough to rank its game, so the top of a table is found without opening the rest.
/// Its hash is of the folder's name and the file's bytes. The same game therefore always gets the
/// same name, two games never do, and a file that still matches its name needs no replay. Any other
/// file is replayed, and then given its proper name or set aside.
class GameArchive {
public:
    /// What the name of a file says. One that is not of that form outranks all, so that it is read.
    struct Listed {
        std::filesystem::path file;
        Points score = 0;
        std::string date; ///< Sorts as the dates do.
    };

    struct Added {
        std::filesystem::path file;
        bool isNew = true;
    };

    /// For the games that enter no table.
    static constexpr std::string_view kUnrankedFolder = "unranked";

    GameArchive(const std::filesystem::path& dataFolder, Notices& notices);

    [[nodiscard]] const std::filesystem::path& root() const { return m_folder; }
    [[nodiscard]] std::vector<std::string> folders() const;

    /// In order of rank.
    [[nodiscard]] std::vector<Listed> list(std::string_view folder) const;

    /// Nothing if the file is gone, is damaged, or belongs in another folder.
    [[nodiscard]] std::optional<StoredGame> summary(const std::filesystem::path& file) const;
    [[nodiscard]] std::optional<Recording> recording(const std::filesystem::path& file) const;

    [[nodiscard]] Result<Added> add(const Recording& game) const;

    /// Puts `game` in the place of `file`. At every moment exactly one of the two is there.
    [[nodiscard]] Result<std::filesystem::path> replace(const std::filesystem::path& file,
                                                        const Recording& game) const;

private:
    [[nodiscard]] std::filesystem::path fileFor(const Recording& game) const;
    [[nodiscard]] std::optional<StoredGame> adopt(const std::filesystem::path& file) const;

    std::filesystem::path m_folder;
    Notices& m_notices;
};

/// Why a game enters no table, if so: it is unranked, still running, or scored nothing.
[[nodiscard]] Result<> checkTableEntry(const Recording& game);

} // namespace snake
