#pragma once

#include "core/formats/pack/pack_reader.h"
#include "core/library/bin.h"
#include "core/library/map_catalogue.h"

#include <filesystem>

namespace snake {

/// No more of a pack's name is shown.
inline constexpr std::size_t kLongestPackName = 40;

/// Reads a pack from anywhere. A file that cannot be read is an error with no place.
[[nodiscard]] PackReading readPackFile(const std::filesystem::path& file);

/// Whether a file is meant as a pack: by its extension or its content.
[[nodiscard]] bool isPackFile(const std::filesystem::path& file);

/// Writes a clean `.snakepack` atomically, over any file that is there. Refuses a pack that could
/// not be opened again.
[[nodiscard]] Result<> savePackFile(const std::filesystem::path& file, const Pack& pack);

/// The id of a file in the folder of the player's packs.
[[nodiscard]] std::string packIdOf(const std::filesystem::path& file);
/// Reads its header, and none of its maps.
[[nodiscard]] Result<LevelList> openOwnPack(const std::filesystem::path& file);

/// The campaign comes first.
[[nodiscard]] std::vector<std::string> builtInPackIds();
[[nodiscard]] bool isBuiltInPack(std::string_view id);
[[nodiscard]] std::optional<LevelList> builtInPack(std::string_view id);

/// The built-in packs and the player's own. Like MapLibrary, it keeps nothing but a folder's path.
class PackLibrary {
public:
    explicit PackLibrary(const std::filesystem::path& dataFolder);

    /// Where the player's packs lie. It is made by the first save.
    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    struct Entry {
        std::string id;         ///< As `--pack` takes it. UTF-8.
        Result<LevelList> pack; ///< Or why the file is broken.
    };

    /// The built-in packs, the player's by id, and last the loose levels if
    /// there are any.
    [[nodiscard]] std::vector<Entry> list() const;
    /// Why the player's packs are missing from the list, if their folder cannot be read.
    [[nodiscard]] std::optional<Text> error() const;

    /// Takes an id, else a file's path; in UTF-8. A file from elsewhere is checked whole. With
    /// neither, it is the campaign.
    [[nodiscard]] Result<LevelList> open(std::string_view idOrPath) const;
    /// As open(), for an id alone, such as one that a recording names.
    [[nodiscard]] Result<LevelList> openById(std::string_view id) const;
    /// As open(), with every map read.
    [[nodiscard]] Result<Pack> find(std::string_view idOrPath) const;

    /// Saves `pack`, which may have no maps, in a new file and returns its id. Never overwrites.
    [[nodiscard]] Result<std::string> add(const Pack& pack) const;
    /// Saves over one of the player's packs.
    [[nodiscard]] Result<> replace(std::string_view id, const Pack& pack) const;
    /// The same, and keeps the old file in the bin.
    [[nodiscard]] Result<BinEntry> update(std::string_view id, const Pack& pack) const;
    /// Moves one of the player's packs, broken or not, to the bin. Its stars stay.
    [[nodiscard]] Result<BinEntry> remove(std::string_view id) const;

    [[nodiscard]] Result<std::filesystem::path> ownFile(std::string_view id) const;
    [[nodiscard]] Bin bin() const { return Bin(m_folder.parent_path()); }

private:
    [[nodiscard]] LevelList looseLevels() const;

    std::filesystem::path m_folder;
};

/// What the packs that can be read say of themselves. Whoever adds many keeps one of these, so that
/// no file is read twice.
class PackHeaders {
public:
    struct Header {
        std::string id;
        PackInfo info;
        Text name;
        int levels = 0;
        std::function<LevelKey()> keyOfLast; ///< It reads the last level, and only once.
    };

    /// `library` outlives it.
    explicit PackHeaders(const PackLibrary& library);

    /// Reads the files that have come since, and forgets those that have gone.
    void update();
    /// For a pack that has been replaced.
    void forget(std::string_view id);

    [[nodiscard]] const std::vector<Header>& builtIn() const { return m_builtIn; }
    /// By the names of their files.
    [[nodiscard]] const std::map<std::filesystem::path, Header>& own() const { return m_own; }

    /// `info` under a name that no pack has but `exceptId`: its own, or one such as "Trio 2".
    [[nodiscard]] PackInfo withFreeName(const PackInfo& info, std::string_view exceptId = {}) const;

private:
    const PackLibrary* m_library;
    std::vector<Header> m_builtIn;
    std::map<std::filesystem::path, Header> m_own;
};

} // namespace snake
