#pragma once

#include "core/library/bin.h"
#include "core/library/map_catalogue.h"
#include "core/library/map_file.h"

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

inline constexpr std::string_view kDefaultMapId = "classic";
inline constexpr std::string_view kDefaultArenaId = "arena-open";
inline constexpr std::string_view kArenaPrefix = "arena-";

/// Plain fields, named after their floors. They head every list that a player picks from.
inline constexpr auto kFieldMapIds =
    std::to_array<std::string_view>({"field-small", "field-medium", "field-large"});

/// `classic`, the other maps, the arenas, then the plain fields. Reads no map.
[[nodiscard]] std::vector<std::string_view> builtInMapIds();

[[nodiscard]] std::optional<Map> builtInMap(std::string_view id);

/// `map` with one name for every language.
[[nodiscard]] Map withOnlyName(Map map, std::string_view name);

/// The id of a file in the folder of the player's maps.
[[nodiscard]] std::string mapIdOf(const std::filesystem::path& file);

/// The built-in maps and the player's own. It keeps nothing but the folder's path, so it is free to
/// construct and always sees what another program has just saved.
class MapLibrary {
public:
    explicit MapLibrary(const std::filesystem::path& dataFolder);

    /// Where the player's maps lie. It is made by the first save.
    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    /// The plain fields, the player's maps by file name, then the other built-in ones. It reads
    /// none of the player's, and so has the broken ones too.
    [[nodiscard]] MapList list() const;
    /// Why the player's maps are missing from the list, if their folder cannot be read.
    [[nodiscard]] std::optional<Text> error() const;

    /// Takes an id, else a file's path, else a map's name in either language; all in UTF-8.
    [[nodiscard]] Result<Map> find(std::string_view idOrPath) const;

    /// As find(), with the warnings and every error.
    [[nodiscard]] MapReading read(std::string_view idOrPath) const;

    /// The file of one of the player's maps. Nothing for a built-in map, which is edited as a copy.
    [[nodiscard]] std::optional<std::filesystem::path> fileOf(std::string_view id) const;

    /// The id of one of the player's maps with this name, so as to ask before replace().
    [[nodiscard]] std::optional<std::string> ownMapNamed(std::string_view name) const;

    /// Saves `map` in a new file, whatever its name, and returns its id. Never overwrites.
    [[nodiscard]] Result<std::string> add(const Map& map) const;

    /// Saves over one of the player's maps.
    [[nodiscard]] Result<> replace(std::string_view id, const Map& map) const;

    /// `map` with the name that it shows in `language` changed. A name in another language stays,
    /// unless it only says which map this was copied from.
    [[nodiscard]] Map withName(Map map, std::string_view name, Language language) const;

    /// Whether saving `map` over `file`, which need not exist, would give it a name in any language
    /// that another map has. A name that the file has already does not count.
    [[nodiscard]] bool isNameTaken(const MapInfo& map, const std::filesystem::path& file) const;

    /// `map` under a name that no map has: its own, or else one such as "Maze 2".
    [[nodiscard]] Map withFreeName(Map map) const;

    /// Moves one of the player's maps, broken or not, to the bin.
    [[nodiscard]] Result<BinEntry> remove(std::string_view id) const;

private:
    [[nodiscard]] Result<std::filesystem::path> ownFile(std::string_view id) const;
    [[nodiscard]] std::vector<Text> names() const;

    std::filesystem::path m_folder;
};

} // namespace snake
