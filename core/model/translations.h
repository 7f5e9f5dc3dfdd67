#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// What a map's maker has written in other languages, such as its name. Each goes by a language's
/// code in any letter case, and is kept whether or not the game speaks that language.
class Translations {
public:
    struct Entry {
        std::string code;
        std::string text;
    };

    Translations() = default;
    Translations(std::initializer_list<Entry> entries);

    /// Empty if there is none.
    [[nodiscard]] std::string in(std::string_view code) const;
    /// An empty `text` removes it.
    void set(std::string_view code, std::string_view text);

    /// In the order in which they were first set.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }

    /// Their order does not count.
    friend bool operator==(const Translations& a, const Translations& b);

private:
    std::vector<Entry> m_entries;
};

} // namespace snake
