#include "ui/qt/board/effects/effects_layer.h"

#include "ui/qt/board/sprites/shapes.h"

#include <algorithm>

namespace snake::qt {
namespace {

/// Fast playback would otherwise bury the board, and slow down.
constexpr std::size_t kMostEffects = 16;

} // namespace

void EffectsLayer::setGame(const Game* game)
{
    m_game = game;
    m_running.clear();
    setSize(game != nullptr ? game->position().board().size() : Size());
}

void EffectsLayer::start(Effect effect, Time now)
{
    if (m_running.size() < kMostEffects) {
        m_running.push_back({std::move(effect), now});
    }
}

void EffectsLayer::endWords()
{
    for (Running& running : m_running) {
        if (running.effect.kind == Effect::Kind::Words) {
            running.start -= running.effect.duration();
        }
    }
}

std::vector<QRect> EffectsLayer::moveOnTo(Time now)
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

void EffectsLayer::addAnimatedCells(std::vector<Cell>& cells) const
{
    if (m_game != nullptr && m_game->snake().restTicks() > 0) {
        addCells(cells, cellsAround(m_game->snake().head(), kPointerReach));
    }
}

void EffectsLayer::paintCells(const CellCanvas& canvas)
{
    if (const Snake& snake = m_game->snake(); snake.restTicks() > 0 && !m_game->isOver()) {
        paintShapes(canvas, cellsAround(snake.head(), kPointerReach), [&](QPainter& painter) {
            painter.translate(centreOf(snake.head()));
            paintPointer(painter, snake.nextHeading(), *canvas.theme);
        });
    }
    for (const Snake& snake : m_game->position().snakes()) {
        if (const auto death = snake.death(); death && snake.length() > 0) {
            paintShapes(canvas, cellsAround(death->cell, 1), [&](QPainter& painter) {
                painter.translate(centreOf(death->cell));
                paintImpact(painter, snake.heading(), canvas.theme->board);
            });
        }
    }
    for (const Running& running : m_running) {
        const Effect& effect = running.effect;
        const double age = std::chrono::duration<double>(m_now - running.start) / effect.duration();
        paintShapes(canvas, effect.area(), [&](QPainter& painter) {
            painter.translate(centreOf(effect.cell));
            paintEffect(painter, effect, std::clamp(age, 0.0, 1.0), *canvas.theme);
        });
    }
}

} // namespace snake::qt
