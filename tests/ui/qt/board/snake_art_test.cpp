#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"
#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/tiles.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

constexpr int kSide = 32;

/// A game in a view, which shows whichever moment of a tick it is asked for.
class Film {
public:
    explicit Film(const Rows& rows) : m_session(drawnSetup(rows))
    {
        m_view.resize(m_session.game().setup().map.size().width * kSide,
                      m_session.game().setup().map.size().height * kSide);
        m_view.setSession(&m_session);
        pressKey(m_session, {Key::Enter});
    }

    [[nodiscard]] PlaySession& session() { return m_session; }

    [[nodiscard]] QImage frame(double progress)
    {
        m_view.showFrame(progress, {});
        return m_view.grab().toImage();
    }

private:
    PlaySession m_session;
    GameView m_view;
};

/// The pixels that differ plainly, and not just by a shade.
int differenceOf(const QImage& a, const QImage& b)
{
    int count = 0;
    for (const Cell pixel : CellRange({a.width(), a.height()})) {
        count += std::abs(qGray(a.pixel(pixel.x, pixel.y)) - qGray(b.pixel(pixel.x, pixel.y))) > 40
                     ? 1
                     : 0;
    }
    return count;
}

QImage cellOf(const QImage& frame, Cell cell)
{
    return frame.copy(cell.x * kSide, cell.y * kSide, kSide, kSide);
}

} // namespace

class SnakeArtTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        Appearance::instance().setThemeId("dark");
        Appearance::instance().setReducesMotion(false);
    }

    void aSwallowedFoodLeavesTheInsideOfABendRound()
    {
        BodyPiece bend{.toHead = 2 * kSide, .toTail = 4 * kSide, .out = Heading::Down};
        const QImage plain = paintSprite(bend, kSide, currentTheme());
        bend.form = BodyPiece::Form::Fed;
        const QImage fed = paintSprite(bend, kSide, currentTheme());
        const QRect inside(0, kSide * 3 / 4, kSide / 4, kSide / 4);
        QCOMPARE(fed.copy(inside), plain.copy(inside));
        QVERIFY(fed != plain);
    }

    void aPaleFoodStandsOutOnAPaleFloor()
    {
        Theme theme = currentTheme();
        theme.board.fruit = Fruit::Egg;
        theme.board.food = QColor(0xfb, 0xf1, 0xdc);
        theme.board.floor = QColor(0xf3, 0xdc, 0x9a);
        const QImage food = paintSprite(ItemLook{.kind = Item::Kind::Food}, kSide, theme);
        const QColor rim = food.pixelColor(food.rect().center() - QPoint(kSide * 7 / 16, 0));
        QCOMPARE(rim.alpha(), 255);
        QVERIFY(contrastRatio(rim, theme.board.floor) > 4.5);
    }

    void theSnakeNeverJumpsAtATick()
    {
        Film film({"......###", "....>.###", "......###", "..A.A....", ".........", ".*......."});
        // Two bends, a portal and an edge, with the tail through each too.
        for (const char step : std::string_view(".D..L.....D.")) {
            if (step != '.') {
                pressKey(film.session(), {step == 'D' ? Key::Down : Key::Left});
                continue;
            }
            const bool turns = !film.session().game().snake().turns().empty();
            const Cell head = film.session().game().snake().head();
            const QImage end = film.frame(1);
            film.session().step();
            const QImage start = film.frame(0);
            // In a turn the face swings round the rest of the way.
            const int swing = turns ? differenceOf(cellOf(end, head), cellOf(start, head)) : 0;
            QVERIFY2(differenceOf(end, start) - swing < kSide * kSide / 8,
                     qPrintable(QString::number(film.session().game().ticks())));
            QVERIFY(differenceOf(start, film.frame(0.5)) > kSide * kSide / 3);
        }
        QCOMPARE(film.session().game().ticks(), 9);
    }

    void theHeadShowsATurnBeforeTheNextTick()
    {
        Film film({"........", "....>...", "........", "*......."});
        film.session().step();
        const QImage straight = film.frame(0.6);
        pressKey(film.session(), {Key::Left});
        QCOMPARE(film.frame(0.6), straight);
        pressKey(film.session(), {Key::Up});
        QVERIFY(differenceOf(cellOf(film.frame(0.6), {5, 1}), cellOf(straight, {5, 1})) > 40);
    }

    void reducedMotionShowsWholeStepsAndNoEffects()
    {
        Appearance::instance().setReducesMotion(true);
        Film film({"........", "........", "....>*..", "........"});
        const QImage before = film.frame(0);
        film.session().step();
        QCOMPARE(film.frame(0.1), film.frame(0.9));
        QVERIFY(!film.session().game().position().food().contains({5, 1}));
        QCOMPARE(cellOf(film.frame(1), {5, 1}), cellOf(before, {5, 1}));
    }

    void sixSnakesDifferWithoutTheirColours()
    {
        Theme plain = currentTheme();
        for (SnakeColours& snake : plain.board.snakes) {
            snake = {Qt::white, Qt::black, Qt::black, snake.pattern};
        }
        std::vector<QImage> skins;
        for (std::uint8_t id = 0; id < kMaxSnakes; ++id) {
            const QImage skin = paintSprite(
                BodyPiece{.toHead = 2 * kSide, .toTail = 4 * kSide, .snake = SnakeId{id}}, kSide,
                plain);
            for (const QImage& other : skins) {
                QVERIFY(differenceOf(skin, other) > kSide * kSide / 10);
            }
            skins.push_back(skin);
        }
    }

    void portalsAndEdgesDifferWithoutTheirColours()
    {
        const Theme& lcd = *themeWithId("lcd");
        const auto portal = [&](char letter) {
            return paintSprite(TileLook{.tile = Tile::portal(letter)}, kSide, lcd);
        };
        QVERIFY(differenceOf(portal('A'), portal('B')) > 30);
        const std::uint8_t left = bitOf(Heading::Left);
        QVERIFY(differenceOf(paintSprite(TileLook{.rim = left, .openRim = left}, kSide, lcd),
                             paintSprite(TileLook{.rim = left}, kSide, lcd))
                > 30);
    }
};

QTEST_MAIN(SnakeArtTest)
#include "snake_art_test.moc"
