#pragma once

#include "core/formats/map/map_source.h"
#include "core/model/map.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

/// The way in for a map in any format. It chooses among the parsers in map/ and import/.
namespace snake {

inline constexpr std::size_t kMaxMapBytes = std::size_t{1024} * 1024;
inline constexpr std::string_view kMapExtension = ".snakemap";

/// What came of reading a map: either the map or at least one error, and any warnings.
struct MapReading {
    std::optional<Map> map{}; ///< Playable: it has a start, and its portals are paired.
    std::vector<MapNote> warnings{};
    std::vector<MapNote> errors{};
    std::optional<int> solutionLine{}; ///< For a warning about it: see play/solution.h.
    bool lacksRows = false; ///< It is refused for having too few, as if it were cut short.

    /// The map, or the first error with its place in `file`.
    [[nodiscard]] Result<Map> result(std::string_view file = {}) const;
};

/// Reads a `.snakemap`, an nSnake level or a GNOME Nibbles level, told apart by their content, in
/// any form that docs/reference/formats.md allows. A map with no name is called `fallbackName`.
[[nodiscard]] MapReading readMap(std::string_view bytes, std::string_view fallbackName = {});

/// Whether writeMap() would keep all that `bytes` say. Not so for another game's level, comments,
/// prose, or anything that was not understood.
[[nodiscard]] bool isLosslessMap(std::string_view bytes);

/// Gives back exactly what writeMap() was given, even a map that readMap() would refuse or mend:
/// lone portals, too many starts or none, no floor. For the editor's unsaved work.
[[nodiscard]] Result<Map> readDraft(std::string_view bytes);

/// The cells of pasted text: a whole map in any format, or any piece of a grid down to one cell.
/// Portals need not be paired, and no start is added.
[[nodiscard]] Result<Tiles> readFragment(std::string_view bytes);

} // namespace snake
