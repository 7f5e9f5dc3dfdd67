#include "core/model/recorder.h"
#include "tests/support/drawn_level.h"
#include "ui/qt/board/sprites/pieces.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>
#include <QTest>

#include <numeric>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

constexpr int kSide = 28;

std::vector<PieceLook> everyLook()
{
    std::vector<PieceLook> looks;
    for (const char symbol : std::string_view("@123abcxyzurdlo")) {
        const Tile tile = *Tile::fromSymbol(symbol);
        looks.push_back({tile});
        if (tile.inPlay().isPiece() && !tile.hasHeading()) {
            looks.push_back({tile, PieceLook::kWhole});
        }
        if (tile.kind() == TileKind::Plate) {
            looks.push_back({.tile = tile, .cover = PieceLook::Cover::Box});
        }
    }
    return looks;
}

/// Which pixels stand out from `floor`: all that is left without colour.
std::vector<bool> shapeOf(const QImage& sprite, const QColor& floor)
{
    QImage shown(sprite.size(), QImage::Format_RGB32);
    shown.fill(floor);
    QPainter(&shown).drawImage(0, 0, sprite);
    std::vector<bool> pixels;
    for (const Cell pixel : CellRange({shown.width(), shown.height()})) {
        pixels.push_back(contrastRatio(shown.pixelColor(pixel.x, pixel.y), floor) >= 3);
    }
    return pixels;
}

int differenceOf(const std::vector<bool>& a, const std::vector<bool>& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), std::not_equal_to());
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPieceHasAShapeOfItsOwn_data()
    {
        QTest::addColumn<Theme>("theme");
        for (Theme theme : themes()) {
            QTest::addRow("%s", theme.id.c_str()) << theme;
            for (int world = 0; const BoardColours& board : theme.worlds) {
                theme.board = board;
                QTest::addRow("%s, world %d", theme.id.c_str(), ++world) << theme;
            }
        }
    }

    void everyPieceHasAShapeOfItsOwn()
    {
        QFETCH(const Theme, theme);
        std::vector<std::vector<bool>> shapes{std::vector<bool>(std::size_t{kSide} * kSide)};
        for (const PieceLook& look : everyLook()) {
            const auto shape = shapeOf(paintSprite(look, kSide, theme), theme.board.floor);
            for (const auto& other : shapes) {
                QVERIFY2(differenceOf(shape, other) >= 12, qPrintable(QChar(look.tile.symbol())));
            }
            shapes.push_back(shape);
        }
    }

    void aThumbnailShowsThePieces()
    {
        Map map = drawnLevel("", {"######", "#..>*#", "#....#", "######"});
        const QImage bare = mapThumbnail(map, {120, 80}, 1).toImage();
        for (const PieceLook& look : everyLook()) {
            map.tiles[{2, 2}] = look.tile;
            QVERIFY(mapThumbnail(map, {120, 80}, 1).toImage() != bare);
        }
    }

    void aDoorIsSeenOpenWhileItsPlateIsDown()
    {
        Recorder play(levelSetup(drawnLevel("length: 2\npace: steps",
                                            {"########", "#.>x...#", "#*...1@#", "########"})));
        const auto door = [&] { return pictureOf(play.game(), {5, 2, 1, 1}, kSide); };
        const QImage shut = door();
        play.step(Heading::Right);
        QVERIFY(door() != shut);
        play.step(Heading::Right);
        play.step(Heading::Right);
        QCOMPARE(door(), shut);
    }
};

QTEST_MAIN(PiecesTest)
#include "pieces_test.moc"
