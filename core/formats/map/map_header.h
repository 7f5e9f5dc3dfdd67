#pragma once

#include "core/formats/map/map_source.h"
#include "core/formats/map/parsed_map.h"
#include "core/model/map.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

/// The `key: value` lines of a map, in both directions.
namespace snake {

inline constexpr int kMapFormatVersion = 3; ///< The latest; see formatVersionOf().
inline constexpr int kPuzzlesVersion = 3;   ///< The first that has the pieces.
inline constexpr std::string_view kMapSignature = "snakemap";

inline constexpr std::size_t kLongestVersionShown = 20;

/// The version in a `snakemap 1` line, as written; nothing for any other line.
[[nodiscard]] std::optional<std::string> versionIn(const SourceLine& line,
                                                   std::string_view signature = kMapSignature);

/// Whether it is later than `latest`, or lies between two versions.
[[nodiscard]] bool isUnknownVersion(std::string_view version, int latest);

struct HeaderLine {
    SourceLine key;
    SourceLine value;
};

/// Nothing unless the line is one word, `separator` and a value.
[[nodiscard]] std::optional<HeaderLine> splitHeader(const SourceLine& line, char32_t separator);

[[nodiscard]] bool isKnownKey(const SourceLine& key);

/// `fr` for the key `name-fr`, if `translated` is `name`.
[[nodiscard]] std::optional<std::string> languageCodeIn(const SourceLine& key,
                                                        std::string_view translated);

/// Gathers a map's header lines. A value that makes no sense is left out, with a warning.
class HeaderReader {
public:
    /// Another game's level has no `version`, and only the keys of the first mean anything in it.
    HeaderReader(ParsedMap& parsed, std::optional<int> version)
        : m_parsed(parsed)
        , m_version(version)
    {
    }

    void read(const HeaderLine& line);

private:
    void readOther(const HeaderLine& line);
    void keep(const HeaderLine& line);
    void warnIfRepeated(const SourceLine& key);

    ParsedMap& m_parsed;
    std::optional<int> m_version;
    std::set<std::string> m_keysSeen;
};

/// The lowest version of the format that has each of the keys that are set.
[[nodiscard]] int versionNeededBy(const MapInfo& info);

/// The known keys that are set, in their fixed order, and then the others. One of those that would
/// gain a meaning in `version` gets `old-` in front.
[[nodiscard]] std::vector<HeaderField> headerFieldsOf(const MapInfo& info, int version = 1);

/// The version line and a line for each field.
[[nodiscard]] std::string writeHeader(std::string_view signature, int version,
                                      const std::vector<HeaderField>& fields);

} // namespace snake
