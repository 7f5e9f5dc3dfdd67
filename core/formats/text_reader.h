#pragma once

#include "core/text/unicode.h"

namespace snake {

/// The one way in for maps, recordings, settings and scripts. It decodes `bytes`, and takes off
/// what a chat or a mail puts round them: code fences, the `> ` of a reply, a message's time and
/// sender, and unusual spaces at the ends of lines. Lines keep their numbers, and what is visible
/// keeps its column. All that follows a colon stays as typed, since it may be someone's name.
[[nodiscard]] DecodedText readText(std::string_view bytes);

/// With no-break and ideographic spaces made plain, and without zero-width ones.
[[nodiscard]] std::string withPlainSpaces(std::string_view utf8);

} // namespace snake
