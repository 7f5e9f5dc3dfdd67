#include "ui/qt/board/view/game_view.h"

#include "core/text/messages/board.h"
#include "ui/qt/board/effects/effects_layer.h"
#include "ui/qt/board/layers/item_layer.h"
#include "ui/qt/board/layers/map_layer.h"
#include "ui/qt/board/layers/piece_layer.h"
#include "ui/qt/board/layers/plan_layer.h"
#include "ui/qt/board/layers/snake_layer.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"

#include "core/session/stepper.h"
#include "ui/qt/board/effects/celebration.h"
#include "ui/qt/board/effects/effect.h"
#include "ui/qt/board/effects/headline_layer.h"
#include "ui/qt/board/effects/signs_layer.h"
#include "ui/qt/board/layers/dark_layer.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/pixels.h"
#include <algorithm>

namespace snake::qt {
namespace {

using namespace std::chrono_literals;

// In logical pixels: a map whose cells would be smaller than the first is shown at the second.
constexpr int kLeastReadableSide = 9;
constexpr int kFollowedSide = 21;

constexpr double kGhostOpacity = 0.35;

/// A step that is shorter than a frame has no in-between to show.
constexpr auto kShortestGlide = 16ms;

/// In a puzzle in steps. A key that comes sooner cuts the glide short, so it never lags.
constexpr auto kStepTime = 140ms;
constexpr auto kNudgeTime = 160ms;
constexpr double kNudgeCells = 0.16;

double shareOf(Session::Duration whole, GameView::Time start, GameView::Time now)
{
    return std::min(1.0, std::chrono::duration<double>(now - start) / whole);
}

bool reducesMotion()
{
    return Appearance::instance().reducesMotion();
}

} // namespace

GameView::GameView(QWidget* parent)
    : BoardView(parent)
    , m_map(new MapLayer(MapDetail::Ground))
    , m_pieces(new PieceLayer)
    , m_items(new ItemLayer)
    , m_plan(new PlanLayer)
    , m_ghost(new SnakeLayer)
    , m_snakes(new SnakeLayer)
    , m_coveredPieces(new CoveredPieceLayer)
    , m_effects(new EffectsLayer)
    , m_dark(new DarkLayer)
    , m_signs(new SignsLayer)
    , m_headline(new HeadlineLayer)
    , m_celebration(new CelebrationLayer)
{
    for (QGraphicsItem* layer : layers()) {
        scene()->addItem(layer);
    }
    m_ghost->setOpacity(kGhostOpacity);
    m_headline->setZValue(2);
    m_celebration->setZValue(2);
    setAttribute(Qt::WA_TransparentForMouseEvents); // Only the camera moves the view.
    setOptimizationFlag(DontSavePainterState);
    bindText(this, &QWidget::setAccessibleName, msg::board::kBoard);
    connect(&Appearance::instance(), &Appearance::changed, this, &GameView::reframe);
}

void GameView::setSession(const Session* session)
{
    m_session = session;
    m_scenery = session != nullptr ? sceneryOf(game().setup()) : Scenery();
    for (CellLayer* layer : layers()) {
        layer->setScenery(m_scenery);
    }
    m_addedWalls.clear();
    m_map->setTiles(session != nullptr ? game().position().board().tiles() : Tiles());
    setMapSize(session != nullptr ? m_map->size() : Size{1, 1});
    m_signs->setSize(m_map->size());
    m_headline->setSize(m_map->size());
    m_celebration->setSize(m_map->size());
    reset();
    reframe();
}

void GameView::showFrame(double progress, Time now)
{
    m_now = now;
    if (m_session == nullptr) {
        return;
    }
    followGame();
    followGhost();
    if (const auto walls = game().position().addedWalls();
        !std::ranges::equal(walls, m_addedWalls)) {
        m_addedWalls.assign(walls.begin(), walls.end());
        m_map->setTiles(game().position().board().tiles());
    }
    if (m_session->stepper() != nullptr) {
        followNudges();
        const double share = shareOf(kStepTime, m_tickStart, now);
        progress = share * (2 - share);
    }
    // A change of gear moves the next step, but the snake must not slide back.
    m_progress = glides() ? std::max(m_progress, progress) : 1;
    m_snakes->setProgress(m_progress);
    m_pieces->setProgress(m_progress);
    m_items->setProgress(m_progress);
    m_dark->setProgress(m_progress);
    if (const Game* ghost = m_session->ghost()) {
        const auto gone = game().elapsed() - ghost->elapsed() + game().interval() * m_progress;
        const bool isInStep = game().rules().pace == Pace::Steps;
        m_ghostProgress = glides() ? std::clamp(isInStep ? m_progress : gone / ghost->interval(),
                                                m_ghostProgress, 1.0)
                                   : 1;
        m_ghost->setProgress(m_ghostProgress);
    }
    m_plan->setVisible(!m_session->plan().empty()); // Even an empty layer costs each frame.
    m_plan->setPlan(game().position().board(), m_session->plan(), m_changed);
    moveCamera();
    followOverlays();
    repaintChanges();
}

bool GameView::isMoving() const
{
    return m_session != nullptr
           && (m_progress < 1 || m_nudgeStart || m_effects->isRunning() || m_camera.isPanning(m_now)
               || m_signs->isMoving() || isCelebrating());
}

void GameView::setHeadline(const QString& words)
{
    if (std::exchange(m_headlineWords, words) != words) {
        followOverlays();
    }
}

void GameView::celebrate(Celebration celebration)
{
    m_effects->endWords(); // They would show through, and may say the same.
    m_celebration->start(celebration, m_now);
    followOverlays();
}

void GameView::endCelebration()
{
    m_celebration->hide();
}

bool GameView::isCelebrating() const
{
    return m_celebration->isVisible();
}

void GameView::cheer(const QString& words)
{
    if (m_session != nullptr && game().snake().length() > 0) {
        const Cell head = game().snake().head();
        const QSizeF room(std::min(7, mapSize().width - 1), 0.9);
        // Far enough from the edges to be read, and clear of the points that float up.
        const int margin = std::min(qCeil(room.width() / 2), mapSize().width / 2);
        const Cell place{std::clamp(head.x, margin, std::max(margin, mapSize().width - 1 - margin)),
                         head.y > 2 ? head.y - 1 : head.y + 2};
        start({.kind = Effect::Kind::Confetti, .cell = head});
        start({.kind = Effect::Kind::Words,
               .cell = place,
               .colour = theme().board.ink,
               .words = words,
               .wordsRoom = room});
    }
}

int GameView::usefulWidth() const
{
    const qreal ratio = devicePixelRatioF();
    const int side = qFloor(height() * ratio / mapSize().height);
    const bool mayFit = m_session != nullptr && side >= kLeastReadableSide * ratio;
    return mayFit ? qCeil(side * mapSize().width / ratio) : QWIDGETSIZE_MAX;
}

void GameView::resizeEvent(QResizeEvent* event)
{
    BoardView::resizeEvent(event);
    reframe();
}

bool GameView::glides() const
{
    return !reducesMotion() && !currentTheme().isPixelArt && stepTime() >= kShortestGlide;
}

Session::Duration GameView::stepTime() const
{
    return m_session->stepper() != nullptr ? kStepTime : m_session->stepInterval().value_or(0ms);
}

void GameView::reset()
{
    const Game* shown = m_session != nullptr ? &game() : nullptr;
    const Game* ghost = m_session != nullptr ? m_session->ghost() : nullptr;
    m_snakes->setGame(shown);
    m_pieces->setGame(shown);
    m_coveredPieces->setGame(shown);
    m_items->setGame(shown);
    m_effects->setGame(shown);
    m_dark->setGame(shown);
    const Stepper* stepper = m_session != nullptr ? m_session->stepper() : nullptr;
    // The clock's warning shows through the dark, a hint over all, and a celebration stays on top.
    m_signs->setZValue(m_dark->isVisible() || stepper != nullptr ? 1 : 0);
    m_nudges = stepper != nullptr ? stepper->nudges().count : 0;
    m_nudgeStart.reset();
    m_snakes->setPos({});
    endCelebration();
    m_ghost->setGame(ghost);
    m_plan->setVisible(shown != nullptr && !m_session->plan().empty());
    m_tick = shown != nullptr ? shown->ticks() : 0;
    m_ghostTick = ghost != nullptr ? ghost->ticks() : 0;
    m_jumps = m_session != nullptr ? m_session->jumps() : 0;
    m_progress = m_ghostProgress = 1;
    m_animated.clear();
    m_snakes->addAnimatedCells(m_animated);
    m_ghost->addAnimatedCells(m_animated);
    m_effects->addAnimatedCells(m_animated);
    viewport()->update();
}

void GameView::followGame()
{
    const Tick played = game().ticks() - m_tick;
    if (m_session->jumps() != m_jumps || played < 0 || played > 1) {
        reset();
    } else if (played == 1) {
        m_tick = game().ticks();
        m_progress = 0;
        m_tickStart = m_now;
        m_snakes->followTick();
        m_pieces->followTick();
        m_items->followTick();
        m_dark->followTick();
        m_items->addCoveredCells(m_changed);
        const CellSet& changes = game().position().changes();
        m_changed.insert(m_changed.end(), changes.begin(), changes.end());
        startEffects();
    }
    if (m_dark->isVisible() && !isDark(game())) {
        m_dark->setGame(&game());
        viewport()->update();
    }
}

void GameView::followGhost()
{
    const Game* ghost = m_session->ghost();
    if (ghost == nullptr || (ghost->ticks() == m_ghostTick && m_ghost->size() == mapSize())) {
        return;
    }
    const bool isNextTick = ghost->ticks() == m_ghostTick + 1 && m_ghost->size() == mapSize();
    m_ghostTick = ghost->ticks();
    m_ghostProgress = 0;
    if (isNextTick) {
        m_ghost->followTick();
        if (reshapesSnakes(*ghost)) {
            viewport()->update();
        }
        const CellSet& changes = ghost->position().changes();
        m_changed.insert(m_changed.end(), changes.begin(), changes.end());
    } else {
        m_ghost->setGame(ghost);
        viewport()->update();
    }
}

void GameView::followNudges()
{
    const auto [count, heading] = m_session->stepper()->nudges();
    if (std::exchange(m_nudges, count) != count) {
        m_progress = 1;
        m_nudgeStart = glides() ? std::optional(m_now) : std::nullopt;
        startEffects();
    }
    const double share =
        m_nudgeStart && m_progress == 1 ? shareOf(kNudgeTime, *m_nudgeStart, m_now) : 1;
    const double pixels = std::round(kNudgeCells * cellSide() * 4 * share * (1 - share));
    m_snakes->setPos(vectorOf(heading) * pixels / cellSide());
    if (share == 1) {
        m_nudgeStart.reset();
    }
}

void GameView::startEffects()
{
    const BoardColours& colours = theme().board;
    if (reshapesSnakes(game())) {
        viewport()->update();
    }
    for (const Effect& effect : effectsOfEvents(game(), colours)) {
        start(effect);
    }
    for (const Item& item : m_items->goneItems()) {
        if (item.mark > 0
            && (item.kind != Item::Kind::WarpFood || game().position().occupant(item.cell))) {
            start({.kind = Effect::Kind::Ripple,
                   .cell = item.cell,
                   .colour = markColour(item.mark, colours)});
        }
    }
    for (const GameEvent& event : game().events()) {
        if (event.kind == GameEvent::Kind::Died) {
            startCrash(game().snake(event.snake), event.cell);
        }
        if (event.points > 0 && event.snake == kFirstSnake && !game().rules().roundsToWin
            && !game().rules().goal) {
            start({.kind = Effect::Kind::Words,
                   .cell = event.cell,
                   .colour = colours.ink,
                   .words = QStringLiteral("+%1").arg(event.points),
                   .wordsRoom = {2.7, 0.6}});
        }
    }
    if (game().isDashing() && game().snake().alive()) {
        start({.kind = Effect::Kind::Streaks,
               .cell = game().snake().head(),
               .colour = colours.ink,
               .heading = game().snake().heading()});
    }
    // The last round has a celebration of its own.
    if (const auto winner = game().roundWinner();
        winner && !game().isOver() && game().snake(*winner).length() > 0) {
        start({.kind = Effect::Kind::Confetti, .cell = game().snake(*winner).head()});
    }
}

void GameView::startCrash(const Snake& snake, Cell cell)
{
    const BoardColours& colours = theme().board;
    QColor chips = colours.snakes.at(std::to_underlying(snake.id())).body;
    if (const Cause cause = snake.death().value_or(Death{Cause::Self}).cause;
        cause == Cause::Wall) {
        chips = colours.wall;
    } else if (cause == Cause::Poison && !theme().isPixelArt) {
        chips = poisonColour(colours);
    }
    start({.kind = Effect::Kind::Crash, .cell = cell, .colour = chips, .heading = snake.heading()});
    if (snake.length() > 0) {
        viewport()->update(); // Among rivals it turns grey.
        start({.kind = Effect::Kind::Dizzy, .cell = snake.head()});
    }
}

void GameView::start(const Effect& effect)
{
    if (!reducesMotion()) {
        m_effects->start(effect, m_now);
    }
}

std::vector<CellLayer*> GameView::layers() const
{
    return {m_map,    m_signs,         m_pieces,  m_ghost, m_plan,     m_items,
            m_snakes, m_coveredPieces, m_effects, m_dark,  m_headline, m_celebration};
}

QRect GameView::cellsInSight() const
{
    return visibleArea().toRect() & QRect(0, 0, mapSize().width, mapSize().height);
}

void GameView::followOverlays()
{
    const QRect view = cellsInSight();
    for (const QRect& area : m_signs->follow(m_session, view, m_now)) {
        updateCells(area);
    }
    m_celebration->moveOnTo(m_now, view);
    m_headline->follow(m_session, isCelebrating() ? QString() : m_headlineWords, view);
}

void GameView::reframe()
{
    // People who share a keyboard must all see their snakes, however small.
    const bool mayCrop = m_session != nullptr && game().setup().people() <= 1;
    const bool isTiny = fittingCellSide() < kLeastReadableSide * devicePixelRatioF();
    fitToView(mayCrop && isTiny ? kFollowedSide : 0, currentTheme().isPixelArt ? kDotsPerCell : 1);
    m_camera.setFrame(mapSize(), visibleArea().size());
    if (m_session != nullptr) {
        m_camera.jumpTo(followedSnake(game()).head());
        m_centre = m_camera.centre(m_now);
        centerOn(m_centre);
    }
    followOverlays();
    emit reframed();
}

void GameView::moveCamera()
{
    if (!isCropped()) {
        return;
    }
    const Snake& snake = followedSnake(game());
    const auto step = std::chrono::ceil<Milliseconds>(stepTime());
    m_camera.follow(snake.head(), snake.heading(), m_now,
                    glides() ? std::min<Milliseconds>(step * 5, 450ms) : 0ms);
    if (const QPointF centre = m_camera.centre(m_now); std::exchange(m_centre, centre) != centre) {
        centerOn(centre);
        emit reframed();
    }
}

void GameView::repaintChanges()
{
    m_changed.insert(m_changed.end(), m_animated.begin(), m_animated.end());
    m_animated.clear();
    m_snakes->addAnimatedCells(m_animated);
    m_ghost->addAnimatedCells(m_animated);
    m_pieces->addAnimatedCells(m_animated);
    m_items->addAnimatedCells(m_animated);
    m_effects->addAnimatedCells(m_animated);
    m_dark->addAnimatedCells(m_animated);
    m_changed.insert(m_changed.end(), m_animated.begin(), m_animated.end());

    // Runs of cells, in reading order, are the quickest for Qt to gather into a region.
    std::ranges::sort(m_changed);
    QRect run;
    for (const Cell cell : m_changed) {
        if (run.isEmpty() || cell.y != run.top() || cell.x > run.right() + 1) {
            updateCells(std::exchange(run, QRect(cell.x, cell.y, 1, 1)));
        }
        run.setRight(cell.x);
    }
    updateCells(run);
    m_changed.clear();
    for (const QRect& area : m_effects->moveOnTo(m_now)) {
        updateCells(area);
    }
}

} // namespace snake::qt
