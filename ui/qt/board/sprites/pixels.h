#pragma once

#include "core/model/geometry.h"
#include "ui/qt/theme/theme.h"

#include <QImage>
#include <QPainterPath>

#include <functional>
#include <optional>
#include <span>

namespace snake::qt {

/// The screen of an old phone. Its pixels are called dots here, since each is a square of many
/// device pixels.
inline constexpr int kDotsPerCell = 7;

/// A cell, in rows from the top: `#` is lit, `o` is unlit, and `.` shows what is underneath.
using DotRows = std::array<std::string_view, kDotsPerCell>;

/// A small picture in the two colours of a pixel-art theme.
class DotPicture {
public:
    /// Transparent, and `cells` cells square. Places are counted from its middle dot.
    explicit DotPicture(const Theme& theme, int cells = 1);

    void fill(const QColor& colour) { m_dots.fill(colour); }
    void set(QPoint place, char dot);
    /// Draws `rows`, which face right, in the middle cell and turned to face `heading`.
    void draw(const DotRows& rows, Heading heading = Heading::Right);
    /// Draws rows of any size round `centre`.
    void stamp(std::span<const std::string_view> rows, QPoint centre = {});

    /// Draws a capital or a digit round `centre`.
    void write(char character, char dot, QPoint centre = {});

    [[nodiscard]] QImage& dots() { return m_dots; }
    [[nodiscard]] QImage sprite(int side) const;

private:
    const Theme* m_theme;
    QImage m_dots;
};

/// Turns what `paint` draws on `cells` into dots, as a picture with cells of `side` pixels. The
/// painter's unit is the cell, and its origin is the map's.
[[nodiscard]] QImage pixelated(const QRect& cells, int side, const Theme& theme,
                               const std::function<void(QPainter&)>& paint);

inline constexpr int kDotFontHeight = 5;

/// Capitals three dots wide round the origin, each dot a square of `dot`. Nothing if the font lacks
/// one of the characters.
[[nodiscard]] std::optional<QPainterPath> dotWordShape(const QString& words, double dot);

} // namespace snake::qt
