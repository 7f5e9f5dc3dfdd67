#include "ui/console/widgets/session_view.h"

#include "core/screens/hud/banners.h"
#include "core/session/stepper.h"
#include "ui/console/widgets/headline.h"
#include "ui/console/widgets/page.h"
#include "ui/console/widgets/panel.h"

#include <algorithm>
#include <ranges>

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

/// Where on the frame an arrow points to a cell that is out of sight, and which arrow.
std::pair<Cell, char32_t> arrowTo(Cell cell, Rect view, const GameLayout& layout)
{
    const Cell nearest{std::clamp(cell.x, view.x, view.right() - 1),
                       std::clamp(cell.y, view.y, view.bottom() - 1)};
    const Cell at = placeOf(nearest, view, layout);
    if (std::abs(cell.x - nearest.x) > std::abs(cell.y - nearest.y)) {
        return cell.x < nearest.x ? std::pair(Cell{layout.board.x, at.y}, U'<')
                                  : std::pair(Cell{layout.board.right() - 1, at.y}, U'>');
    }
    return cell.y < nearest.y ? std::pair(Cell{at.x, layout.board.y}, U'^')
                              : std::pair(Cell{at.x, layout.board.bottom() - 1}, U'v');
}

/// An arrow on the frame for each food, key or open exit that is out of sight.
void pointToFood(Canvas& canvas, const Game& game, Rect view, const GameLayout& layout)
{
    const Position& position = game.position();
    const auto pointTo = [&](Cell food, bool isKey) {
        if (view.contains(food)) {
            return;
        }
        const auto [at, arrow] = arrowTo(food, view, layout);
        canvas.put(at, isKey ? U'k' : arrow,
                   isKey ? style::kFeat : Style{Colour::White, Colour::Red});
    };
    for (const Item& item : position.items()) {
        if (item.kind == Item::Kind::Key || position.food().contains(item.cell)) {
            pointTo(item.cell, item.kind == Item::Kind::Key);
        }
    }
    for (const Cell exit : position.isExitOpen() ? position.exits() : std::span<const Cell>()) {
        pointTo(exit, false);
    }
}

void drawHint(Canvas& canvas, const Stepper& stepper, Rect view, const GameLayout& layout)
{
    if (const std::optional<Segment> step = stepper.hintedStep();
        step && view.contains(step->cell)) {
        canvas.put(placeOf(step->cell, view, layout), kArrows[step->heading], style::kSelected);
    }
}

/// While the game waits, shows which way each snake will set off.
void pointAhead(Canvas& canvas, const Game& game, const Scene& scene, Rect view,
                const GameLayout& layout)
{
    for (const Snake& snake : game.position().snakes()) {
        const Cell ahead =
            snake.alive() ? shifted(snake.head(), snake.nextHeading()) : Cell{-1, -1};
        if (view.contains(ahead) && scene[{ahead.x - view.x, ahead.y - view.y}].isFloor()) {
            canvas.put(placeOf(ahead, view, layout), kArrows[snake.nextHeading()], style::kStrong);
        }
    }
}

/// While the game waits, says which snake is the lone player's, if there is a free row beside it.
void pointOutPlayer(Canvas& canvas, const Session& session, const Scene& scene, Rect view,
                    const GameLayout& layout)
{
    const Snake& snake = session.game().snake();
    const Text tag = session.tagOf(kFirstSnake);
    const int columns = canvas.columnsOf(tag);
    for (const Cell step : {Cell{0, -1}, Cell{0, 1}, Cell{1, 0}, Cell{-(columns + 1) / 2, 0}}) {
        const Cell first{snake.head().x + step.x, snake.head().y + step.y};
        const auto isFree = [&](int along) {
            const Cell cell{first.x + along, first.y};
            return view.contains(cell) && cell != shifted(snake.head(), snake.nextHeading())
                   && scene[{cell.x - view.x, cell.y - view.y}].isFloor();
        };
        if (std::ranges::all_of(std::views::iota(0, (columns + 1) / 2), isFree)) {
            const Cell at = placeOf(first, view, layout);
            canvas.write({at.x, at.y, columns, 1}, tag, style::kSelected);
            return;
        }
    }
}

/// The Arcade's multiplier rides behind the head. Its timer is a fuse along the body, and both turn
/// red when it is about to run out.
void drawMultiplier(Canvas& canvas, const Game& game, Rect view, const GameLayout& layout)
{
    constexpr int kRider = 2;
    constexpr int kLongestFuse = 6;
    const auto& arcade = game.arcade();
    const Snake& snake = game.snake();
    if (!arcade || arcade->multiplier() < 2 || game.isOver() || snake.length() <= kRider) {
        return;
    }
    const int left = arcade->comboTicksLeft();
    const int whole = arcade->comboWindow();
    const int fuse =
        (std::min(kLongestFuse, snake.length() - 1 - kRider) * left + whole - 1) / whole;
    const Style style = 3 * left < whole ? Style{Colour::White, Colour::Red} : style::kSelected;
    const bool isWide = layout.scale == Scale::Cells;
    const std::string times = (isWide ? "x" : "") + std::to_string(arcade->multiplier());
    const std::string spark = isWide ? "==" : "=";
    for (int index = kRider + fuse; index >= kRider; --index) {
        if (const Cell cell = snake.segment(index).cell; view.contains(cell)) {
            const Cell at = placeOf(cell, view, layout);
            canvas.write({at.x, at.y, isWide ? 2 : 1, 1}, Text(index == kRider ? times : spark),
                         style);
        }
    }
}

void drawBoard(Canvas& canvas, const Session& session, Rect view, const GameLayout& layout,
               Look look)
{
    const Game& game = session.game();
    const Scene scene = sceneOf(game, view, session.ghost(), session.plan());
    drawScene(canvas, layout.field().corner(), scene, layout.scale, look);
    pointToFood(canvas, game, view, layout);
    if ((session.phase() == Phase::Ready || game.snake().restTicks() > 0)
        && layout.scale == Scale::Cells) {
        pointAhead(canvas, game, scene, view, layout);
    }
    if (session.phase() == Phase::Ready && game.rules().snakes > 1 && game.setup().people() == 1
        && game.snake().alive() && !session.countdown()) {
        pointOutPlayer(canvas, session, scene, view, layout);
    }
    if (const Stepper* stepper = session.stepper()) {
        drawHint(canvas, *stepper, view, layout);
    }
    drawMultiplier(canvas, game, view, layout);
}

/// Says how to get from half blocks to whole cells.
Text adviceOnSize(Display display, const GameSetup& setup)
{
    display.size.height = std::max(display.size.height, setup.map.size().height + 3);
    const GameLayout taller = layoutFor(display, setup);
    return taller.scale == Scale::Cells && taller.cells == setup.map.size()
               ? message("A taller window shows the shapes.")
               : message("A larger window shows the shapes.");
}

Rect roomUnder(const GameLayout& layout)
{
    return layout.stage.below(layout.board.bottom() - layout.stage.y);
}

/// Returns whether the whole card fitted.
bool drawUnderBoard(Canvas& canvas, const Card& card, const GameLayout& layout)
{
    const Rect under = roomUnder(layout);
    if (const Size size = card.sizeWithin(canvas, under.width); size.height <= under.height) {
        card.draw(canvas, under.topmost(size.height).centred(size));
    } else if (card.rowsWithin(canvas, under.width) <= under.height) {
        card.drawBare(canvas, under);
    } else {
        return false;
    }
    return true;
}

/// On the side away from the head.
void drawOverBoard(Canvas& canvas, const Card& card, const GameLayout& layout, int headRow)
{
    const Rect stage = layout.stage;
    const Size size = card.sizeWithin(canvas, stage.width);
    const bool headIsHigh = headRow < layout.board.y + layout.board.height / 2;
    const int top = headIsHigh ? headRow + 1 : stage.y;
    const int bottom = headIsHigh ? stage.bottom() : headRow;
    const Rect side{stage.x, top, stage.width, bottom - top};
    card.draw(canvas, (size.height <= side.height ? side : stage).centred(size));
}

/// Draws the card, and returns the room that it leaves for the panel.
Rect placeCard(Canvas& canvas, const Card& card, const GameLayout& layout, Phase phase, int headRow)
{
    constexpr int kWidestBeside = 32;
    constexpr int kLeastPanelRows = 4;
    const Rect panel = layout.panel;
    if (card.empty() || drawUnderBoard(canvas, card, layout)) {
        return panel;
    }

    const bool isResult = phase == Phase::Over || phase == Phase::RoundOver;
    const Rect screen = canvas.area();
    if (panel.height > 1) {
        const Rect beside = screen.after(panel.x).below(panel.y).leftmost(kWidestBeside);
        const int rows = card.rowsWithin(canvas, beside.width);
        if (const int left = std::min(panel.height, beside.height) - rows - 1;
            left >= kLeastPanelRows) {
            canvas.fill(panel.row(left), U'─', style::kAccent);
            card.drawBare(canvas, beside.below(left + 1));
            return panel.topmost(left);
        }
        if (rows <= beside.height || !isResult) {
            card.drawBare(canvas, beside);
            return {};
        }
    } else if (!isResult) {
        const Rect under = roomUnder(layout);
        card.drawBrief(canvas, under.height > 0 ? under.row(0) : screen.row(panel.y));
        return under.height > 0 ? panel : Rect();
    }
    drawOverBoard(canvas, card, layout, headRow);
    return panel;
}

} // namespace

Card cardOf(const std::optional<Banner>& banner)
{
    Card card;
    if (banner) {
        // A new best is news of the score, whatever ended the game.
        const bool isBest = banner->feat == Feat::NewBest;
        card.add(banner->title, banner->feat && !isBest ? style::kFeat : style::kStrong);
        if (banner->stars) {
            card.add(starsText(*banner->stars), style::kNotice);
        } else if (banner->feat) {
            card.add(Text("★ ★ ★ ★ ★"), style::kNotice);
        }
        card.add(banner->detail, isBest ? style::kFeat : style::kPlain);
        for (const Text& fact : banner->facts) {
            card.add(fact, style::kPlain);
        }
        card.add(banner->prompt, style::kKey);
    }
    return card;
}

void SessionView::draw(Canvas& canvas, const Session& session, const Text& heading,
                       const Card& card, const std::vector<KeyHint>& hints, Look look)
{
    const Game& game = session.game();
    const GameLayout layout = layoutFor(canvas.display(), game.setup());
    const Cell head = followedSnake(game).head();
    const Rect view =
        following({m_viewCorner.x, m_viewCorner.y, layout.cells.width, layout.cells.height}, head,
                  game.setup().map.size());
    m_viewCorner = view.corner();

    if (layout.isFramed || session.hidesBoard()) {
        canvas.frame(layout.board, style::kFaint);
    }
    if (!session.hidesBoard()) {
        drawBoard(canvas, session, view, layout, look);
    }
    if (const std::optional<Banner> banner = bannerOf(session); banner && banner->isHeadline) {
        const Cell own = game.snake().length() > 0 ? game.snake().head() : head;
        const int headRow = session.hidesBoard() ? 0 : placeOf(own, view, layout).y;
        drawHeadline(canvas, banner->title, layout.board, headRow);
    }
    const Rect under = roomUnder(layout);
    if (layout.scale == Scale::HalfBlocks && session.phase() == Phase::Ready
        && card.sizeWithin(canvas, under.width).height < under.height) {
        canvas.write(under.row(-1), adviceOnSize(canvas.display(), game.setup()), style::kFaint,
                     Align::Centre);
    }
    const Rect panel =
        placeCard(canvas, card, layout, session.phase(), placeOf(head, view, layout).y);
    if (panel.height > 0) {
        drawPanel(canvas, panel, heading, session, hints, look);
    }
}

} // namespace snake::console
