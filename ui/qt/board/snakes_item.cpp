#include "ui/qt/board/snakes_item.h"

#include "ui/qt/board/shapes.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr std::uint32_t kSerialMask = 0x7FFF'FFFF;

/// The tongue comes out when food is this near, straight ahead.
constexpr int kSmellingDistance = 3;

/// The `index`-th cell from the head, or one past the tail for the cell just left.
std::optional<Cell> cellOf(const Snake& snake, int index)
{
    if (index < snake.length()) {
        return snake.segment(index).cell;
    }
    return index == snake.length()
               ? snake.vacated().transform([](Segment left) { return left.cell; })
               : std::nullopt;
}

/// The cell and the portals next to it, into which a body reaches.
void addWithPortals(std::vector<Cell>& cells, const Board& board, Cell cell)
{
    cells.push_back(cell);
    for (const Heading heading : kHeadings) {
        if (const Cell next = wrapped(cell, heading, board.size());
            board.tiles()[next].isPortal()) {
            cells.push_back(next);
        }
    }
}

/// Draws the part of `sprite` that falls in `cell`, with its middle `offset` from the cell's.
void drawWithin(const CellCanvas& canvas, Cell cell, QPoint offset, const QImage& sprite)
{
    const QRect area = canvas.rectOf(cell);
    const int margin = (sprite.width() - canvas.side) / 2;
    const QPoint corner = area.topLeft() + offset - QPoint(margin, margin);
    const QRect shown = area & sprite.rect().translated(corner);
    if (!shown.isEmpty()) {
        canvas.painter->drawImage(shown.topLeft(), sprite, shown.translated(-corner));
    }
}

} // namespace

void SnakesItem::reset()
{
    m_moved.fill(false);
    if (m_traces.size() != size()) {
        m_traces = Grid<Trace>(size());
    }
    if (game() == nullptr) {
        return;
    }
    for (const Snake& snake : position().snakes()) {
        auto serial = static_cast<std::uint32_t>(snake.length());
        for (const Cell cell : snake.body()) {
            m_traces[cell] = {.serial = serial-- & kSerialMask};
        }
    }
}

void SnakesItem::followTick()
{
    for (const Snake& snake : position().snakes()) {
        m_moved[std::to_underlying(snake.id())] = snake.alive();
        if (snake.alive()) {
            const std::uint32_t behind =
                snake.length() > 1 ? m_traces[snake.segment(1).cell].serial : 0U;
            m_traces[snake.head()] = {.serial = (behind + 1) & kSerialMask};
        }
    }
    for (const GameEvent& event : game()->events()) {
        if (event.kind == GameEvent::Kind::Ate) {
            m_traces[event.cell].isFed = 1;
        }
    }
}

void SnakesItem::addAnimatedCells(std::vector<Cell>& cells) const
{
    if (game() == nullptr) {
        return;
    }
    const Board& board = position().board();
    for (const Snake& snake : position().snakes()) {
        if (snake.length() == 0) {
            continue;
        }
        const auto add = [&](int first, int last) {
            for (int index = first; index <= last; ++index) {
                if (const auto cell = cellOf(snake, index)) {
                    addWithPortals(cells, board, *cell);
                }
            }
        };
        cells.push_back(wrapped(snake.head(), snake.segment(0).heading, size()));
        add(0, kHeadReach);
        add(std::max(kHeadReach + 1, snake.length() - kLongestTaper), snake.length());
    }
}

Glide SnakesItem::glideOf(const Snake& snake, int side) const
{
    const int left = m_moved[std::to_underlying(snake.id())] ? qRound((1 - progress()) * side) : 0;
    // A snake that has just shrunk has no way from its tail to the cell that it left.
    const bool tailMoved = snake.vacated()
                           && position().board().neighbour(
                                  snake.vacated()->cell, snake.segment(snake.length() - 1).heading)
                                  == snake.tail();
    return {.side = side, .head = left, .tail = tailMoved ? left : 0};
}

int SnakesItem::indexIn(const Snake& snake, Cell cell) const
{
    const std::uint32_t head = m_traces[snake.head()].serial;
    return static_cast<int>((head - m_traces[cell].serial) & kSerialMask);
}

FaceLook SnakesItem::faceOf(const Snake& snake) const
{
    FaceLook look{snake.segment(0).heading, snake.nextHeading()};
    if (!snake.alive()) {
        look.mood = FaceLook::Mood::Dead;
    } else if (look.next == look.heading) {
        std::optional<Cell> ahead = snake.head();
        for (int step = 0; step < kSmellingDistance && ahead; ++step) {
            ahead = position().board().neighbour(*ahead, look.heading);
            if (ahead && position().food().contains(*ahead)) {
                look.mood = FaceLook::Mood::Hungry;
            }
        }
    }
    return look;
}

void SnakesItem::paintCells(const CellCanvas& canvas)
{
    // Tails first: a head that follows one closely goes over it.
    for (const Snake& snake : position().snakes()) {
        if (snake.length() > 0 && glideOf(snake, canvas.side).tail > 0) {
            paintPiece(canvas, snake, snake.length(), snake.vacated()->cell);
        }
    }
    const auto paintOccupant = [&](Cell cell) {
        if (const auto id = position().occupant(cell)) {
            paintPiece(canvas, position().snake(*id), indexIn(position().snake(*id), cell), cell);
        }
    };
    CellCanvas bodies = canvas;
    // What shows in a portal belongs to the cell next to it.
    canvas.forEachCell([&](Cell cell) {
        if (position().board().tiles()[cell].isPortal()) {
            for (const Heading heading : kHeadings) {
                const Cell next = wrapped(cell, heading, size());
                bodies.exposed += QRect(next.x, next.y, 1, 1);
            }
        }
    });
    bodies.forEachCell(paintOccupant);
    for (const Snake& snake : position().snakes()) {
        if (snake.length() > 0) {
            paintFace(canvas, snake);
        }
    }
}

void SnakesItem::paintPiece(const CellCanvas& canvas, const Snake& snake, int index, Cell cell)
{
    BodyPiece piece = pieceOf(snake, index, glideOf(snake, canvas.side));
    if (index < snake.length()) {
        paintPortalEnd(canvas, piece, cell, BodyPiece::Form::Emerging);
        piece.form = m_traces[cell].isFed != 0 ? BodyPiece::Form::Fed : BodyPiece::Form::Plain;
    }
    if (index > 0) {
        paintPortalEnd(canvas, piece, cell, BodyPiece::Form::Sinking);
    }
    canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                              m_pieces.sprite(piece, canvas.side, *canvas.theme));
}

/// Carries `piece` on into the portal that it leads to or comes from, if there is one.
void SnakesItem::paintPortalEnd(const CellCanvas& canvas, BodyPiece piece, Cell cell,
                                BodyPiece::Form form)
{
    const bool sinks = form == BodyPiece::Form::Sinking;
    const Cell portal = wrapped(cell, sinks ? piece.out : opposite(piece.in), size());
    if (!position().board().tiles()[portal].isPortal()) {
        return;
    }
    const int shift = sinks ? canvas.side : -canvas.side;
    piece.toHead = static_cast<std::int16_t>(piece.toHead - shift);
    piece.toTail = static_cast<std::int16_t>(piece.toTail + shift);
    piece.in = piece.out = sinks ? piece.out : piece.in;
    piece.form = form;
    canvas.painter->drawImage(canvas.rectOf(portal).topLeft(),
                              m_pieces.sprite(piece, canvas.side, *canvas.theme));
}

void SnakesItem::paintFace(const CellCanvas& canvas, const Snake& snake)
{
    const QImage& face = m_faces.sprite(faceOf(snake), canvas.side, *canvas.theme);
    paintRiding(canvas, snake, 0, face);

    const Heading heading = snake.segment(0).heading;
    const QPoint toHead =
        -vectorOf(heading).toPoint() * (canvas.side + glideOf(snake, canvas.side).head);
    drawWithin(canvas, wrapped(snake.head(), heading, size()), toHead, face);

    if (position().snakes().size() > 1 && snake.length() > 1) {
        paintRiding(canvas, snake, 1, m_numbers.sprite({snake.id()}, canvas.side, *canvas.theme));
    }
}

/// Paints `sprite` on its way into the `index`-th cell. The cell that it comes from may be on the
/// far side of an edge or a portal, so each cell gets its own part.
void SnakesItem::paintRiding(const CellCanvas& canvas, const Snake& snake, int index,
                             const QImage& sprite)
{
    const int left = glideOf(snake, canvas.side).head;
    const QPoint forward = vectorOf(snake.segment(index).heading).toPoint();
    drawWithin(canvas, snake.segment(index).cell, -forward * left, sprite);
    if (const auto behind = cellOf(snake, index + 1); behind && left > 0) {
        drawWithin(canvas, *behind, forward * (canvas.side - left), sprite);
    }
}

} // namespace snake::qt
