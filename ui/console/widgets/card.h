#pragma once

#include "ui/console/widgets/text_field.h"

namespace snake::console {

/// A few centred lines in a frame: a banner, a question or a notice.
class Card {
public:
    /// An empty text adds nothing.
    void add(Text text, Style style);

    /// `field` must outlive the card.
    void add(const TextField& field);

    [[nodiscard]] bool empty() const { return m_lines.empty(); }

    /// With the frame.
    [[nodiscard]] Size sizeWithin(const Canvas& canvas, int columns) const;

    /// Without it.
    [[nodiscard]] int rowsWithin(const Canvas& canvas, int columns) const;

    void draw(Canvas& canvas, Rect rect) const;

    /// If there are too many lines, those before the last are left out: the last says what to
    /// press.
    void drawBare(Canvas& canvas, Rect rect) const;
    /// On one row: the first line and the last, or only the last if both do not fit.
    void drawBrief(Canvas& canvas, Rect row) const;

private:
    struct Line {
        Text text;
        Style style;
        const TextField* field = nullptr;
    };

    [[nodiscard]] std::vector<Line> wrapped(const Canvas& canvas, int columns) const;

    std::vector<Line> m_lines;
};

} // namespace snake::console
