#pragma once

#include "core/formats/map_reader.h"
#include "core/formats/pack/pack.h"
#include "core/session/level.h"

#include <filesystem>
#include <functional>
#include <map>
#include <span>

/// Lists of maps and of packs. Reading a folder of large maps takes seconds, so a list can be shown
/// at once and reads each map when it is asked for.
namespace snake {

class MapLibrary;
class PackLibrary;

/// What a list knows of one map. Until the map is read, only the first four are set.
struct MapSummary {
    std::string id{};                 ///< As `--map` takes it, in UTF-8. A pack's level has none.
    std::filesystem::path file{};     ///< Of one of the player's maps.
    std::function<MapReading()> read; ///< Gives the whole map, which no list keeps.
    Text name{}; ///< The id, if the map is unread or broken. Show it as plain text.
    bool isRead = false;
    std::optional<Text> error{}; ///< Why the map is broken.
    MapInfo info{};              ///< Less its solution, and with the goal that goalOf() gives.
    Size size{};
    int starts = 0;
    LevelKey key{};
    bool isPuzzle = false; ///< Then it is not for any mode but the levels.

    [[nodiscard]] bool isLevel() const { return info.goal.has_value(); }
    [[nodiscard]] bool isBuiltIn() const { return file.empty(); }
    [[nodiscard]] bool isField() const;
    /// One of the built-in maps made for versus.
    [[nodiscard]] bool isArena() const;
};

/// Maps that are read as they are needed. An entry never changes its place.
class MapList {
public:
    /// Says where the error of the map at an index is.
    using Locate = std::function<Text(const MapNote& error, const MapSummary& map, int index)>;

    MapList(std::vector<MapSummary> unread, Locate locate);

    [[nodiscard]] std::span<const MapSummary> entries() const { return m_entries; }
    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    /// Reads this map now, unless it has been read.
    const MapSummary& read(int index);
    /// The whole map. Brings its entry up to date.
    [[nodiscard]] Result<Map> load(int index);

    [[nodiscard]] bool isComplete() const;
    /// Reads the first unread maps: at least one, and no more once 10 ms have passed.
    void readSome();
    void readAll();

private:
    std::vector<MapSummary> m_entries;
    Locate m_locate;
};

/// A run of a pack's levels under one heading.
struct Chapter {
    Limits levels;
    Text name{};
    Text note{}; ///< One sentence.
};

/// The maps of a pack, whose levels are numbered from 1 to size().
class LevelList : public MapList {
public:
    enum class Origin : std::uint8_t {
        BuiltIn,
        Added, ///< A file in the data folder, which can be changed or removed.
        Loose, ///< The levels among the player's maps.
        File,  ///< From anywhere else.
    };

    /// `id` is what PackLibrary::open() takes.
    LevelList(std::string id, Origin origin, PackInfo info, std::vector<MapSummary> unread);

    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] Origin origin() const { return m_origin; }
    [[nodiscard]] const PackInfo& info() const { return m_info; }
    /// Plain text, on one line.
    [[nodiscard]] Text name() const;
    [[nodiscard]] LevelRef refTo(int number) const;

    /// They hold every level, in order. Levels that come before any heading have an unnamed one.
    [[nodiscard]] std::vector<Chapter> chapters() const;

    const MapSummary& level(int number) { return read(number - 1); }
    /// The level's map, or why there is none.
    [[nodiscard]] Result<Map> map(int number);
    [[nodiscard]] Result<Pack> whole();
    /// Where `map`, which was level `before`, is now. One that was edited is known by its name.
    [[nodiscard]] std::optional<int> numberOf(const Map& map, int before);

private:
    std::string m_id;
    Origin m_origin;
    PackInfo m_info;
};

/// The lists that a page has asked for. The page reads what it shows, and the rest is read between
/// events. Make a new one to see what has been saved since.
class MapCatalogue {
public:
    /// Both outlive the catalogue.
    MapCatalogue(const MapLibrary& maps, const PackLibrary& packs)
        : m_mapLibrary(maps)
        , m_packLibrary(packs)
    {
    }

    [[nodiscard]] MapList& maps();
    /// In the order of PackLibrary::list().
    [[nodiscard]] const std::vector<std::string>& packIds();
    [[nodiscard]] Result<LevelList>& pack(const std::string& id);

    [[nodiscard]] bool isComplete() const;
    void readSome();

private:
    const MapLibrary& m_mapLibrary;
    const PackLibrary& m_packLibrary;
    std::optional<MapList> m_maps;
    std::vector<std::string> m_packIds;
    std::map<std::string, Result<LevelList>> m_packs;
};

} // namespace snake
