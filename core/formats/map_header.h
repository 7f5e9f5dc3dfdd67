#pragma once

#include "core/formats/map_source.h"
#include "core/model/map.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

/// The `key: value` lines of a map, in both directions.
namespace snake {

inline constexpr std::string_view kMapSignature = "snakemap";

/// The version in a `snakemap 1` line, as written; nothing for any other line.
[[nodiscard]] std::optional<std::string> versionIn(const SourceLine& line);

struct HeaderLine {
    SourceLine key;
    SourceLine value;
};

/// Nothing unless the line is one word, `separator` and a value.
[[nodiscard]] std::optional<HeaderLine> splitHeader(const SourceLine& line, char32_t separator);

/// Gathers a map's header lines. A value that makes no sense is left out, with a warning.
class HeaderReader {
public:
    HeaderReader(MapInfo& info, std::vector<MapNote>& warnings) : m_info(info), m_warnings(warnings)
    {
    }

    void read(const HeaderLine& line);

private:
    MapInfo& m_info;
    std::vector<MapNote>& m_warnings;
    std::set<std::string_view> m_keysSeen;
};

/// The known keys that are set, in their fixed order, and then the others.
[[nodiscard]] std::vector<HeaderField> headerFieldsOf(const MapInfo& info);

} // namespace snake
