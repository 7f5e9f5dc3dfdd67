#include "core/formats/pack/pack_chapters.h"

#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

constexpr std::string_view kPrefix = "chapter-";

bool opensAt(const HeaderField& field, std::size_t row)
{
    return std::cmp_equal(firstLevelOf(field).value_or(0), row + 1);
}

bool opensFrom(const HeaderField& field, std::size_t row)
{
    return std::cmp_greater(firstLevelOf(field).value_or(0), row);
}

void shiftChapters(Pack& pack, std::size_t fromRow, int count)
{
    // One that starts past the last level is waiting for more to be added.
    for (HeaderField& field : pack.info.otherFields) {
        if (fromRow < pack.maps.size() && opensFrom(field, fromRow)) {
            field = afterMoreLevels(field, count);
        }
    }
}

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

LevelSlot slotOf(const Pack& pack, std::size_t row)
{
    LevelSlot slot{row};
    for (const HeaderField& field : pack.info.otherFields) {
        if (opensAt(field, row)) {
            slot.chapter = field.value;
        }
    }
    return slot;
}

void insertLevel(Pack& pack, const LevelSlot& slot, Map level)
{
    const std::size_t row = slot.row;
    const std::optional<std::string> next = slotOf(pack, row).chapter;
    const bool joinsNext = slot.chapter && slot.chapter == next;
    const bool isBetweenChapters = next || row == pack.maps.size();
    if (!joinsNext) {
        shiftChapters(pack, row, 1);
    }
    std::vector<HeaderField>& fields = pack.info.otherFields;
    if (slot.chapter && isBetweenChapters && !slotOf(pack, row).chapter) {
        fields.insert(std::ranges::find_if(
                          fields, [&](const HeaderField& field) { return opensFrom(field, row); }),
                      {std::string(kPrefix) + std::to_string(row + 1), *slot.chapter});
    }
    pack.maps.insert(pack.maps.begin() + static_cast<std::ptrdiff_t>(row), std::move(level));
    if (joinsNext) {
        shiftChapters(pack, row + 1, 1);
    }
}

Map takeLevel(Pack& pack, std::size_t row)
{
    if (row + 1 == pack.maps.size() || slotOf(pack, row + 1).chapter) {
        std::erase_if(pack.info.otherFields,
                      [&](const HeaderField& field) { return opensAt(field, row); });
    }
    shiftChapters(pack, row + 1, -1);
    Map level = std::move(pack.maps.at(row));
    pack.maps.erase(pack.maps.begin() + static_cast<std::ptrdiff_t>(row));
    return level;
}

std::size_t moveLevel(Pack& pack, std::size_t row, LevelSlot to)
{
    Map level = takeLevel(pack, row);
    to.row = std::min(to.row, pack.maps.size());
    insertLevel(pack, to, std::move(level));
    return to.row;
}

} // namespace snake
