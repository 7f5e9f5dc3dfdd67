#pragma once

#include "core/model/map.h"

#include <optional>

namespace snake::editor {

/// The letter for the next portal drawn: that of one still waiting for its twin, or else the first
/// not in use. Nothing if all are paired.
[[nodiscard]] std::optional<char> nextPortalLetter(const Tiles& tiles);

/// Nothing if every letter is in use.
[[nodiscard]] std::optional<char> unusedPortalLetter(const Tiles& tiles);

/// `piece` with new letters for the portals that would make more than a pair with those of `map`,
/// for as long as there are letters.
[[nodiscard]] Tiles relettered(Tiles piece, const Tiles& map);

} // namespace snake::editor
