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

void MapPreview::setMap(std::optional<Map> map)
{
    if (map != m_map) {
        m_map = std::move(map);
        m_picture = {};
        update();
    }
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_map) {
        return;
    }
    if (m_picture.deviceIndependentSize().toSize() != size()) {
        m_picture = mapThumbnail(*m_map, size(), devicePixelRatioF());
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace snake::qt
