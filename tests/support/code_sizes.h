#pragma once

#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/share_code.h"
#include "core/library/pack_library.h"

#include <algorithm>

namespace snake::test {

/// In characters, with the solutions and in English alone.
struct CodeSizes {
    std::size_t oneLevel = 0;  ///< The longest of the campaign's.
    std::size_t tenLevels = 0; ///< The longest of any ten in a row.
    std::size_t eightTwists = 0;
};

inline CodeSizes measureCodeSizes()
{
    const auto inEnglish = [](std::string_view id) {
        Pack pack = builtInPack(id)->whole().value();
        pack.info.nameTranslations = {};
        for (Map& map : pack.maps) {
            map.info.nameTranslations = {};
            map.info.hintTranslations = {};
        }
        return pack;
    };
    const auto sizeOf = [](const Pack& pack) {
        return writeCode(CodeKind::Pack, writePack(forSharing(pack))).size();
    };
    CodeSizes sizes{.eightTwists = sizeOf(inEnglish("twists"))};
    const std::vector<Map> levels = inEnglish(kCampaignPackId).maps;
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        sizes.oneLevel =
            std::max(sizes.oneLevel, writeCode(CodeKind::Map, writeMap(*level)).size());
        if (levels.end() - level >= 10) {
            const Pack ten{{.name = "Ten in a row", .author = "maker"}, {level, level + 10}};
            sizes.tenLevels = std::max(sizes.tenLevels, sizeOf(ten));
        }
    }
    return sizes;
}

} // namespace snake::test
