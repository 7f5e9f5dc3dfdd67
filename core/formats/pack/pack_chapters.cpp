#include "core/formats/pack/pack_chapters.h"

#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <utility>

namespace snake {
namespace {

constexpr std::string_view kPrefix = "chapter-";

} // namespace

std::optional<int> firstLevelOf(const HeaderField& field)
{
    const std::string key = asciiLowered(field.key);
    const int first =
        key.starts_with(kPrefix) ? parseNumber<int>(key.substr(kPrefix.size())).value_or(0) : 0;
    return Limits{1, kMaxPackMaps}.contains(first) ? std::optional(first) : std::nullopt;
}

HeaderField afterMoreLevels(HeaderField field, int count)
{
    if (const std::optional<int> first = firstLevelOf(field)) {
        field.key = std::string(kPrefix) + std::to_string(*first + count);
    }
    return field;
}

void insertLevel(Pack& pack, std::size_t row, Map level)
{
    for (HeaderField& field : pack.info.otherFields) {
        if (row < pack.maps.size() && std::cmp_greater(firstLevelOf(field).value_or(0), row)) {
            field = afterMoreLevels(field, 1);
        }
    }
    pack.maps.insert(pack.maps.begin() + static_cast<std::ptrdiff_t>(row), std::move(level));
}

} // namespace snake
