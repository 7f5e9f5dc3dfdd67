#include "ui/qt/editor/canvas/route_layer.h"

#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <span>

namespace snake::qt {
namespace {

/// How far each step lies from the middle of its cells. A straight run moves aside from earlier
/// ones, so that a way taken twice shows twice.
std::vector<QPointF> lanesOf(const editor::Route& route)
{
    constexpr std::array kOffsets{0.0, 0.2, -0.2, 0.36, -0.36};
    using Step = editor::Route::Step;
    std::map<std::pair<Cell, bool>, std::size_t> runsThrough;
    std::vector<QPointF> lanes;
    while (lanes.size() < route.steps.size()) {
        const auto rest = std::span(route.steps).subspan(lanes.size());
        const std::span run(rest.begin(), std::ranges::find_if(rest, [&](Step step) {
                                return step.heading != rest.front().heading;
                            }));
        const bool isLevel = vectorOf(run.front().heading).y() == 0;
        std::size_t lane = runsThrough[{run.front().from, isLevel}];
        for (const Step step : run) {
            lane = std::max(lane, runsThrough[{step.to, isLevel}]);
        }
        for (const Step step : run) {
            runsThrough[{step.from, isLevel}] = runsThrough[{step.to, isLevel}] = lane + 1;
        }
        const double offset = kOffsets[lane % kOffsets.size()];
        lanes.insert(lanes.end(), run.size(), isLevel ? QPointF(0, offset) : QPointF(offset, 0));
    }
    return lanes;
}

QPainterPath lineOf(const editor::Route& route)
{
    const std::vector<QPointF> lanes = lanesOf(route);
    // Where the lanes of two steps meet: each moves the point only across itself.
    const auto joint = [&](std::size_t one, std::size_t next) {
        return lanes[one] == lanes[next] ? lanes[one] : lanes[one] + lanes[next];
    };
    QPainterPath line;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const auto [fromCell, heading, toCell] = route.steps[index];
        const QPointF from = centreOf(fromCell) + joint(index == 0 ? 0 : index - 1, index);
        const QPointF to = centreOf(toCell) + joint(index, std::min(index + 1, lanes.size() - 1));
        const QPointF ahead = vectorOf(heading);
        const bool jumps = shifted(fromCell, heading) != toCell;
        const QPointF tip = jumps ? from + ahead * 0.55 : from + (to - from) * 0.55;
        const QPointF across = vectorOf(clockwise(heading)) * 0.08;
        line.addPolygon(QPolygonF{{from, tip}});
        line.addPolygon(QPolygonF{{tip - ahead * 0.11 + across, tip, tip - ahead * 0.11 - across}});
        line.addPolygon(QPolygonF{{jumps ? to - ahead * 0.55 : tip, to}});
    }
    return line;
}

} // namespace

void RouteLayer::setRoute(Size map, const editor::Route& route)
{
    setSize(map);
    if (route != m_route) {
        m_route = route;
        update();
    }
}

void RouteLayer::paintCells(const CellCanvas& canvas)
{
    if (m_route.steps.empty()) {
        return;
    }
    const Theme& theme = *canvas.theme;
    paintShapes(canvas, canvas.exposed.boundingRect(), [&](QPainter& painter) {
        const QPainterPath line = lineOf(m_route);
        const double width = lineWidth(0.045, painter, theme);
        painter.strokePath(line, roundPen(withOpacity(theme.board.floor, 0.7), 2 * width));
        painter.strokePath(line, roundPen(theme.board.ink, width));
        for (int number = 0; const Cell food : m_route.foods) {
            const QPointF middle = centreOf(food) + QPointF(0.27, -0.27);
            painter.fillPath(ovalShape(middle, 0.22, 0.22), theme.board.ink);
            painter.fillPath(lettering(QString::number(++number), {0.32, 0.24}, painter, theme)
                                 .translated(middle),
                             theme.board.floor);
        }
    });
}

} // namespace snake::qt
