#include "ui/console/widgets/card.h"

namespace snake::console {
namespace {

constexpr int kSideColumns = 2; ///< The frame and a space.
constexpr int kNarrowest = 26;

} // namespace

void Card::add(Text text, Style style)
{
    if (!text.empty()) {
        m_lines.push_back({std::move(text), style});
    }
}

void Card::add(const TextField& field)
{
    m_lines.push_back({.field = &field});
}

Size Card::sizeWithin(const Canvas& canvas, int columns) const
{
    const std::vector<Line> lines = wrapped(canvas, columns - 2 * kSideColumns);
    int widest = kNarrowest;
    for (const Line& line : lines) {
        widest = std::max(widest, canvas.columnsOf(line.text));
    }
    return {std::min(columns, widest + 2 * kSideColumns), static_cast<int>(lines.size()) + 2};
}

int Card::rowsWithin(const Canvas& canvas, int columns) const
{
    return static_cast<int>(wrapped(canvas, columns).size());
}

void Card::draw(Canvas& canvas, Rect rect) const
{
    canvas.frame(rect, style::kAccent);
    drawBare(canvas, rect.inset(kSideColumns, 1));
}

void Card::drawBare(Canvas& canvas, Rect rect) const
{
    std::vector<Line> lines = wrapped(canvas, rect.width);
    if (rect.height > 0 && std::ssize(lines) > rect.height) {
        lines.erase(lines.begin() + rect.height - 1, lines.end() - 1);
    }
    for (const Line& line : lines) {
        if (line.field != nullptr) {
            line.field->draw(canvas, rect.topmost(1));
        } else {
            canvas.write(rect, line.text, line.style, Align::Centre);
        }
        rect = rect.below(1);
    }
}

void Card::drawBrief(Canvas& canvas, Rect row) const
{
    const Line& first = m_lines.front();
    const Line& last = m_lines.back();
    const int indent = canvas.columnsOf(first.text) + 2;
    const Size both{indent + canvas.columnsOf(last.text), 1};
    if (m_lines.size() > 1 && both.width <= row.width) {
        canvas.write(row.centred(both), first.text, first.style);
        canvas.write(row.centred(both).after(indent), last.text, last.style);
    } else {
        canvas.write(row, last.text, last.style, Align::Centre);
    }
}

std::vector<Card::Line> Card::wrapped(const Canvas& canvas, int columns) const
{
    std::vector<Line> lines;
    for (const Line& line : m_lines) {
        if (line.field != nullptr) {
            lines.push_back(line);
        }
        for (Text& part : canvas.wrap(line.text, columns)) {
            lines.push_back({std::move(part), line.style});
        }
    }
    return lines;
}

} // namespace snake::console
