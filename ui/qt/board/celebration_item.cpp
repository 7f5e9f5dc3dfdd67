#include "ui/qt/board/celebration_item.h"

#include "ui/qt/theme/appearance.h"

#include <utility>

namespace snake::qt {

void CelebrationItem::start(Celebration celebration, Time now)
{
    m_celebration = celebration;
    m_start = now;
    show();
}

void CelebrationItem::moveOnTo(Time now, const QRect& view)
{
    const double seconds = std::chrono::duration<double>(now - m_start).count();
    if (!isVisible() || seconds >= Celebration::kSeconds) {
        hide();
        return;
    }
    m_view = view;
    const auto shown =
        Appearance::instance().reducesMotion() ? std::nullopt : std::optional(seconds);
    if (std::exchange(m_seconds, shown) != shown) {
        update();
    }
}

void CelebrationItem::paintCells(const CellCanvas& canvas)
{
    paintShapes(canvas, m_view, [&](QPainter& painter) {
        paintCelebration(painter, m_celebration, m_seconds, m_view, *canvas.theme);
    });
}

} // namespace snake::qt
