#pragma once

#include "core/session/session.h"
#include "ui/qt/board/sprites/scenery.h"
#include "ui/qt/board/view/board_view.h"
#include "ui/qt/board/view/camera.h"

#include <vector>

namespace snake::qt {

class CelebrationLayer;
class CellLayer;
class CoveredPieceLayer;
class DarkLayer;
class EffectsLayer;
class HeadlineLayer;
class ItemLayer;
class MapLayer;
class PieceLayer;
class PlanLayer;
class SignsLayer;
class SnakeLayer;
struct Celebration;
struct Effect;

/// Draws a session: its map, snakes, items, ghost, plan and effects. It repaints only the cells
/// that change, and has no clock: LiveBoard gives it one.
///
/// In the course of a tick the tip of a head crosses the cell in which the rules have it. So what
/// the player sees is the cell at which a key will turn, and gliding adds no lag.
class GameView : public BoardView {
    Q_OBJECT

public:
    using Time = Camera::Time;

    explicit GameView(QWidget* parent = nullptr);

    /// Not owned; may be null.
    void setSession(const Session* session);
    [[nodiscard]] const Session* session() const { return m_session; }

    /// The current theme as it looks in this game.
    [[nodiscard]] const Theme& theme() const { return m_scenery.theme(); }

    /// Catches up with the session, and shows it `progress` of the way to its next step. Call it
    /// after each change to the session, and for each frame while isMoving().
    void showFrame(double progress, Time now);

    /// Whether a later frame would differ, even if the session stayed as it is.
    [[nodiscard]] bool isMoving() const;

    /// Throws confetti round the first snake's head, with `words`.
    void cheer(const QString& words);

    /// Writes `words` across the board, once any celebration is over. Empty words take them away.
    void setHeadline(const QString& words);

    /// Starts at the time of the last frame, and ends by itself or when the board jumps.
    void celebrate(Celebration celebration);
    void endCelebration();
    [[nodiscard]] bool isCelebrating() const;

    /// Whether the map is too big to show whole.
    [[nodiscard]] bool isCropped() const { return cellSide() > fittingCellSide(); }

    /// The most width that the map could fill at the view's present height.
    [[nodiscard]] int usefulWidth() const;

signals:
    /// visibleArea() or isCropped() may have changed.
    void reframed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] const Game& game() const { return m_session->game(); }
    [[nodiscard]] bool glides() const;
    /// How long the glide of one tick takes.
    [[nodiscard]] Session::Duration stepTime() const;

    void reset();
    void followGame();
    void followGhost();
    void followNudges();
    void startEffects();
    void startCrash(const Snake& snake, Cell cell);
    void start(const Effect& effect);
    /// From the bottom up.
    [[nodiscard]] std::vector<CellLayer*> layers() const;
    [[nodiscard]] QRect cellsInSight() const;
    void followOverlays();
    void reframe();
    void moveCamera();
    void repaintChanges();

    const Session* m_session = nullptr;
    Scenery m_scenery;
    MapLayer* m_map;
    PieceLayer* m_pieces;
    ItemLayer* m_items;
    PlanLayer* m_plan;
    SnakeLayer* m_ghost;
    SnakeLayer* m_snakes;
    CoveredPieceLayer* m_coveredPieces;
    EffectsLayer* m_effects;
    DarkLayer* m_dark;
    SignsLayer* m_signs;
    HeadlineLayer* m_headline;
    CelebrationLayer* m_celebration;
    QString m_headlineWords;
    Camera m_camera;
    QPointF m_centre;

    Tick m_tick = 0;
    Tick m_ghostTick = 0;
    int m_jumps = 0;
    double m_progress = 1;
    double m_ghostProgress = 1;
    Time m_now;
    Time m_tickStart;
    int m_nudges = 0;
    std::optional<Time> m_nudgeStart; ///< While the snake leans on what blocks it.
    std::vector<Cell> m_addedWalls;   ///< That m_map has.
    std::vector<Cell> m_animated;     ///< As of the last frame.
    std::vector<Cell> m_changed;      ///< Since the last frame.
};

} // namespace snake::qt
