#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// Stands for bytes that are no character.
inline constexpr char32_t kReplacementCharacter = U'\uFFFD';

struct DecodedText {
    std::string utf8;         ///< Well formed, with no byte-order mark, and LF for each line end.
    bool hadBadBytes = false; ///< Each became kReplacementCharacter.

    /// Where the first of them is, counted from 1.
    [[nodiscard]] int firstBadLine() const;
};

/// Reads UTF-8, or UTF-16 with its byte-order mark as Notepad saves it, with LF, CRLF or CR line
/// ends. The game's own formats use readText(), which adds to this.
[[nodiscard]] DecodedText decodeText(std::string_view bytes);

[[nodiscard]] bool isUtf8(std::string_view bytes);
/// Whether they begin with its byte-order mark.
[[nodiscard]] bool isUtf16(std::string_view bytes);

/// Counted from 1. An `offset` past the end is on the last line.
[[nodiscard]] int lineNumberAt(std::string_view text, std::size_t offset);

/// Splits at LF. A final LF starts no further line.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// Takes the first line and its LF off `text`, and returns that line.
std::string_view takeLine(std::string_view& text);

/// Less the ASCII white space at both ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// With A to Z made small, whatever the locale.
[[nodiscard]] std::string asciiLowered(std::string_view text);

/// Bad bytes, and lone surrogates, become kReplacementCharacter in all of these.
[[nodiscard]] std::u32string toUtf32(std::string_view utf8);
[[nodiscard]] std::u16string toUtf16(std::string_view utf8);
[[nodiscard]] std::string toUtf8(std::u32string_view text);
[[nodiscard]] std::string toUtf8(std::u16string_view text);
[[nodiscard]] std::string toUtf8(char32_t character);

/// Whether a terminal would act on `character`, or it would break or reorder a line.
[[nodiscard]] bool isControl(char32_t character);

/// Makes a user's text safe to show on one line of a terminal or a label: line breaks and tabs
/// become spaces, and other controls and bad bytes kReplacementCharacter. Text of more than
/// `maxCharacters` is cut to that, and ends in an ellipsis.
[[nodiscard]] std::string safeLine(std::string_view utf8,
                                   std::size_t maxCharacters = std::string::npos);

} // namespace snake
