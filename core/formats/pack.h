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

/// All that a pack says besides its maps. Text is UTF-8.
struct PackInfo {
    std::string name{};
    std::string chineseName{};
    std::string author{};
    std::vector<HeaderField> otherFields{};

    friend bool operator==(const PackInfo&, const PackInfo&) = default;
};

struct Pack {
    PackInfo info{};
    std::vector<Map> maps{}; ///< In the order of play.

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// On one line of a sensible length, whatever the file says.
[[nodiscard]] Text nameOf(const PackInfo& pack);

/// A clean `.snakepack`.
[[nodiscard]] std::string writePack(const Pack& pack);

} // namespace snake
