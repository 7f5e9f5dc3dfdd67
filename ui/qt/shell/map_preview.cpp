#include "ui/qt/shell/map_preview.h"

#include "core/text/messages/desktop.h"
#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"

#include <QBoxLayout>
#include <QPainter>

namespace snake::qt {

MapPreview::MapPreview()
{
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    nameAccessibly(this, msg::desktop::kMapPreview);
    keepThemed(this, [this] { m_picture = {}; });
}

void MapPreview::setTiles(std::optional<Tiles> tiles)
{
    m_tiles = std::move(tiles);
    m_picture = {};
    update();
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

QLayout* besidePreview(QLayout* controls, MapPreview* preview)
{
    QFrame* card = makeCard(controls);
    card->setFixedWidth(23 * card->fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(card);
    row->addWidget(preview, 1);
    return row;
}

} // namespace snake::qt
