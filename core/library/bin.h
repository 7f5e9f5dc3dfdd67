#pragma once

#include "core/formats/pack/pack.h"

#include <chrono>
#include <filesystem>
#include <optional>

namespace snake {

/// A file in the bin. It has the name that it had in the library.
struct BinEntry {
    enum class Kind : std::uint8_t {
        Map,
        Level, ///< A pack of that one level, with the name and the id of the pack that it left.
        Pack,
    };

    Kind kind = Kind::Map;
    std::filesystem::path file;
    std::size_t row = 0;                            ///< Where a level stood in its pack.
    std::optional<std::chrono::sys_seconds> time{}; ///< Releases up to 1.1.0 did not note it.

    friend bool operator==(const BinEntry&, const BinEntry&) = default;
};

/// Where each map, level or pack goes that is deleted or replaced, until the player empties it.
/// Every entry has a folder of its own, so none is ever written over.
class Bin {
public:
    explicit Bin(const std::filesystem::path& dataFolder);

    /// The latest first. It reads no file.
    [[nodiscard]] std::vector<BinEntry> list() const;

    [[nodiscard]] Result<BinEntry> moveIn(BinEntry::Kind kind,
                                          const std::filesystem::path& file) const;

    /// Keeps what `file` holds, and then runs `overwrite`. If that fails, nothing is kept.
    [[nodiscard]] Result<BinEntry> keepBefore(BinEntry::Kind kind,
                                              const std::filesystem::path& file,
                                              const std::function<Result<>()>& overwrite) const;

    /// The same for one level of the pack in `file`, which `overwrite` is about to lose.
    [[nodiscard]] Result<BinEntry>
    keepLevelBefore(const Pack& pack, std::size_t row, const std::filesystem::path& file,
                    const std::function<Result<>()>& overwrite) const;

    /// Deletes it for good. An entry whose file has been moved out is tidied away.
    [[nodiscard]] Result<> erase(const BinEntry& entry) const;

private:
    [[nodiscard]] Result<BinEntry> keep(const BinEntry& source, std::string_view bytes,
                                        const std::function<Result<>()>& overwrite) const;
    [[nodiscard]] Result<BinEntry> put(BinEntry entry,
                                       const std::function<Result<>(const BinEntry&)>& fill) const;

    std::filesystem::path m_folder;
    std::filesystem::path m_oldFolder;
};

} // namespace snake
