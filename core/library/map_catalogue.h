#pragma once

#include "core/formats/map_reader.h"
#include "core/formats/pack/pack.h"
#include "core/library/bin.h"
#include "core/session/level.h"

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <span>

/// Lists of maps and of packs. Reading a folder of large maps takes seconds, so a list can be shown
/// at once and reads each map when it is asked for.
namespace snake {

class MapLibrary;
class PackLibrary;

/// The most letters of a map's name that are shown, whatever its file says.
inline constexpr std::size_t kLongestShownName = 60;

/// Tells, without reading a file, that it is as it was.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    /// Nothing for a file so new that another change might get the same time.
    [[nodiscard]] static std::optional<FileStamp> of(const std::filesystem::path& file);

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// What a list knows of one map. Until the map is read, only the first four are set.
struct MapSummary {
    std::string id{};             ///< As `--map` takes it, in UTF-8. A pack's level has none.
    std::filesystem::path file{}; ///< Of one of the player's maps.
    std::function<MapReading()> read;
    Text name{}; ///< The id, if the map is unread or broken. Show it as plain text.
    bool isRead = false;
    std::optional<Text> error{}; ///< Why the map is broken.
    MapInfo info{};              ///< Less its solution, and with the goal that goalOf() gives.
    Size size{};
    int starts = 0;
    LevelKey key{};
    bool isPuzzle = false;            ///< Then it is not for any mode but the levels.
    std::shared_ptr<const Map> map{}; ///< See MapList::readSome().
    std::optional<FileStamp> stamp{};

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
    /// The same, and makes sure that the entry has its map, unless that is broken.
    const MapSummary& withMap(int index);
    /// The whole map. Brings its entry up to date.
    [[nodiscard]] Result<Map> load(int index);

    [[nodiscard]] bool isComplete() const;
    /// Reads the first unread maps: at least one, and no more once 10 ms have passed. Of the
    /// player's large maps it keeps only the summary, since there may be thousands.
    void readSome();
    void readAll();

    /// Takes over what an earlier list has read of the maps that have not changed since.
    void adopt(const MapList& earlier);

private:
    void skim(int index);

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

/// What the bin shows of an entry.
struct BinContents {
    Text name;
    Text about;
    std::shared_ptr<const Map> picture;
};

/// The lists that a page has asked for. The page reads what it shows, and the rest is read between
/// events. A file is read again only if it has changed.
class MapCatalogue {
public:
    /// Both outlive the catalogue.
    MapCatalogue(const MapLibrary& maps, const PackLibrary& packs)
        : m_mapLibrary(maps)
        , m_packLibrary(packs)
    {
    }

    /// Whatever is asked for from now on is as it is on the disk.
    void refresh();

    /// Those that are still unread are read between events.
    [[nodiscard]] MapList& maps();
    /// The same list, for a page that reads only those in sight.
    [[nodiscard]] MapList& listedMaps();

    /// The player's packs, by id.
    [[nodiscard]] const std::map<std::string, std::filesystem::path>& packFiles();
    /// Why there are none, if their folder cannot be read.
    [[nodiscard]] std::optional<Text> packsError();
    [[nodiscard]] Result<LevelList>& pack(const std::string& id);
    /// Null for a large pack, which is then opened between events.
    [[nodiscard]] Result<LevelList>* packIfQuick(const std::string& id);

    [[nodiscard]] const std::vector<BinEntry>& bin();
    [[nodiscard]] const Result<BinContents>& contentsOf(const BinEntry& entry);

    [[nodiscard]] bool isComplete() const;
    void readSome();

private:
    struct OpenPack {
        std::optional<FileStamp> stamp;
        Result<LevelList> levels;
    };

    const MapLibrary& m_mapLibrary;
    const PackLibrary& m_packLibrary;

    // Since the last refresh().
    bool m_areMapsListed = false;
    bool m_wantsEveryMap = false;
    std::optional<std::map<std::string, std::filesystem::path>> m_packFiles;
    std::map<std::string, OpenPack> m_packs;
    std::set<std::string> m_packsToOpen;
    std::optional<std::vector<BinEntry>> m_bin;
    std::map<std::filesystem::path, Result<BinContents>> m_binContents;

    std::optional<MapList> m_maps;
    std::map<std::string, OpenPack> m_earlierPacks;
};

} // namespace snake
