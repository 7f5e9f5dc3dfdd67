#include "ui/qt/pages/map_preview.h"

#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"

#include <QPainter>

namespace snake::qt {

MapPreview::MapPreview()
{
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    nameAccessibly(this, message("Preview of the map"));
    keepThemed(this, [this] { m_picture = {}; });
}

void MapPreview::setTiles(std::optional<Tiles> tiles)
{
    if (tiles != m_tiles) {
        m_tiles = std::move(tiles);
        m_picture = {};
        update();
    }
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_tiles) {
        return;
    }
    if (m_picture.deviceIndependentSize().toSize() != size()) {
        m_picture = mapThumbnail(*m_tiles, size(), devicePixelRatioF());
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace snake::qt
