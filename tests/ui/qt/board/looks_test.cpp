#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "tests/support/campaign.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"
#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>
#include <QSet>
#include <QTest>

#include <numeric>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

/// Of the default map in a window of 900×480.
constexpr int kSmallSide = 14;
constexpr double kShapeContrast = 3;

const Rows kYard{"##########", "#........#", "#....>...#",
                 "#........#", "#.*..<...#", "##########"};

GameSetup levelSetup(int level)
{
    GameSetup setup = drawnSetup(kYard, Mode::Campaign);
    setup.challenge = std::to_string(level);
    return setup;
}

QImage pictureOf(const Session& session, int side = 28)
{
    const Size map = session.game().setup().map.size();
    GameView view;
    view.resize(map.width * side, map.height * side);
    view.setSession(&session);
    return view.grab().toImage();
}

QImage cellOf(const GameSetup& setup, Cell cell)
{
    return pictureOf(PlaySession(setup)).copy(cell.x * 28, cell.y * 28, 28, 28);
}

/// For each pixel of `sprite` on `ground`, whether it stands out.
std::vector<bool> silhouetteOf(const QImage& sprite, const QColor& ground)
{
    QImage shown(sprite.size(), QImage::Format_RGB32);
    shown.fill(ground);
    QPainter(&shown).drawImage(0, 0, sprite);
    std::vector<bool> pixels;
    for (const Cell pixel : CellRange({shown.width(), shown.height()})) {
        pixels.push_back(contrastRatio(shown.pixelColor(pixel.x, pixel.y), ground)
                         >= kShapeContrast);
    }
    return pixels;
}

int differenceOf(const std::vector<bool>& a, const std::vector<bool>& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), std::not_equal_to());
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Appearance::instance().setOutfit({});
    }

    void eachWorldHasItsOwnGroundWallsAndFood()
    {
        for (const char* id : {"light", "dark"}) {
            Appearance::instance().setThemeId(id);
            QSet<Ground> grounds{currentTheme().board.ground};
            QSet<Walls> walls{currentTheme().board.walls};
            QSet<Fruit> fruits{currentTheme().board.fruit};
            std::vector<QImage> seen{pictureOf(PlaySession(drawnSetup(kYard, Mode::Campaign)))};
            for (const Chapter& world : campaignPack().chapters()) {
                const BoardColours& board = sceneryOf(levelSetup(world.levels.min)).theme().board;
                grounds << board.ground;
                walls << board.walls;
                fruits << board.fruit;
                const QImage picture = pictureOf(PlaySession(levelSetup(world.levels.min)));
                QCOMPARE(pictureOf(PlaySession(levelSetup(world.levels.max))), picture);
                QVERIFY(std::ranges::count(seen, picture) == 0);
                seen.push_back(picture);
            }
            QCOMPARE(grounds.size() + walls.size() + fruits.size(),
                     3 * (std::ssize(campaignPack().chapters()) + 1));
        }
    }

    void aReplayAndAThumbnailShowTheWorld()
    {
        const GameSetup setup = levelSetup(9);
        const QRgb water = sceneryOf(setup).theme().board.floor.rgb();
        QVERIFY(water != currentTheme().board.floor.rgb());
        QCOMPARE(
            pictureOf(ReplaySession(PlaySession(setup).recording())).pixel(7 * 28 + 1, 3 * 28 + 1),
            water);
        const QImage thumbnail = mapThumbnail(emptyField({10, 10}), {240, 240}, 1,
                                              MapDetail::Ground, {.world = World::Sea})
                                     .toImage();
        QVERIFY(contrastRatio(thumbnail.pixelColor(122, 122), water) < 1.05
                && qBlue(thumbnail.pixel(122, 122)) > 220);
    }

    void highContrastAndLcdStayThemselves()
    {
        for (const char* id : {"contrast", "lcd"}) {
            Appearance::instance().setThemeId(id);
            QCOMPARE(pictureOf(PlaySession(levelSetup(20))),
                     pictureOf(PlaySession(drawnSetup(kYard, Mode::Campaign))));
        }
    }

    void allStandsOutFromTheGroundOfEachWorld()
    {
        for (const Theme& theme : themes()) {
            for (std::size_t world = 0; world <= theme.worlds.size(); ++world) {
                const Theme& dressed = dressedTheme(theme, world, {});
                const BoardColours& board = dressed.board;
                const QByteArray where =
                    QByteArray::fromStdString(theme.id + std::to_string(world));
                for (const QColor& floor : {board.floor, board.otherFloor}) {
                    const auto standsOut = [&](const QColor& colour) {
                        return contrastRatio(colour, floor) >= kShapeContrast;
                    };
                    QVERIFY2(standsOut(board.wall) && standsOut(board.openEdge)
                                 && standsOut(board.ink),
                             where);
                    QVERIFY2(std::ranges::all_of(board.portals, standsOut), where);
                    QVERIFY2(contrastRatio(board.floorMark, floor) < kShapeContrast, where);
                    for (const SnakeColours& snake : board.snakes) {
                        QVERIFY2(standsOut(snake.body) || standsOut(snake.outline), where);
                    }
                    const auto foodShows = [&](const Theme& look) {
                        return std::ranges::count(
                                   silhouetteOf(paintSprite(ItemLook{}, 28, look), floor), true)
                               > 28 * 28 / 10;
                    };
                    QVERIFY2(foodShows(dressed), where);
                    for (const auto& option : kFruitOptions) {
                        QVERIFY2(foodShows(dressedTheme(theme, world, {.fruit = option.fruit})),
                                 where + kFruitIds[option.fruit].data());
                    }
                }
            }
        }
    }

    void smallBonusesDifferByShapeAndAreLargerThanFood()
    {
        for (const Theme& theme : themes()) {
            std::vector<std::vector<bool>> seen;
            for (const Item::Kind kind : kBonusKinds) {
                const auto shape =
                    silhouetteOf(paintSprite(ItemLook{kind}, kSmallSide, theme), theme.board.floor);
                const auto food =
                    silhouetteOf(paintSprite(ItemLook{}, kSmallSide, theme), theme.board.floor);
                QVERIFY2(std::ranges::count(shape, true) > std::ranges::count(food, true),
                         theme.id.c_str());
                for (const auto& other : seen) {
                    QVERIFY2(differenceOf(shape, other) > kSmallSide * kSmallSide / 6,
                             theme.id.c_str());
                }
                seen.push_back(shape);
            }
        }
    }

    void theLcdIsSquareDotsOfThreeColours_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("small") << 16;
        QTest::newRow("large") << 38;
    }

    void theLcdIsSquareDotsOfThreeColours()
    {
        QFETCH(const int, side);
        Appearance::instance().setThemeId("lcd");
        const BoardColours& board = currentTheme().board;
        PlaySession session(drawnSetup(
            {"..#.......", "....>*.A..", "..........", "##.#......", "....A.*..#", ".........."}));
        GameView view;
        view.resize(10 * side, 6 * side);
        view.setSession(&session);
        pressKey(session, {Key::Right});
        GameView::Time now;
        QSet<QRgb> colours;
        while (!session.game().isOver() || view.isMoving()) {
            session.step();
            view.showFrame(0.4, now += Milliseconds(110));
            const QImage frame =
                view.grab(view.mapFromScene(view.sceneRect()).boundingRect().adjusted(0, 0, -1, -1))
                    .toImage();
            const int dot = side / kDotsPerCell;
            QCOMPARE(frame.size(), QSize(10, 6) * dot * kDotsPerCell);
            for (const Cell pixel : CellRange({frame.width(), frame.height()})) {
                const QRgb colour = frame.pixel(pixel.x, pixel.y);
                const QRgb ofDot =
                    frame.pixel(pixel.x / dot * dot + dot - 1, pixel.y / dot * dot + dot - 1);
                QVERIFY(colour == ofDot || colour == board.floorMark.rgb());
                colours << colour;
            }
        }
        QCOMPARE(colours, QSet<QRgb>({board.floor.rgb(), board.floorMark.rgb(), board.ink.rgb()}));
    }

    void aBulgeOnTheLcdIsRound()
    {
        const BodyPiece fed{.toHead = 14, .toTail = 28, .form = BodyPiece::Form::Fed};
        const QImage bulge = paintSprite(fed, kDotsPerCell, *themeWithId("lcd"));
        QCOMPARE(bulge,
                 bulge.transformed(QTransform().rotate(180)).convertToFormat(bulge.format()));
    }

    void eachSnakeAndFruitOnOfferLooksDifferent()
    {
        for (const Theme& theme : themes()) {
            Appearance::instance().setThemeId(theme.id);
            std::vector<QImage> seen;
            const auto looksNew = [&](Outfit outfit, Cell cell) {
                Appearance::instance().setOutfit(outfit);
                seen.push_back(cellOf(drawnSetup(kYard), cell));
                return std::ranges::count(seen, seen.back()) == 1;
            };
            for (const Skin skin : kEnumerators<Skin>) {
                QVERIFY(looksNew(outfitWithIds(kSkins[skin].id, ""), {3, 2}));
                const BoardColours& board = dressedTheme(theme, {}, {.snake = skin}).board;
                QCOMPARE_GE(std::max(contrastRatio(board.snakes[0].body, board.floor),
                                     contrastRatio(board.snakes[0].outline, board.floor)),
                            kShapeContrast);
            }
            for (const FruitOption& option : kFruitOptions) {
                QVERIFY(looksNew(outfitWithIds("", kFruitIds[option.fruit]), {2, 4}));
            }
        }
        QVERIFY(outfitWithIds("from a later version", "likewise") == Outfit());
    }

    void versusKeepsItsSeatsAndAWorldItsFoodUnlessAFruitIsChosen()
    {
        const GameSetup match = drawnSetup(kYard, Mode::Versus);
        const QImage seats = pictureOf(PlaySession(match));
        const QImage shell = cellOf(levelSetup(9), {2, 4});
        Appearance::instance().setOutfit(outfitWithIds("tiger", ""));
        QCOMPARE(pictureOf(PlaySession(match)), seats);
        QCOMPARE(cellOf(levelSetup(9), {2, 4}), shell);
        const auto& snakes = sceneryOf(levelSetup(40)).theme().board.snakes;
        QCOMPARE(snakes[0].body, currentTheme().board.snakes[1].body);
        QCOMPARE(std::ranges::count(snakes, snakes[0].body, &SnakeColours::body), 1);
        Appearance::instance().setOutfit(outfitWithIds("", "apple"));
        QVERIFY(cellOf(levelSetup(9), {2, 4}) != shell);
    }
};

QTEST_MAIN(LooksTest)
#include "looks_test.moc"
