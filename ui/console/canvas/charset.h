#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace snake::console {

/// The characters that the game draws with, in groups that a terminal gives one width: `■` is two
/// columns wide on a Chinese system and one elsewhere.
enum class GlyphGroup : std::uint8_t { Shapes, Lines, Marks };

inline constexpr std::array kGlyphGroups{GlyphGroup::Shapes, GlyphGroup::Lines, GlyphGroup::Marks};

[[nodiscard]] std::u32string_view glyphsOf(GlyphGroup group);

/// Which characters a terminal can show, and how wide. Any other gets an ASCII stand-in.
class Charset {
public:
    struct Shown {
        char32_t character = U' ';
        int columns = 1; ///< 0 for a combining mark, which is left out.
    };

    /// ASCII alone.
    Charset() = default;

    /// Any text, with every glyph of the game one column wide.
    [[nodiscard]] static Charset unicode();

    /// Takes how far all of glyphsOf(`group`), written in a row, moved the cursor.
    void measure(GlyphGroup group, int columns);

    /// The same text, but no glyph of the game.
    [[nodiscard]] Charset plain() const;

    [[nodiscard]] bool showsText() const { return m_showsText; }
    [[nodiscard]] bool trusts(GlyphGroup group) const
    {
        return m_columns[std::to_underlying(group)] > 0;
    }

    /// Whether `character` is ASCII or a glyph of the game, and so of a known width.
    [[nodiscard]] static bool isMeasured(char32_t character);

    /// Never a control character.
    [[nodiscard]] Shown shown(char32_t character) const;
    [[nodiscard]] int columnsOf(std::u32string_view text) const;

    friend bool operator==(const Charset&, const Charset&) = default;

private:
    bool m_showsText = false;
    std::array<int, kGlyphGroups.size()> m_columns{}; ///< 0 where the width cannot be trusted.
};

} // namespace snake::console
