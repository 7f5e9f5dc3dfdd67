#include "ui/qt/pages/wordmark.h"

#include "core/text/messages/common.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/scenery.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

// All is measured in cells, from the centre of the first letter's top left cell.

namespace snake::qt {
namespace {

constexpr qreal kCellsHigh = 7;
constexpr qreal kWordWidth = 23;
constexpr qreal kChineseWidth = 10;
constexpr qreal kBodyWidth = 0.84;

/// One snake of the word, by its corners from tail to head.
struct Stroke {
    std::size_t colours = 0;
    QList<QPointF> corners;
    bool hasHead = true;
};

QList<Stroke> strokes()
{
    return {{0, {{0, 4}, {3, 4}, {3, 2}, {0, 2}, {0, 0}, {3, 0}}},
            {1, {{5, 4}, {5, -0.25}, {8, 4.25}, {8, 0}}},
            {2, {{10.3, 2.85}, {12.7, 2.85}}, false},
            {2, {{9.65, 4}, {11.5, -0.4}, {13.35, 4}}},
            {3, {{15, 0}, {15, 4}}},
            {3, {{18, 4}, {15.8, 2}, {18, 0}}},
            {0, {{20, 2}, {22.2, 2}}, false},
            {0, {{23, 0}, {20, 0}, {20, 4}, {23, 4}}}};
}

/// Before the mouth of the E.
constexpr QPointF kFruit(24.2, 4);

QPointF unit(QPointF vector)
{
    return vector / std::hypot(vector.x(), vector.y());
}

QPainterPath roundedPath(const QList<QPointF>& corners)
{
    constexpr qreal kBend = 0.7;
    QPainterPath path(corners.front());
    for (qsizetype i = 1; i + 1 < corners.size(); ++i) {
        path.lineTo(corners[i] + unit(corners[i - 1] - corners[i]) * kBend);
        path.quadTo(corners[i], corners[i] + unit(corners[i + 1] - corners[i]) * kBend);
    }
    path.lineTo(corners.back());
    return path;
}

/// It scales the shapes and not the painter, since Qt flattens a curve that is under one unit long
/// into far more lines than it needs.
void paintSnake(QPainter& painter, const Stroke& stroke, int cell, const BoardColours& board)
{
    const auto paintDisc = [&](QPointF centre, qreal radius, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre * cell, radius * cell, radius * cell);
    };
    const SnakeColours& colours = board.snakes[stroke.colours];
    const QPainterPath path = roundedPath(stroke.corners);
    const QPointF head = stroke.corners.back();
    const auto paintLayer = [&](const QColor& colour, qreal grown, QPointF shift) {
        painter.strokePath(QTransform::fromScale(cell, cell).map(path.translated(shift)),
                           QPen(colour, (kBodyWidth + 2 * grown) * cell, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
        paintDisc(head + shift, (stroke.hasHead ? 0.56 : 0) + grown, colour);
    };
    paintLayer(colours.outline, 0.05, {0, 0.09});
    paintLayer(colours.outline, 0.05, {});
    paintLayer(colours.body, 0, {});

    if (!stroke.hasHead) {
        return;
    }
    const qreal length = path.length();
    for (int spot = 0; spot + 1.2 < length; ++spot) {
        paintDisc(path.pointAtPercent(path.percentAtLength(spot + 0.2)), 0.14, colours.marking);
    }
    const QPointF ahead = unit(head - stroke.corners[stroke.corners.size() - 2]);
    for (const qreal side : {-0.26, 0.26}) {
        const QPointF eye = head + ahead * 0.08 + QPointF(-ahead.y(), ahead.x()) * side;
        paintDisc(eye, 0.21, board.eye);
        paintDisc(eye + ahead * 0.07, 0.115, board.pupil);
    }
}

void paintWord(QPainter& painter, int cell, const BoardColours& board)
{
    for (const Stroke& stroke : strokes()) {
        paintSnake(painter, stroke, cell, board);
    }
    painter.scale(cell, cell);
    painter.translate(kFruit);
    paintFruit(painter, board);
}

/// Each cell is one dot of a phone's screen, and the unlit ones show faintly.
void paintDotWord(QPainter& painter, int cell, const BoardColours& board)
{
    constexpr std::array<std::string_view, 5> kRows{
        ".###.#..#..##..#..#.####", "#....##.#.#..#.#.#..#...", ".##..#.##.####.##...###.",
        "...#.#..#.#..#.#.#..#...", "###..#..#.#..#.#..#.####",
    };
    const int side = cell - std::max(1, cell / 10);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; const std::string_view row : kRows) {
        for (int x = 0; const char dot : row) {
            painter.fillRect(cell * x++ - cell / 2, cell * y - cell / 2, side, side,
                             dot == '#' ? board.ink : mixed(board.floor, board.floorMark, 0.6));
        }
        ++y;
    }
}

void paintFloor(QPainter& painter, const QRect& area, QPoint origin, int cell, const Theme& theme)
{
    QImage squares(2 * cell, 2 * cell, QImage::Format_RGB32);
    squares.fill(theme.board.floor);
    {
        QPainter other(&squares);
        other.fillRect(0, 0, cell, cell, theme.board.otherFloor);
        other.fillRect(cell, cell, cell, cell, theme.board.otherFloor);
    }
    painter.setBrushOrigin(origin);
    painter.setBrush(squares);
    painter.setPen(theme.ui.border);
    painter.drawRoundedRect(QRectF(area).adjusted(1.5, 1.5, -1.5, -1.5), 14 * theme.roundness,
                            14 * theme.roundness);
}

} // namespace

Wordmark::Wordmark()
{
    setMinimumHeight(60);
    keepZoomed(this, [this] { setMaximumHeight(zoomed(this, 260)); });
    nameAccessibly(this, msg::kSnake);
    keepTranslated(this, [this] { update(); });
}

void Wordmark::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Scenery().theme();
    const bool inChinese = codeOf(Translation::instance().language()) == "zh";
    const qreal cellsWide = kWordWidth + (inChinese ? kChineseWidth : 0);
    const int cell =
        std::max(1, static_cast<int>(std::min(height() / kCellsHigh, width() / (cellsWide + 4))));
    const QPoint corner =
        rect().center() - QPoint(qRound((cellsWide + 1) * cell / 2), 5 * cell / 2);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFloor(painter, rect(), corner, cell, theme);
    painter.translate(corner + QPointF(cell, cell) / 2);
    if (inChinese) {
        QFont big = font();
        big.setPixelSize(qRound(2.8 * cell));
        big.setBold(true);
        painter.setFont(big);
        painter.setPen(theme.board.ink);
        painter.drawText(QRectF((kWordWidth + 1) * cell, 0, kChineseWidth * cell, 4 * cell),
                         Qt::AlignCenter, translated(msg::kSnake));
    }
    if (theme.isPixelArt) {
        paintDotWord(painter, cell, theme.board);
    } else {
        paintWord(painter, cell, theme.board);
    }
}

} // namespace snake::qt
