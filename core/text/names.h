#pragma once

#include "core/model/setup.h"
#include "core/text/icon.h"
#include "core/text/text.h"

/// The words for the model's values.
namespace snake {

struct MapProblem;

[[nodiscard]] Text nameOf(Mode mode);

/// The one sentence shown where the mode is chosen.
[[nodiscard]] Text descriptionOf(Mode mode);
[[nodiscard]] Icon iconOf(Mode mode);

[[nodiscard]] Text nameOf(Twist twist);

/// The one sentence shown where the twist is chosen.
[[nodiscard]] Text descriptionOf(Twist twist);

/// `Walls + Dark`, or an empty text for none.
[[nodiscard]] Text nameOf(Twists twists);

[[nodiscard]] Text nameOf(const MapInfo& map);
/// The name of a map or a pack.
[[nodiscard]] Text nameOf(const std::string& name, const Translations& translations);
/// On one line. Empty if the level has none.
[[nodiscard]] Text hintOf(const MapInfo& level);

/// One sentence, which leaves out the place: a file gives it as a line, the editor as a cell.
[[nodiscard]] Text descriptionOf(const MapProblem& problem);

[[nodiscard]] Text nameOf(ControllerKind controller);

/// In characters.
inline constexpr std::size_t kMaxPlayerName = 24;

/// What is kept of a typed name: one line of at most kMaxPlayerName, with no space at either end.
[[nodiscard]] std::string tidyPlayerName(std::string_view typed);

/// A stored name for showing: tidied, or "Player" if it is empty. It may still look like markup.
[[nodiscard]] Text nameOfPlayer(std::string_view player);

/// safeLine() in each language.
[[nodiscard]] Text safeText(const Text& text, std::size_t maxCharacters = std::string::npos);

/// `m:ss`, or `h:mm:ss` from an hour on.
[[nodiscard]] std::string clockText(Milliseconds time);

} // namespace snake
