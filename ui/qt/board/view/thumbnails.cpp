#include "ui/qt/board/view/thumbnails.h"

#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/face.h"
#include "ui/qt/theme/appearance.h"

#include <QPainter>

#include <algorithm>

namespace snake::qt {
namespace {

QPixmap pixmapOf(const QImage& image, qreal pixelRatio)
{
    QPixmap pixmap = QPixmap::fromImage(image);
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

QImage blankPicture(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage snakePicture(SnakeId id, int side, const Theme& theme)
{
    constexpr std::array kBody{Segment{{3, 0}}, Segment{{2, 0}}, Segment{{1, 0}}, Segment{{0, 0}}};
    constexpr int kLength = kBody.size();
    const Snake snake(id, kBody, 0, kLength);
    QImage image = blankPicture({kLength * side, side});
    QPainter painter(&image);
    for (int index = 0; index < kLength; ++index) {
        painter.drawImage(snake.segment(index).cell.x * side, 0,
                          paintSprite(pieceOf(snake, index, {.side = side}), side, theme));
    }
    painter.drawImage(2 * side, -side, paintSprite(FaceLook{}, side, theme));
    painter.end();
    return image;
}

} // namespace

QPixmap mapThumbnail(const Map& map, QSize size, qreal pixelRatio, MapDetail detail,
                     Scenery scenery)
{
    scenery.world = scenery.world ? scenery.world : map.info.world;
    const Tiles& tiles = map.tiles;
    QImage image = blankPicture(size * pixelRatio);
    const QSize cells(tiles.size().width, tiles.size().height);
    const QSize shown = cells.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    if (!cells.isEmpty() && !image.isNull()) {
        // Drawn a little too big and reduced, so that maps of every size fill the same frame.
        MapPainter mapPainter(detail);
        mapPainter.numberStarts(tiles, map.info.playerStart);
        const int side = 2 * shown.width() / cells.width() + 1;
        const QImage whole = mapPainter.picture(tiles, {QPoint(), cells}, side, scenery.theme());
        const QSize margin = (image.size() - shown) / 2;
        QPainter(&image).drawImage(
            margin.width(), margin.height(),
            whole.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return pixmapOf(image, pixelRatio);
}

QPixmap snakeThumbnail(SnakeId id, int height, qreal pixelRatio)
{
    const int side = qRound(height * pixelRatio);
    QImage image = snakePicture(id, side, currentTheme());
    QPainter(&image).drawImage(2 * side, 0, paintSprite(NumberLook{id}, side, currentTheme()));
    return pixmapOf(image, pixelRatio);
}

QPixmap snakeThumbnail(Skin skin, int height, qreal pixelRatio)
{
    const Theme& theme = dressedTheme(currentTheme(), {}, {.snake = skin});
    return pixmapOf(snakePicture(kFirstSnake, qRound(height * pixelRatio), theme), pixelRatio);
}

} // namespace snake::qt
