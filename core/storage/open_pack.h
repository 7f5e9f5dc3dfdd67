#pragma once

#include "core/formats/pack_reader.h"
#include "core/session/level.h"

namespace snake {

/// A pack whose maps are read as they are asked for, so that a long one opens as quickly as a short
/// one. Levels are numbered from 1 to size().
class OpenPack {
public:
    enum class Origin : std::uint8_t {
        BuiltIn,
        Added, ///< A file in the data folder, which can be changed or removed.
        Loose, ///< The levels among the player's maps.
        File,  ///< From anywhere else.
    };

    struct Level {
        MapReading reading;
        LevelKey key{};
    };

    /// `id` is what PackLibrary::open() takes.
    OpenPack(std::string id, Origin origin, PackOutline outline);
    /// All of `maps` are whole.
    OpenPack(std::string id, Origin origin, PackInfo info, std::vector<MapReading> maps);

    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] Origin origin() const { return m_origin; }
    [[nodiscard]] const PackInfo& info() const { return m_outline.info; }
    /// Plain text, on one line.
    [[nodiscard]] Text name() const;
    [[nodiscard]] int size() const { return static_cast<int>(m_levels.size()); }

    const Level& level(int number);
    /// The level's map, or why there is none.
    [[nodiscard]] Result<Map> map(int number);
    [[nodiscard]] Result<Pack> whole();
    /// Where `map`, which was level `before`, is now. One that was edited is known by its name.
    [[nodiscard]] std::optional<int> numberOf(const Map& map, int before);

    [[nodiscard]] bool isRead(int number) const { return m_levels[indexOf(number)].has_value(); }
    [[nodiscard]] bool isComplete() const { return m_unread == 0; }
    /// Reads the first unread maps: at least one, and no more once 10 ms have passed.
    void readSome();

private:
    [[nodiscard]] static std::size_t indexOf(int number)
    {
        return static_cast<std::size_t>(number - 1);
    }

    std::string m_id;
    Origin m_origin;
    PackOutline m_outline;
    std::vector<std::optional<Level>> m_levels;
    std::size_t m_unread = 0;
};

} // namespace snake
