#pragma once

#include "core/text/text.h"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace snake {

/// What the player must be told about the data folder: files found damaged, and things not saved.
class Notices {
public:
    explicit Notices(const std::filesystem::path& dataFolder);

    void add(Text notice);

    /// For something that stays wrong, and so would be met again at every reading.
    void addOnce(Text notice);

    /// Adds the error once, if there is one.
    void check(const Result<>& result);

    /// Moves a damaged file to the folder `damaged`, never over another, and names it in a notice.
    /// Returns whether it could be moved.
    bool setAside(const std::filesystem::path& file, const Text& reason);

    /// Moves a second copy of a game to the folder `duplicates`, in the same way.
    void setAsideDuplicate(const std::filesystem::path& file);

    /// Keeps a copy of a file of which only a part could be read, and names it in a notice.
    bool keepCopy(const std::filesystem::path& file, std::string_view bytes, const Text& reason);

    /// Those added since the last call.
    [[nodiscard]] std::vector<Text> take();

private:
    void tell(const std::filesystem::path& file, const Text& reason,
              const std::filesystem::path& keptAs);

    std::filesystem::path m_damagedFolder;
    std::filesystem::path m_duplicatesFolder;
    std::vector<Text> m_waiting;
    std::set<std::string> m_given;
};

} // namespace snake
