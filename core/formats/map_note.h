#pragma once

#include "core/text/text.h"

#include <optional>
#include <string_view>

namespace snake {

/// A warning or an error about a map file. Places count from 1, in characters, in the file as it
/// was saved.
struct MapNote {
    Text message;
    std::optional<int> line{};
    std::optional<int> column{};
    bool namesFile = false; ///< The message has the file in it already.

    /// The message after its place: "a.snakemap, line 7, column 3: …". `file` may be empty.
    [[nodiscard]] Text located(std::string_view file = {}) const;

    friend bool operator==(const MapNote&, const MapNote&) = default;
};

} // namespace snake
