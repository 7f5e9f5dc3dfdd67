#include "ui/qt/board/sprites/pixels.h"

#include "ui/qt/board/sprites/shapes.h"

#include <algorithm>
#include <span>

namespace snake::qt {
namespace {

constexpr int kMiddle = kDotsPerCell / 2;
/// From this many pixels up, a hairline parts each dot from the next.
constexpr int kLeastPartedDot = 5;

constexpr std::string_view kCharacters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+!- ";
/// Each octal digit is a row of three dots, from the top.
constexpr std::array<unsigned, kCharacters.size()> kGlyphs{
    075557, 026227, 071747, 071717, 055711, 074717, 074757, 071122, 075757, 075717,
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
    055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222,
    055557, 055552, 055775, 055255, 055222, 071247, 002720, 022202, 000700, 0};

/// The lit dots of a character, counted from its middle.
std::optional<QList<QPoint>> dotsOf(char character)
{
    const std::size_t index = kCharacters.find(character);
    if (index == std::string_view::npos) {
        return std::nullopt;
    }
    QList<QPoint> dots;
    for (int bit = 0; bit < 3 * kDotFontHeight; ++bit) {
        if (((kGlyphs.at(index) >> bit) & 1U) != 0) {
            dots.append({1 - bit % 3, 2 - bit / 3});
        }
    }
    return dots;
}

QImage enlarged(const QImage& dots, int side, const Theme& theme)
{
    QImage picture(dots.size() / kDotsPerCell * side, QImage::Format_ARGB32_Premultiplied);
    const int dot = side / kDotsPerCell;
    const bool isParted = side % kDotsPerCell == 0 && dot >= kLeastPartedDot;
    const QRgb ink = theme.board.ink.rgb();
    const QRgb hairline = theme.board.floorMark.rgb();
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(
            dots.constScanLine((2 * y + 1) * kDotsPerCell / (2 * side)));
        auto* to = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const QRgb colour = from[(2 * x + 1) * kDotsPerCell / (2 * side)];
            to[x] = isParted && colour == ink && (x % dot == 0 || y % dot == 0) ? hairline : colour;
        }
    }
    return picture;
}

} // namespace

DotPicture::DotPicture(const Theme& theme, int cells)
    : m_theme(&theme)
    , m_dots(blankSprite(kDotsPerCell, cells))
{
}

void DotPicture::set(QPoint place, char dot)
{
    if (dot != '.') {
        m_dots.setPixelColor(m_dots.rect().center() + place,
                             dot == '#' ? m_theme->board.ink : m_theme->board.floor);
    }
}

void DotPicture::draw(const DotRows& rows, Heading heading)
{
    const QPoint ahead = vectorOf(heading).toPoint();
    const QPoint aside = vectorOf(clockwise(heading)).toPoint();
    for (int y = -kMiddle; const std::string_view row : rows) {
        for (int x = -kMiddle; const char dot : row) {
            set(ahead * x++ + aside * y, dot);
        }
        ++y;
    }
}

void DotPicture::stamp(std::span<const std::string_view> rows, QPoint centre)
{
    for (int y = -static_cast<int>(rows.size() / 2); const std::string_view row : rows) {
        for (int x = -static_cast<int>(row.size() / 2); const char dot : row) {
            set(centre + QPoint(x++, y), dot);
        }
        ++y;
    }
}

void DotPicture::write(char character, char dot, QPoint centre)
{
    for (const QPoint place : dotsOf(character).value_or(QList<QPoint>())) {
        set(centre + place, dot);
    }
}

QImage DotPicture::sprite(int side) const
{
    return enlarged(m_dots, side, *m_theme);
}

QImage pixelated(const QRect& cells, int side, const Theme& theme,
                 const std::function<void(QPainter&)>& paint)
{
    QImage dots(cells.size() * kDotsPerCell, QImage::Format_ARGB32_Premultiplied);
    dots.fill(Qt::transparent);
    {
        QPainter painter(&dots);
        painter.setPen(Qt::NoPen);
        painter.scale(kDotsPerCell, kDotsPerCell);
        painter.translate(-cells.topLeft());
        paint(painter);
    }
    const QRgb ink = theme.board.ink.rgb();
    const QRgb floor = theme.board.floor.rgb();
    for (QRgb& dot : std::span(reinterpret_cast<QRgb*>(dots.bits()),
                               static_cast<std::size_t>(dots.sizeInBytes()) / sizeof(QRgb))) {
        if (qAlpha(dot) < 128) {
            dot = 0;
            continue;
        }
        const int grey = qGray(qUnpremultiply(dot));
        dot = std::abs(grey - qGray(ink)) < std::abs(grey - qGray(floor)) ? ink : floor;
    }
    return enlarged(dots, side, theme);
}

std::optional<QPainterPath> dotWordShape(const QString& words, double dot)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    // Off the half dot, where rounding would make some dots wider than others.
    QPointF middle(1.51 - 2 * static_cast<double>(words.size()), -0.49);
    for (const QChar character : words.toUpper()) {
        const auto dots = dotsOf(character.toLatin1());
        if (!dots) {
            return std::nullopt;
        }
        for (const QPoint place : *dots) {
            shape.addRect(QRectF((middle + place) * dot, QSizeF(dot, dot)));
        }
        middle.rx() += 4;
    }
    return shape;
}

} // namespace snake::qt
