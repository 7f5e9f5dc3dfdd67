#include "ui/console/widgets/session_view.h"

#include "core/session/followed_snake.h"
#include "ui/console/widgets/page.h"
#include "ui/console/widgets/panel_drawing.h"

namespace snake::console {
namespace {

constexpr EnumTable<Heading, char32_t> kArrows(
    {{Heading::Up, U'↑'}, {Heading::Right, U'→'}, {Heading::Down, U'↓'}, {Heading::Left, U'←'}});

Cell placeOf(Cell cell, Rect view, const GameLayout& layout)
{
    const Rect field = layout.field();
    const Cell offset{cell.x - view.x, cell.y - view.y};
    return layout.scale == Scale::Cells ? Cell{field.x + offset.x * 2, field.y + offset.y}
                                        : Cell{field.x + offset.x, field.y + offset.y / 2};
}

/// An arrow on the frame for each food that is out of sight.
void pointToFood(Canvas& canvas, const Game& game, Rect view, const GameLayout& layout)
{
    for (const Cell food : game.position().food()) {
        if (view.contains(food)) {
            continue;
        }
        const Cell nearest{std::clamp(food.x, view.x, view.right() - 1),
                           std::clamp(food.y, view.y, view.bottom() - 1)};
        Cell at = placeOf(nearest, view, layout);
        char32_t arrow = 0;
        if (std::abs(food.x - nearest.x) > std::abs(food.y - nearest.y)) {
            arrow = food.x < nearest.x ? U'<' : U'>';
            at.x = food.x < nearest.x ? layout.board.x : layout.board.right() - 1;
        } else {
            arrow = food.y < nearest.y ? U'^' : U'v';
            at.y = food.y < nearest.y ? layout.board.y : layout.board.bottom() - 1;
        }
        canvas.put(at, arrow, {Colour::White, Colour::Red});
    }
}

/// While the game waits, shows which way each snake will set off.
void pointAhead(Canvas& canvas, const Game& game, const Scene& scene, Rect view,
                const GameLayout& layout)
{
    for (const Snake& snake : game.position().snakes()) {
        const Cell ahead =
            snake.alive() ? shifted(snake.head(), snake.nextHeading()) : Cell{-1, -1};
        if (view.contains(ahead)
            && scene[{ahead.x - view.x, ahead.y - view.y}].kind == Piece::Kind::Floor) {
            canvas.put(placeOf(ahead, view, layout), kArrows[snake.nextHeading()], style::kStrong);
        }
    }
}

void placeCard(Canvas& canvas, const Card& card, const GameLayout& layout, int headRow)
{
    const Rect stage = layout.stage;
    const Size size = card.sizeWithin(canvas, stage.width);
    const Rect under = stage.below(layout.board.bottom() - stage.y);
    if (size.height <= under.height) {
        card.draw(canvas, under.topmost(size.height).centred(size));
    } else if (card.rowsWithin(canvas, under.width) <= under.height) {
        card.drawBare(canvas, under);
    } else {
        const bool headIsHigh = headRow < layout.board.y + layout.board.height / 2;
        const int top = headIsHigh ? headRow + 1 : stage.y;
        const int bottom = headIsHigh ? stage.bottom() : headRow;
        const Rect side{stage.x, top, stage.width, bottom - top};
        card.draw(canvas, (size.height <= side.height ? side : stage).centred(size));
    }
}

} // namespace

Card cardOf(const std::optional<Banner>& banner)
{
    Card card;
    if (banner) {
        card.add(banner->title, style::kStrong);
        if (banner->stars) {
            card.add(starsText(*banner->stars), style::kNotice);
        }
        card.add(banner->detail, style::kPlain);
        for (const Text& fact : banner->facts) {
            card.add(fact, style::kPlain);
        }
        card.add(banner->prompt, style::kKey);
    }
    return card;
}

void SessionView::draw(Canvas& canvas, const Session& session, const Text& heading,
                       const Card& card, Look look)
{
    const Game& game = session.game();
    const GameLayout layout = layoutFor(canvas.display(), game.setup());
    const Cell head = followedSnake(game).head();
    const Rect view =
        following({m_viewCorner.x, m_viewCorner.y, layout.cells.width, layout.cells.height}, head,
                  game.setup().map.size());
    m_viewCorner = view.corner();

    if (layout.isFramed) {
        canvas.frame(layout.board, style::kFaint);
    }
    const Scene scene = sceneOf(game, view, session.ghost(), session.plan());
    drawScene(canvas, layout.field().corner(), scene, layout.scale, look);
    pointToFood(canvas, game, view, layout);
    if (session.phase() == Phase::Ready && layout.scale == Scale::Cells) {
        pointAhead(canvas, game, scene, view, layout);
    }
    drawPanel(canvas, layout.panel, heading, session, look);
    if (!card.empty()) {
        placeCard(canvas, card, layout, placeOf(head, view, layout).y);
    }
}

} // namespace snake::console
