#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

/// Makes the game's own texts small. Codes that have been sent depend on all of it: the dictionary,
/// the marks and the bytes for turns can change only with the version of the code.
namespace snake {

enum class CompressionFault : std::uint8_t { Damaged, TooLarge };

/// Raw deflate with a preset dictionary. Words, grids and moves each get a block, and so a Huffman
/// code, of their own.
[[nodiscard]] std::string compressed(std::string_view utf8);

[[nodiscard]] std::expected<std::string, CompressionFault> decompressed(std::string_view bytes,
                                                                        std::size_t mostBytes);

} // namespace snake
