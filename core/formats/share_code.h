#pragma once

#include "core/text/text.h"

#include <cstdint>
#include <optional>

/// A file's text as one word of letters and digits, which no chat changes; see
/// docs/reference/formats.md.
namespace snake {

enum class CodeKind : std::uint8_t { Map, Pack, Recording, Results };

/// `text` is as the writer of that kind gave it.
[[nodiscard]] std::string writeCode(CodeKind kind, std::string_view text);

/// What the code in `bytes` holds. Nothing if they have no whole code.
[[nodiscard]] std::optional<CodeKind> kindOfCode(std::string_view bytes);

/// Nothing if `bytes` have no code, whole or not. Otherwise exactly the text that was shared, or
/// why there is none. A map does where a pack is `wanted`, as its plain text does.
[[nodiscard]] std::optional<Result<std::string>> readCode(std::string_view bytes, CodeKind wanted);

} // namespace snake
