#include "ui/qt/board/layers/snake_layer.h"

#include "ui/qt/board/sprites/shapes.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {
namespace {

/// A body may lie on one cell any number of times. Those further down would not show.
constexpr int kDeepestPile = 4;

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

/// The segment that carries the Arcade's multiplier, while there is one. Behind the head, it hides
/// nothing that the player is about to meet.
std::optional<Segment> multiplierSegment(const Game& game)
{
    const Snake& snake = game.snake();
    if (!game.arcade() || game.arcade()->multiplier() < 2 || game.isOver()) {
        return std::nullopt;
    }
    return snake.segment(std::min(2, snake.length() - 1));
}

/// The cells that a sprite three cells square touches on its way into `segment`.
std::vector<Cell> cellsAround(Segment segment, Size map)
{
    const QRect around(segment.cell.x - 1, segment.cell.y - 1, 3, 3);
    const QRect area = (around | around.translated(-vectorOf(segment.heading).toPoint()))
                       & QRect(0, 0, map.width, map.height);
    std::vector<Cell> cells;
    for (const Cell place : CellRange({area.width(), area.height()})) {
        cells.push_back({area.x() + place.x, area.y() + place.y});
    }
    return cells;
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

void SnakeLayer::reset()
{
    m_trails.fill({});
    if (m_serials.size() != size()) {
        m_serials = Grid<std::uint32_t>(size());
    }
    if (game() != nullptr) {
        for (const Snake& snake : position().snakes()) {
            retrace(snake);
        }
    }
}

void SnakeLayer::followTick()
{
    for (const Snake& snake : position().snakes()) {
        const auto did = [&](GameEvent::Kind kind) {
            return std::ranges::any_of(game()->events(), [&](const GameEvent& event) {
                return event.kind == kind && event.snake == snake.id();
            });
        };
        Trail& trail = m_trails[std::to_underlying(snake.id())];
        const bool turnedRound = did(GameEvent::Kind::Flipped);
        if (!turnedRound && !(snake.alive() && snake.hasMoved())) {
            trail.lastStep = Trail::Step::Stood;
            continue;
        }

        trail.lastStep = turnedRound ? Trail::Step::TurnedRound : Trail::Step::Moved;
        ++trail.headSerial;
        trail.traces.push_front({.isFed = did(GameEvent::Kind::Ate)});
        trail.traces.resize(static_cast<std::size_t>(snake.length()));
        if (turnedRound) {
            std::ranges::reverse(trail.traces);
            retrace(snake);
        } else {
            trace(snake, 0);
        }
    }
}

void SnakeLayer::retrace(const Snake& snake)
{
    m_trails[std::to_underlying(snake.id())].traces.resize(
        static_cast<std::size_t>(snake.length()));
    for (int index = snake.length(); index-- > 0;) {
        trace(snake, index);
    }
}

/// Lays one segment over all those behind it.
void SnakeLayer::trace(const Snake& snake, int index)
{
    Trail& trail = m_trails[std::to_underlying(snake.id())];
    const auto [cell, heading] = snake.segment(index);
    const std::uint32_t serial = trail.headSerial - static_cast<std::uint32_t>(index);
    // The cell's last serial may be that of another snake, or of a tail that is long gone.
    const std::uint32_t toBelow = serial - std::exchange(m_serials[cell], serial);
    const bool isOver = std::cmp_less(toBelow, snake.length() - index)
                        && snake.segment(index + static_cast<int>(toBelow)).cell == cell;
    const std::optional<Cell> behind = cellOf(snake, index + 1);

    Trace& traced = trail.traces[static_cast<std::size_t>(index)];
    traced.toBelow = isOver ? static_cast<int>(toBelow) : 0;
    traced.isLeap = position().twists().has(Twist::Warp) && behind
                    && position().board().neighbour(*behind, heading) != cell;
}

void SnakeLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    if (game() == nullptr) {
        return;
    }
    if (const auto segment = multiplierSegment(*game())) {
        std::ranges::copy(cellsAround(*segment, size()), std::back_inserter(cells));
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

Glide SnakeLayer::glideOf(const Snake& snake, int side) const
{
    const Trail& trail = trailOf(snake);
    const int left = qRound((1 - progress()) * side);
    switch (trail.lastStep) {
    case Trail::Step::Stood: return {.side = side};
    case Trail::Step::TurnedRound: return {.side = side, .tail = -left};
    case Trail::Step::Moved: break;
    }

    // A snake that has just shrunk has no way from its tail to the cell that it left.
    const bool tailMoved =
        snake.vacated()
        && (trail.traces.back().isLeap
            || position().board().neighbour(snake.vacated()->cell,
                                            snake.segment(snake.length() - 1).heading)
                   == snake.tail());
    return {.side = side, .head = left, .tail = tailMoved ? left : 0};
}

FaceLook SnakeLayer::faceOf(const Snake& snake) const
{
    FaceLook look{snake.segment(0).heading, snake.nextHeading()};
    look.isGentle = snake.id() == kFirstSnake && position().twists().has(Twist::Peaceful) ? 1 : 0;
    if (!snake.alive()) {
        look.mood = FaceLook::Mood::Dead;
    } else if (look.next == look.heading) {
        std::optional<Cell> ahead = snake.head();
        for (int step = 0; step < kSmellingDistance && ahead; ++step) {
            ahead = position().board().neighbour(*ahead, look.heading);
            if (ahead && position().food().contains(*ahead) && !position().hazardAt(*ahead)) {
                look.mood = FaceLook::Mood::Hungry;
            }
        }
    }
    return look;
}

void SnakeLayer::paintCells(const CellCanvas& canvas)
{
    // Tails first: a head that follows one closely goes over it.
    for (const Snake& snake : position().snakes()) {
        if (snake.length() > 0 && glideOf(snake, canvas.side).tail > 0) {
            paintPiece(canvas, snake, snake.length(), BodyPiece::Level::Ground);
        }
    }
    const auto paintOccupant = [&](Cell cell) {
        if (const auto id = position().occupant(cell)) {
            const Snake& snake = position().snake(*id);
            paintPile(canvas, snake, static_cast<int>(trailOf(snake).headSerial - m_serials[cell]),
                      1);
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
    if (const auto segment = multiplierSegment(*game())) {
        paintMultiplier(canvas, *segment);
    }
    for (const Snake& snake : position().snakes()) {
        if (snake.length() > 0) {
            paintFace(canvas, snake);
        }
    }

    // Last, so that a face goes through its gate and not over it.
    for (const auto& [cell, gate] : m_gatesToPaint) {
        canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                  m_gates.sprite(gate, canvas.side, *canvas.theme));
    }
    m_gatesToPaint.clear();
}

/// Paints a segment over those under it on its cell.
void SnakeLayer::paintPile(const CellCanvas& canvas, const Snake& snake, int index, int depth)
{
    const int toBelow = trailOf(snake).traces[static_cast<std::size_t>(index)].toBelow;
    const bool isBridge = toBelow > 0 && index + toBelow < snake.length() && depth < kDeepestPile;
    if (isBridge) {
        paintPile(canvas, snake, index + toBelow, depth + 1);
    }
    paintPiece(canvas, snake, index,
               isBridge ? BodyPiece::Level::Bridge : BodyPiece::Level::Ground);
}

void SnakeLayer::paintPiece(const CellCanvas& canvas, const Snake& snake, int index,
                            BodyPiece::Level level)
{
    const Cell cell = *cellOf(snake, index);
    const Glide glide = glideOf(snake, canvas.side);
    const auto traceAt = [&](int at) {
        return trailOf(snake).traces[static_cast<std::size_t>(at)];
    };
    BodyPiece piece = pieceOf(snake, index, glide);
    if (snake.id() == kFirstSnake && position().twists().has(Twist::Gaps)) {
        piece.build = position().isGap(cell) ? BodyPiece::Build::Gap : BodyPiece::Build::Bead;
    }

    if (index < snake.length()) {
        if (!traceAt(index).isLeap) {
            paintPortalEnd(canvas, piece, cell, BodyPiece::Form::Emerging);
        } else if (index + 1 < snake.length() || glide.tail > 0) {
            m_gatesToPaint.emplace_back(cell, GateLook{opposite(piece.in)});
        }
        piece.form = traceAt(index).isFed ? BodyPiece::Form::Fed : BodyPiece::Form::Plain;
    }
    if (index > 0 && traceAt(index - 1).isLeap) {
        m_gatesToPaint.emplace_back(cell, GateLook{piece.out});
    } else if (index > 0) {
        paintPortalEnd(canvas, piece, cell, BodyPiece::Form::Sinking);
    }
    if (!snake.alive() && position().snakes().size() > 1) {
        piece.form = BodyPiece::Form::Dead;
    }
    piece.level = level;
    canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                              m_pieces.sprite(piece, canvas.side, *canvas.theme));
}

/// Carries `piece` on into the portal that it leads to or comes from, if there is one.
void SnakeLayer::paintPortalEnd(const CellCanvas& canvas, BodyPiece piece, Cell cell,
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

void SnakeLayer::paintFace(const CellCanvas& canvas, const Snake& snake)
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

void SnakeLayer::paintMultiplier(const CellCanvas& canvas, Segment segment)
{
    const Arcade& arcade = *game()->arcade();
    const MultiplierLook look{
        static_cast<std::uint8_t>(arcade.multiplier()),
        static_cast<std::uint8_t>(MultiplierLook::kWhole * arcade.comboTicksLeft()
                                  / arcade.comboWindow())};
    const QImage& sprite = m_multipliers.sprite(look, canvas.side, *canvas.theme);
    const QPoint corner =
        canvas.rectOf(segment.cell).topLeft()
        - vectorOf(segment.heading).toPoint() * glideOf(game()->snake(), canvas.side).head;
    for (const Cell cell : cellsAround(segment, size())) {
        drawWithin(canvas, cell, corner - canvas.rectOf(cell).topLeft(), sprite);
    }
}

/// Paints `sprite` on its way into the `index`-th cell. The cell that it comes from may be on the
/// far side of an edge or a portal, so each cell gets its own part.
void SnakeLayer::paintRiding(const CellCanvas& canvas, const Snake& snake, int index,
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
