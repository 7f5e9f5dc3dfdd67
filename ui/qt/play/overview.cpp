#include "ui/qt/play/overview.h"

#include "core/session/session.h"
#include "core/text/messages/board.h"
#include "ui/qt/board/effects/emblems.h"
#include "ui/qt/board/layers/dark_layer.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

namespace snake::qt {
namespace {

constexpr QSize kLargest(190, 128);

} // namespace

Overview::Overview(const GameView& board, QWidget* parent) : QWidget(parent), m_board(&board)
{
    hide();
    bindText(this, &QWidget::setAccessibleName, msg::board::kOverview);
    connect(&board, &GameView::reframed, this, &Overview::follow);
    connect(&Appearance::instance(), &Appearance::changed, this, &Overview::forgetMap);
}

void Overview::forgetMap()
{
    m_map = {};
    update();
}

void Overview::follow()
{
    const bool needed = m_board->session() != nullptr && m_board->isCropped();
    setVisible(needed);
    if (!needed) {
        return;
    }
    const Size map = m_board->mapSize();
    setFixedSize(QSize(map.width, map.height).scaled(kLargest * zoomOf(this), Qt::KeepAspectRatio));
    if (Marks now = marks(); now != m_marks) {
        if (now.addedWalls != m_marks.addedWalls) {
            forgetMap();
        }
        m_marks = std::move(now);
        update();
    }
}

Overview::Marks Overview::marks() const
{
    const Position& position = m_board->session()->game().position();
    const double scale = static_cast<double>(width()) / m_board->mapSize().width;
    Marks marks{QTransform::fromScale(scale, scale).mapRect(m_board->visibleArea()).toRect()
                & rect()};
    marks.addedWalls = position.addedWalls().size();
    marks.isHidden = m_board->session()->hidesBoard();
    marks.isDark = isDark(m_board->session()->game());
    for (const Cell cell : position.food()) {
        marks.food.push_back((centreOf(cell) * scale).toPoint());
    }
    for (const Item& item : position.items()) {
        if (item.kind == Item::Kind::Key) {
            marks.keys.push_back((centreOf(item.cell) * scale).toPoint());
        }
    }
    for (const Snake& snake : position.snakes()) {
        if (snake.length() > 0 && (!marks.isDark || snake.id() == kFirstSnake)) {
            marks.heads.emplace_back((centreOf(snake.head()) * scale).toPoint(),
                                     std::to_underlying(snake.id()));
        }
    }
    return marks;
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    if (m_board->session() == nullptr || m_marks.isHidden) {
        return;
    }
    if (m_map.size() != size() * devicePixelRatioF()) {
        m_map = mapThumbnail({.tiles = m_board->session()->game().position().board().tiles()},
                             size(), devicePixelRatioF(), MapDetail::Ground,
                             sceneryOf(m_board->session()->game().setup()));
    }
    const BoardColours& colours = m_board->theme().board;
    QPainter painter(this);
    if (m_marks.isDark) {
        // Dusk, so that marks made for a pale floor still show.
        painter.fillRect(rect(), mixed(colours.floor, nightColour(m_board->theme()), 0.25));
    } else {
        painter.drawPixmap(0, 0, m_map);
    }
    painter.setPen(colours.wall);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(colours.ink);
    painter.drawRect(m_marks.view.adjusted(0, 0, -1, -1));
    // Food is round and heads are square, so that they differ without colour.
    for (const auto& [head, snake] : m_marks.heads) {
        painter.setBrush(colours.snakes[snake].body);
        painter.drawRect(head.x() - 3, head.y() - 3, 5, 5);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.food);
    for (const QPoint food : m_marks.food) {
        painter.drawEllipse(food, 3, 3);
    }
    for (const QPoint key : m_marks.keys) {
        paintOutlined(painter, starShape(2, 4, 3).translated(key),
                      m_board->theme().isPixelArt ? colours.floor : kGold, colours.ink, 1);
    }
}

} // namespace snake::qt
