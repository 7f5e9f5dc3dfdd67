#pragma once

#include "core/text/text.h"

#include <optional>

/// Carries bytes through a chat: `SnkZ1`, a label, a length, a checksum, and the bytes as letters
/// and digits.
namespace snake {

inline constexpr Message kCodeIsDamaged =
    message("The code is damaged: a part of it is missing or changed. Ask for it again.");
inline constexpr Message kCodeIsNewer = message("The code is damaged, or needs a newer Snake.");

struct Envelope {
    char label = 0;
    std::string letters;

    [[nodiscard]] std::string contents() const;

    friend bool operator==(const Envelope&, const Envelope&) = default;
};

[[nodiscard]] std::string sealed(char label, std::string_view contents);

/// Whether `text` has the first line of one of the game's files, or the rows of a map. A code in
/// such a text is only a part of a name or a comment.
[[nodiscard]] bool isPlainText(std::string_view text);

/// Finds a code among other words, however it was wrapped, quoted or split into messages. Nothing
/// if there is no sign of one.
[[nodiscard]] std::optional<Result<Envelope>> findEnvelope(std::string_view bytes);

} // namespace snake
