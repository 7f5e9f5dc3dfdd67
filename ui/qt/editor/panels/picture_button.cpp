#include "ui/qt/editor/panels/picture_button.h"

#include "core/editor/transform.h"
#include "ui/qt/board/sprites/map_painter.h"
#include "ui/qt/board/sprites/scenery.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"

namespace snake::qt {

PictureButton::PictureButton(const Tiles& tiles, const Text& name, QWidget& zoomed)
    // Amid floor, or they would be drawn as the open edge of a map.
    : m_tiles(
          editor::overlaid(Tiles({tiles.size().width + 2, tiles.size().height + 2}), tiles, {1, 1}))
{
    setCheckable(true);
    setAutoRaise(true);
    nameAccessibly(this, name);
    keepZoomed(&zoomed, [this, &zoomed] {
        setIconSize(QSize(28, 28) * zoomOf(&zoomed));
        setFixedSize(QSize(36, 36) * zoomOf(&zoomed));
        showPicture();
    });
    keepThemed(this, [this] { showPicture(); });
}

void PictureButton::setWorld(std::optional<World> world)
{
    if (std::exchange(m_world, world) != world) {
        showPicture();
    }
}

void PictureButton::showPicture()
{
    const int cells = m_tiles.size().width - 2;
    const int side = qRound(iconSize().width() * devicePixelRatioF()) / cells;
    MapPainter painter(MapDetail::WithOpening);
    setIcon(QPixmap::fromImage(
        painter.picture(m_tiles, {1, 1, cells, cells}, side, Scenery{m_world}.theme())));
}

} // namespace snake::qt
