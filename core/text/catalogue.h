#pragma once

#include "core/text/language.h"

#include <utility>

namespace snake {

/// One language's translations: gettext's compiled `.mo` file, searched where it lies in the
/// program. cmake/SnakeTranslations.cmake makes them.
struct Catalogue {
    std::string_view code;
    std::span<const unsigned char> mo; ///< Empty for English.
    std::size_t (*pluralForm)(std::uint64_t count);

    /// `count` chooses among the forms of a plural.
    [[nodiscard]] std::optional<std::string_view>
    find(std::string_view context, std::string_view english,
         std::optional<std::uint64_t> count = {}) const;
};

extern const std::span<const Catalogue> kCatalogues;

[[nodiscard]] inline const Catalogue& catalogueOf(Language language)
{
    return kCatalogues[std::to_underlying(language)];
}

} // namespace snake
