#include "core/text/catalogue.h"

#include <algorithm>
#include <ranges>

namespace snake {
namespace {

// Offsets in the header; see "The Format of GNU MO Files" in gettext's manual.
constexpr std::size_t kEntryCount = 8;
constexpr std::size_t kOriginals = 12;
constexpr std::size_t kTranslations = 16;

std::uint32_t numberAt(std::span<const unsigned char> mo, std::size_t offset)
{
    std::uint32_t number = 0;
    for (const unsigned char byte : mo.subspan(offset, 4) | std::views::reverse) {
        number = number << 8U | byte;
    }
    return number;
}

/// An entry holds its plural forms one after another, each ended by a zero.
std::string_view formAt(std::span<const unsigned char> mo, std::size_t table, std::size_t entry,
                        std::size_t form)
{
    const std::size_t row = numberAt(mo, table) + 8 * entry;
    // NOLINTNEXTLINE(*-reinterpret-cast): the bytes are UTF-8.
    std::string_view forms(reinterpret_cast<const char*>(&mo[numberAt(mo, row + 4)]),
                           numberAt(mo, row));
    for (; form > 0; --form) {
        forms.remove_prefix(forms.find('\0') + 1);
    }
    return forms.substr(0, forms.find('\0'));
}

} // namespace

std::optional<std::string_view> Catalogue::find(std::string_view context, std::string_view english,
                                                std::optional<std::uint64_t> count) const
{
    if (mo.empty()) {
        return std::nullopt;
    }
    const std::string key =
        std::string(context).append(context.empty() ? "" : "\4").append(english);
    const auto original = [this](std::uint32_t entry) { return formAt(mo, kOriginals, entry, 0); };
    const auto entries = std::views::iota(std::uint32_t{0}, numberAt(mo, kEntryCount));
    const auto found = std::ranges::lower_bound(entries, std::string_view(key), {}, original);
    if (found == entries.end() || original(*found) != key) {
        return std::nullopt;
    }
    return formAt(mo, kTranslations, *found, count ? pluralForm(*count) : 0);
}

} // namespace snake
