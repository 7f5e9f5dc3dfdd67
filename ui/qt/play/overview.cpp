#include "ui/qt/play/overview.h"

#include "core/session/session.h"
#include "core/text/messages/board.h"
#include "ui/qt/board/effects/emblems.h"
#include "ui/qt/board/layers/dark_layer.h"
#include "ui/qt/board/sprites/pieces.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QMouseEvent>

namespace snake::qt {
namespace {

QPixmap groundOf(const GameView* board, QSize size, qreal pixelRatio)
{
    const Game& game = board->session()->game();
    return mapThumbnail({.tiles = game.position().board().tiles()}, size, pixelRatio,
                        MapDetail::Ground, sceneryOf(game.setup()));
}

} // namespace

Overview::Overview(const BoardView& view, QSize largest, DrawMap draw, QWidget* parent)
    : QWidget(parent)
    , m_view(&view)
    , m_largest(largest)
    , m_draw(std::move(draw))
{
    bindText(this, &QWidget::setAccessibleName, msg::board::kOverview);
    keepThemed(this, [this] { forgetMap(); });
    keepZoomed(this, [this] { forgetMap(); });
}

void Overview::forgetMap()
{
    m_picture = {};
    updateGeometry();
    update();
}

QSize Overview::sizeHint() const
{
    const Size map = m_view->mapSize();
    return QSize(map.width, map.height)
        .scaled(m_largest * zoomOf(this), Qt::KeepAspectRatio)
        .expandedTo({1, 1})
        .grownBy(contentsMargins());
}

const QPixmap& Overview::picture()
{
    if (m_picture.size() != contentsRect().size() * devicePixelRatioF()) {
        m_picture = m_draw(contentsRect().size(), devicePixelRatioF());
    }
    return m_picture;
}

qreal Overview::scale() const
{
    return static_cast<qreal>(contentsRect().width()) / m_view->mapSize().width;
}

QRectF Overview::viewFrame() const
{
    const QRectF seen = QTransform::fromScale(scale(), scale()).mapRect(m_view->visibleArea());
    return seen.translated(contentsRect().topLeft()) & contentsRect();
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.ui.border);
    painter.setBrush(theme.ui.card);
    const qreal radius = 6 * theme.roundness;
    painter.drawRoundedRect(QRectF(contentsRect()).adjusted(-4.5, -4.5, 4.5, 4.5), radius, radius);
    painter.drawPixmap(contentsRect().topLeft(), picture());
    painter.setPen(QPen(theme.board.ink, 2));
    painter.setBrush(withOpacity(theme.ui.accent, 0.2));
    painter.drawRect(viewFrame());
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = (event->position() - contentsRect().topLeft()) / scale();
    emit cellChosen({static_cast<int>(at.x()), static_cast<int>(at.y())});
}

GameOverview::GameOverview(const GameView& board, QWidget* parent)
    : Overview(board, {190, 128}, std::bind_front(groundOf, &board), parent)
    , m_board(&board)
{
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents); // A click anywhere steers.
    connect(&board, &GameView::reframed, this, &GameOverview::follow);
}

void GameOverview::follow()
{
    const bool needed = m_board->session() != nullptr && m_board->isCropped();
    setVisible(needed);
    if (!needed) {
        return;
    }
    setFixedSize(sizeHint());
    if (Marks now = marks(); now != m_marks) {
        if (now.addedWalls != m_marks.addedWalls) {
            forgetMap();
        }
        m_marks = std::move(now);
        update();
    }
}

GameOverview::Marks GameOverview::marks() const
{
    const Position& position = m_board->session()->game().position();
    Marks marks{viewFrame().toRect()};
    marks.addedWalls = position.addedWalls().size();
    marks.isHidden = m_board->session()->hidesBoard();
    marks.isDark = isDark(m_board->session()->game());
    for (const Cell cell : position.food()) {
        marks.food.push_back((centreOf(cell) * scale()).toPoint());
    }
    for (const Item& item : position.items()) {
        if (item.kind == Item::Kind::Key) {
            marks.keys.push_back((centreOf(item.cell) * scale()).toPoint());
        }
    }
    for (const Cell cell : position.exits()) {
        marks.exits.push_back((centreOf(cell) * scale()).toPoint());
    }
    marks.isExitOpen = position.isExitOpen();
    for (const Snake& snake : position.snakes()) {
        if (snake.length() > 0 && (!marks.isDark || snake.id() == kFirstSnake)) {
            marks.heads.emplace_back((centreOf(snake.head()) * scale()).toPoint(),
                                     std::to_underlying(snake.id()));
        }
    }
    return marks;
}

void GameOverview::paintEvent(QPaintEvent* /*event*/)
{
    if (m_board->session() == nullptr || m_marks.isHidden) {
        return;
    }
    const BoardColours& colours = m_board->theme().board;
    QPainter painter(this);
    if (m_marks.isDark) {
        // Dusk, so that marks made for a pale floor still show.
        painter.fillRect(rect(), mixed(colours.floor, nightColour(m_board->theme()), 0.25));
    } else {
        painter.drawPixmap(0, 0, picture());
    }
    painter.setPen(colours.wall);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(colours.ink);
    painter.drawRect(m_marks.view.adjusted(0, 0, -1, -1));
    if (!m_marks.exits.empty()) {
        constexpr int kSide = 14;
        const PieceLook look{Tile::exit(),
                             m_marks.isExitOpen ? PieceLook::kWhole : std::uint8_t{0}};
        const QImage arch =
            paintSprite(look, qRound(kSide * devicePixelRatioF()), m_board->theme());
        for (const QPoint exit : m_marks.exits) {
            painter.drawImage(QRect(exit.x() - kSide / 2, exit.y() - kSide / 2, kSide, kSide),
                              arch);
        }
    }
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
