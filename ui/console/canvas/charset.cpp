#include "ui/console/canvas/charset.h"

#include "core/model/enum_table.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake::console {
namespace {

struct GroupGlyphs {
    std::u32string_view glyphs;
    std::u32string_view standIns;
};

/// All but the blocks are in GBK too.
constexpr EnumTable<GlyphGroup, GroupGlyphs> kGroups({
    {GlyphGroup::Shapes, {U"□■●○★☆◆◇▲◎", U"##oo*.x+A@"}},
    {GlyphGroup::Lines, {U"─│┌┐└┘▀▄█", U"-|++++\"_#"}},
    {GlyphGroup::Marks, {U"↑→↓←·…×“”‘’—–", U"^>v<-~x\"\"''--"}},
});
static_assert(kGlyphGroups == kEnumerators<GlyphGroup>);

struct Range {
    char32_t first;
    char32_t last;
};

constexpr auto kWide = std::to_array<Range>({{0x1100, 0x115F},
                                             {0x2E80, 0x303E},
                                             {0x3041, 0xA4CF},
                                             {0xAC00, 0xD7A3},
                                             {0xF900, 0xFAFF},
                                             {0xFE30, 0xFE6F},
                                             {0xFF01, 0xFF60},
                                             {0xFFE0, 0xFFE6},
                                             {0x20000, 0x3FFFD}});
constexpr auto kCombining =
    std::to_array<Range>({{0x0300, 0x036F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}});

/// Terminals disagree on how wide emoji are.
constexpr auto kEmoji =
    std::to_array<Range>({{0x2300, 0x23FF}, {0x2600, 0x2BFF}, {0x1F000, 0x1FFFF}});

bool isIn(const auto& ranges, char32_t character)
{
    return std::ranges::any_of(
        ranges, [=](Range range) { return character >= range.first && character <= range.last; });
}

} // namespace

std::u32string_view glyphsOf(GlyphGroup group)
{
    return kGroups[group].glyphs;
}

Charset Charset::unicode()
{
    Charset charset;
    charset.m_showsText = true;
    charset.m_columns.fill(1);
    return charset;
}

void Charset::measure(GlyphGroup group, int columns)
{
    const auto count = static_cast<int>(glyphsOf(group).size());
    // A frame or a half block cannot be built from wide pieces.
    const int widest = group == GlyphGroup::Lines ? 1 : 2;
    const bool isEven = columns > 0 && columns % count == 0 && columns / count <= widest;
    m_columns[std::to_underlying(group)] = isEven ? columns / count : 0;
}

Charset Charset::plain() const
{
    Charset charset;
    charset.m_showsText = m_showsText;
    return charset;
}

bool Charset::isMeasured(char32_t character)
{
    return character <= U'~'
           || std::ranges::any_of(kGroups.values(), [=](const GroupGlyphs& group) {
                  return group.glyphs.contains(character);
              });
}

Charset::Shown Charset::shown(char32_t character) const
{
    if (character >= U' ' && character <= U'~') {
        return {character};
    }
    for (const GlyphGroup group : kGlyphGroups) {
        if (const auto at = kGroups[group].glyphs.find(character); at != std::u32string::npos) {
            return m_columns[std::to_underlying(group)] > 0
                       ? Shown{character, m_columns[std::to_underlying(group)]}
                       : Shown{kGroups[group].standIns[at]};
        }
    }
    if (isIn(kCombining, character)) {
        return {character, 0};
    }
    if (!m_showsText || isControl(character) || isIn(kEmoji, character)) {
        return {U'?'};
    }
    return {character, isIn(kWide, character) ? 2 : 1};
}

int Charset::columnsOf(std::u32string_view text) const
{
    int columns = 0;
    for (const char32_t character : text) {
        columns += shown(character).columns;
    }
    return columns;
}

} // namespace snake::console
