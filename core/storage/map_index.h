#pragma once

#include "core/session/level.h"
#include "core/storage/map_library.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace snake {

/// What a list shows of one map. Until the map is read, only `id`, `file` and `name` are set.
struct MapSummary {
    std::string id;               ///< As `--map` takes it. UTF-8.
    std::filesystem::path file{}; ///< Empty for a built-in map.
    Text name{};                  ///< The id, if the map is unread or broken. Show as plain text.
    bool isRead = false;
    Size size{};
    int starts = 0;
    bool isLevel = false;        ///< It has a goal.
    std::optional<Text> error{}; ///< Why the file is broken.
    // Of a level, for LevelRecords::of().
    LevelKey key{};
    std::optional<StarMoves> starMoves{};

    [[nodiscard]] bool isBuiltIn() const { return file.empty(); }

    [[nodiscard]] bool isField() const
    {
        return isBuiltIn() && std::ranges::count(kFieldMapIds, id) > 0;
    }

    /// One of the built-in maps made for versus.
    [[nodiscard]] bool isArena() const { return isBuiltIn() && id.starts_with(kArenaPrefix); }
};

/// A list of a library's maps that can be shown at once and filled in a few maps at a time, since
/// reading a folder of large maps takes seconds.
class MapIndex {
public:
    /// Lists the folder, and reads none of the player's maps.
    explicit MapIndex(const MapLibrary& library);

    /// The plain fields, the player's maps by file name, then the other built-in ones. An entry
    /// never changes its place.
    [[nodiscard]] std::span<const MapSummary> entries() const { return m_entries; }

    /// Why the player's maps are missing from the list, if their folder cannot be read.
    [[nodiscard]] const std::optional<Text>& error() const { return m_error; }

    /// Whether a file has been added, deleted or saved since the folder was listed.
    [[nodiscard]] bool isOutdated() const { return stampsIn(m_folder) != m_stamps; }

    [[nodiscard]] bool isComplete() const { return m_unread == 0; }

    /// Reads the first unread maps: at least one, and no more once 10 ms have passed.
    void readSome();

    /// Reads this entry now, unless it has been read.
    const MapSummary& read(std::size_t index);

    /// The whole map, which the index does not keep. Brings the entry up to date.
    [[nodiscard]] Result<Map> load(std::size_t index);

private:
    using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;
    [[nodiscard]] static Stamps stampsIn(const std::filesystem::path& folder);

    std::filesystem::path m_folder;
    Stamps m_stamps;
    std::vector<MapSummary> m_entries;
    std::size_t m_unread = 0;
    std::optional<Text> m_error;
};

} // namespace snake
