#pragma once

#include "core/formats/map_reader.h"
#include "core/formats/pack/pack.h"

namespace snake {

/// The text of one map of a pack.
struct PackPart {
    std::string text;
    int firstLine = 1;
};

/// A pack cut into its maps, none of which has been read.
struct PackOutline {
    PackInfo info{};
    std::vector<PackPart> parts{};
    std::vector<MapNote> warnings{}; ///< About the header.
    bool hasEndMarks = false;
};

/// What came of reading a pack. Every line is counted in the whole file.
struct PackReading {
    PackInfo info{};
    std::vector<MapReading> maps{};
    std::vector<MapNote> warnings{}; ///< About the header.
    std::optional<MapNote> error{};  ///< About the pack as a whole, which then has no maps.

    /// The pack, or the first error with its map's number and its place in `file`.
    [[nodiscard]] Result<Pack> result(std::string_view file = {}) const;
    /// Those of the header and of every map, likewise.
    [[nodiscard]] std::vector<Text> allWarnings(std::string_view file = {}) const;
};

/// Whether `bytes` have a `snakepack` line, a pack's end mark or several maps, be they whole or
/// not.
[[nodiscard]] bool looksLikePack(std::string_view bytes);

/// Reads a pack in any form that docs/reference/formats.md allows, and refuses one of which a part
/// is missing. One with no header has no name.
[[nodiscard]] PackReading readPack(std::string_view bytes);

/// Takes a small part of the time of readPack(), and refuses all that is past a limit. It takes a
/// pack with no maps.
[[nodiscard]] std::expected<PackOutline, MapNote> outlinePack(std::string_view bytes);

/// `number` is the map's place in its pack, from 1.
[[nodiscard]] MapReading readPackPart(const PackPart& part, int number);

/// "a.snakepack, line 31, column 3: map 2: …".
[[nodiscard]] Text locatedInPack(MapNote note, int number, std::string_view file);

} // namespace snake
