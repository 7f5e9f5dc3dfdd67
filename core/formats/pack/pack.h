#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <string_view>

namespace snake {

inline constexpr int kPackFormatVersion = 1;
inline constexpr std::string_view kPackSignature = "snakepack";
inline constexpr std::string_view kPackExtension = ".snakepack";
inline constexpr int kMaxPackMaps = 500;
inline constexpr std::size_t kMaxPackBytes = std::size_t{16} * 1024 * 1024;

/// Which pack this is, and which copy of it. See pack_revisions.h.
struct PackLineage {
    std::string id{}; ///< Empty in a pack that was typed by hand, or written by release 1.1.0.
    std::vector<std::string> revisions{}; ///< This copy's first, then those that it was made from.
    bool isEditedHere = false;            ///< In this data folder, since it came.

    friend bool operator==(const PackLineage&, const PackLineage&) = default;
};

inline constexpr std::string_view kPackIdKey = "pack-id";
inline constexpr std::string_view kPackRevisionsKey = "pack-revisions";
inline constexpr std::string_view kPackEditedKey = "pack-edited";

/// All that a pack says besides its maps. Text is UTF-8.
struct PackInfo {
    std::string name{};
    Translations nameTranslations{};
    std::string author{};
    std::vector<HeaderField> otherFields{};
    PackLineage lineage{};

    friend bool operator==(const PackInfo&, const PackInfo&) = default;
};

struct Pack {
    PackInfo info{};
    std::vector<Map> maps{}; ///< In the order of play.

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// On one line of a sensible length, whatever the file says.
[[nodiscard]] Text nameOf(const PackInfo& pack);

/// A clean `.snakepack`. One that has an id gets its end marks too.
[[nodiscard]] std::string writePack(const Pack& pack);

} // namespace snake
