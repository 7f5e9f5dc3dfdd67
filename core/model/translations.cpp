#include "core/model/translations.h"

#include <algorithm>

namespace snake {
namespace {

auto hasCode(std::string_view code)
{
    return [code](const Translations::Entry& entry) {
        const auto lowered = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
        return std::ranges::equal(entry.code, code, {}, lowered, lowered);
    };
}

} // namespace

Translations::Translations(std::initializer_list<Entry> entries)
{
    for (const Entry& entry : entries) {
        set(entry.code, entry.text);
    }
}

std::string Translations::in(std::string_view code) const
{
    const auto entry = std::ranges::find_if(m_entries, hasCode(code));
    return entry == m_entries.end() ? "" : entry->text;
}

void Translations::set(std::string_view code, std::string_view text)
{
    const auto entry = std::ranges::find_if(m_entries, hasCode(code));
    if (text.empty()) {
        std::erase_if(m_entries, hasCode(code));
    } else if (entry == m_entries.end()) {
        m_entries.push_back({std::string(code), std::string(text)});
    } else {
        entry->text = text;
    }
}

bool operator==(const Translations& a, const Translations& b)
{
    return a.m_entries.size() == b.m_entries.size()
           && std::ranges::all_of(a.m_entries, [&](const Translations::Entry& entry) {
                  return b.in(entry.code) == entry.text;
              });
}

} // namespace snake
