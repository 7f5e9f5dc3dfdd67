#pragma once

#include "core/model/setup.h"
#include "core/text/icon.h"
#include "core/text/text.h"

namespace snake {

[[nodiscard]] Text nameOf(Mode mode);

/// The one sentence shown where the mode is chosen.
[[nodiscard]] Text descriptionOf(Mode mode);
[[nodiscard]] Icon iconOf(Mode mode);

[[nodiscard]] Text nameOf(const MapInfo& map);
/// The name of a map or a pack.
[[nodiscard]] Text nameOf(const std::string& name, const Translations& translations);
/// On one line. Empty if the level has none.
[[nodiscard]] Text hintOf(const MapInfo& level);

[[nodiscard]] Text nameOf(Driver driver);

/// safeLine() in each language.
[[nodiscard]] Text safeText(const Text& text, std::size_t maxCharacters = std::string::npos);

/// `m:ss`, or `h:mm:ss` from an hour on.
[[nodiscard]] std::string clockText(Milliseconds time);

} // namespace snake
