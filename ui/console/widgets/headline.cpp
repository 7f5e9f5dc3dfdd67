#include "ui/console/widgets/headline.h"

#include "core/text/unicode.h"

namespace snake::console {
namespace {

constexpr Size kLetter{4, 3}; ///< With its gaps. Each row holds two dots, one above the other.

/// Three dots by five: an octal digit for each row, from the top.
struct Letter {
    std::u32string_view forms;
    unsigned dots = 0;
};

constexpr auto kLetters = std::to_array<Letter>({
    {U"AaÁáАа", 025755}, {U"BbВв", 065656}, {U"CcСс", 034443},   {U"Dd", 065556},
    {U"EeÉéЕе", 074647}, {U"Ff", 074644},   {U"Gg", 034553},     {U"HhНн", 055755},
    {U"IiÍí", 072227},   {U"Jj", 011152},   {U"KkКк", 055655},   {U"Ll", 044447},
    {U"MmМм", 057755},   {U"Nn", 065555},   {U"OoÓóОо", 025552}, {U"PpРр", 065644},
    {U"Qq", 025563},     {U"Rr", 065655},   {U"Ss", 034216},     {U"TtТт", 072222},
    {U"UuÚú", 055557},   {U"Vv", 055552},   {U"Ww", 055775},     {U"XxХх", 055255},
    {U"Yy", 055222},     {U"Zz", 071247},   {U"Пп", 075555},     {U"Уу", 055316},
    {U"0", 075557},      {U"1", 026227},    {U"2", 061247},      {U"3Зз", 061216},
    {U"4", 055711},      {U"5", 074616},    {U"6", 034757},      {U"7", 071222},
    {U"8", 075757},      {U"9", 075716},    {U"!", 022202},      {U"“”„", 055000},
    {U" ", 0},
});

using BigLine = std::vector<unsigned>;

/// Empty if a character has no big form.
std::vector<BigLine> bigLinesOf(const Canvas& canvas, const Text& words, int columns)
{
    std::vector<BigLine> lines;
    for (const Text& line : canvas.wrap(words, std::max(1, columns / kLetter.width))) {
        lines.emplace_back();
        for (const char32_t character : toUtf32(line.in(Language::English))) { // Translated by now.
            const auto letter = std::ranges::find_if(
                kLetters, [=](const Letter& known) { return known.forms.contains(character); });
            if (letter == kLetters.end()) {
                return {};
            }
            lines.back().push_back(letter->dots);
        }
    }
    return lines;
}

/// Its top half row is the gap.
void drawLetter(Canvas& canvas, Cell corner, unsigned dots)
{
    constexpr std::u32string_view kHalves = U" ▄▀█";
    const auto dotAt = [dots](int x, int y) { return dots >> (3 * (5 - y) + 2 - x) & 1U; };
    for (int row = 0; row < kLetter.height; ++row) {
        for (int x = 0; x < 3; ++x) {
            canvas.put({corner.x + x, corner.y + row},
                       kHalves[2 * dotAt(x, 2 * row) + dotAt(x, 2 * row + 1)], style::kSelected);
        }
    }
}

} // namespace

void drawHeadline(Canvas& canvas, const Text& words, Rect board, int headRow)
{
    constexpr int kPlainRows = 3;
    const int half = board.height / 2;
    const int columns = board.width - 4;
    const Rect side = headRow < board.y + half ? board.below(half) : board.topmost(half);
    const std::vector<BigLine> lines = bigLinesOf(canvas, words, columns);
    const int bigRows = kLetter.height * static_cast<int>(lines.size()) + 1;
    if (!lines.empty() && bigRows < half && canvas.display().charset.trusts(GlyphGroup::Lines)) {
        Rect band = side.centred({columns, bigRows});
        canvas.fill(band, U' ', style::kSelected);
        for (const BigLine& line : lines) {
            Rect place =
                band.row(0).centred({kLetter.width * static_cast<int>(line.size()) - 1, 1});
            for (const unsigned dots : line) {
                drawLetter(canvas, place.corner(), dots);
                place = place.after(kLetter.width);
            }
            band = band.below(kLetter.height);
        }
    } else if (kPlainRows < half && canvas.columnsOf(words) <= columns) {
        const Rect band = side.centred({columns, kPlainRows});
        canvas.fill(band, U' ', style::kSelected);
        canvas.write(band.row(1), words, style::kSelected, Align::Centre);
    }
}

} // namespace snake::console
