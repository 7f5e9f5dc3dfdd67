#include "ui/qt/board/effects_item.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/appearance.h"

#include <algorithm>

namespace snake::qt {
namespace {

/// Fast playback would otherwise bury the board, and slow down.
constexpr std::size_t kMostEffects = 16;

/// Calls `paint` with the cell as the unit and the middle of `cell` as the origin.
template <typename Paint>
void paintAround(const CellCanvas& canvas, Cell cell, Paint paint)
{
    QPainter& painter = *canvas.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(canvas.side, canvas.side);
    painter.translate(centreOf(cell));
    paint(painter);
    painter.restore();
}

} // namespace

void EffectsItem::setGame(const Game* game)
{
    m_game = game;
    m_running.clear();
    setSize(game != nullptr ? game->position().board().size() : Size());
}

void EffectsItem::start(Effect effect, Time now)
{
    if (m_running.size() < kMostEffects) {
        m_running.push_back({std::move(effect), now});
    }
}

std::vector<QRect> EffectsItem::moveOnTo(Time now)
{
    m_now = now;
    std::vector<QRect> areas;
    areas.reserve(m_running.size());
    for (const Running& running : m_running) {
        areas.push_back(running.effect.area());
    }
    std::erase_if(m_running, [now](const Running& running) {
        return now - running.start >= running.effect.duration();
    });
    return areas;
}

void EffectsItem::paintCells(const CellCanvas& canvas)
{
    const BoardColours& colours = currentTheme().board;
    const bool isAnyDead = !std::ranges::all_of(m_game->position().snakes(), &Snake::alive);
    if (m_running.empty() && !isAnyDead) {
        return;
    }
    // Outside the map nothing would wipe an effect away.
    canvas.painter->setClipRect(0, 0, size().width * canvas.side, size().height * canvas.side);
    for (const Snake& snake : m_game->position().snakes()) {
        if (const auto death = snake.death(); death && snake.length() > 0) {
            paintAround(canvas, death->cell,
                        [&](QPainter& painter) { paintImpact(painter, snake.heading(), colours); });
        }
    }
    for (const Running& running : m_running) {
        const Effect& effect = running.effect;
        const double age = std::chrono::duration<double>(m_now - running.start) / effect.duration();
        paintAround(canvas, effect.cell, [&](QPainter& painter) {
            paintEffect(painter, effect, std::clamp(age, 0.0, 1.0), colours);
        });
    }
}

} // namespace snake::qt
