#pragma once

#include <span>
#include <string_view>

/// The files of resources/ that the core needs. cmake/SnakeEmbed.cmake writes these functions.
namespace snake {

struct EmbeddedFile {
    std::string_view stem; ///< The file's name, less its extension.
    std::string_view bytes;
};

/// resources/maps, sorted by name.
[[nodiscard]] std::span<const EmbeddedFile> embeddedMaps();

/// resources/packs, sorted by name.
[[nodiscard]] std::span<const EmbeddedFile> embeddedPacks();

} // namespace snake
