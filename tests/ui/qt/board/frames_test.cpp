#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"
#include "tests/ui/qt/board/stale_area.h"
#include "tests/ui/qt/play/stage.h"
#include "ui/qt/board/layers/map_layer.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

constexpr QSize kWindow(560, 330);

/// Going straight on leads through food, two portals and an edge.
const Rows kCourse{"..#.......", "....>*.A..", "..........",
                   "##.#......", "....A.*...", "......^..."};

bool show(QWidget& window)
{
    window.resize(kWindow);
    window.show();
    const bool exposed = QTest::qWaitForWindowActive(&window);
    QCoreApplication::processEvents();
    return exposed;
}

/// Plays a script of `U` `D` `L` `R` for keys and `.` for a tick, and checks three frames a tick.
QString staleFrameIn(Stage& stage, const Session& session, std::string_view script)
{
    for (const char step : script) {
        if (step != '.') {
            stage.press(static_cast<Key>(std::to_underlying(Key::Up)
                                         + std::string_view("URDL").find(step)));
            continue;
        }
        const Session::Duration interval = session.stepInterval().value_or(Milliseconds(600));
        for (const int tenths : {3, 4, 3}) {
            stage.pass(interval * tenths / 10);
            if (const QString area = staleAreaOf(stage.page()); !area.isEmpty()) {
                return QStringLiteral("after tick %1: %2").arg(session.game().ticks()).arg(area);
            }
        }
    }
    return {};
}

} // namespace

/// Runs once at each display scale.
class FramesTest : public QObject {
    Q_OBJECT

public:
    explicit FramesTest(double scale) : m_scale(scale) {}

private slots:
    void initTestCase() const { QCOMPARE(QWidget().devicePixelRatioF(), m_scale); }

    void updatesEqualAWholeFrame_data()
    {
        QTest::addColumn<QByteArray>("theme");
        for (const Theme& theme : themes()) {
            QTest::newRow(theme.id.c_str()) << QByteArray::fromStdString(theme.id);
        }
    }

    void updatesEqualAWholeFrame()
    {
        QFETCH(const QByteArray, theme);
        Appearance::instance().setThemeId(theme.toStdString());
        Stage stage;
        const auto& session = stage.start<PlaySession>(drawnSetup(kCourse, Mode::Dash));
        QVERIFY(show(stage.page()));
        QCOMPARE(staleFrameIn(stage, session, "R...R....D...R...U.."), "");
        QCOMPARE(session.game().status(), Status::Dead);
        QVERIFY(session.game().tally().eaten >= 2);
    }

    void allEightTwistsLeaveNothingBehind()
    {
        GameSetup setup = drawnSetup(
            {"..........", "....>*....", "..........", "..........", "..........", ".........."});
        setup.rules.twists = Twists::fromBits(~0U);
        Stage stage;
        const auto& session = stage.start<PlaySession>(setup);
        QVERIFY(show(stage.page()));
        QCOMPARE(staleFrameIn(stage, session, "R....D.."), "");
        QVERIFY(session.game().tally().eaten > 0);
    }

    void aWallAddedInPlayLooksLikeOneOfTheMap()
    {
        Rows rows{".>*......*", "..........", "..........", "..........", ".........."};
        const auto frameAfterATick = [&](std::optional<Cell> wall) {
            PlaySession session(drawnSetup(rows));
            GameView view;
            view.setSession(&session);
            show(view);
            pressKey(session, {Key::Right});
            session.step();
            if (wall) {
                // NOLINTNEXTLINE(*-const-cast): no rule adds a wall yet.
                const_cast<Position&>(session.game().position()).addWall(*wall);
            }
            view.showFrame(1, {});
            return onScreen(view);
        };
        const QImage plain = frameAfterATick({});
        const QImage added = frameAfterATick(Cell{5, 3});
        rows[3][5] = '#';
        QVERIFY(added != plain);
        QCOMPARE(added, frameAfterATick({}));
    }

    void rivalsAndTheirDeathsLeaveNothingBehind()
    {
        GameSetup setup = drawnSetup({"......>...#", "...........", "....>......", "...........",
                                      "....>......", "..........."},
                                     Mode::Versus);
        setup.rules.snakes = 3;
        Stage stage;
        const auto& session = stage.start<PlaySession>(setup);
        QVERIFY(show(stage.page()));
        QCOMPARE(staleFrameIn(stage, session, "R......."), "");
        QCOMPARE(session.game().snake().length(), 0);
    }

    void aGhostAndARewindLeaveNothingBehind()
    {
        const GameSetup setup = drawnSetup(kCourse, Mode::Practice);
        Recorder rival(setup);
        rival.press(Input::Faster);
        rival.press(Input::Down);
        for (int tick = 0; tick < 6; ++tick) {
            rival.tick();
        }
        Stage stage;
        auto& session = stage.start<PlaySession>(setup);
        session.setGhost(rival.recording());
        QVERIFY(show(stage.page()));
        stage.press(keyFor('H'));
        QCOMPARE(staleFrameIn(stage, session, "R....."), "");
        stage.press(keyFor('Z'));
        QCOMPARE(staleFrameIn(stage, session, "R..."), "");
        QCOMPARE(session.game().ticks(), 7);
    }

    void theCameraKeepsTheHeadInViewAndLeavesNothingBehind()
    {
        Stage stage;
        const auto& session =
            stage.start<PlaySession>(GameSetup{.map = emptyField({200, 200}), .seed = Seed{1}});
        QVERIFY(show(stage.page()));
        const auto* board = stage.page().findChild<LiveBoard*>();
        QVERIFY(board->isCropped());
        const QRectF first = board->visibleArea();
        QCOMPARE(staleFrameIn(stage, session, "R......D......."), "");
        QVERIFY(board->visibleArea().left() > first.left()
                && board->visibleArea().top() > first.top());
        while (!session.game().isOver()) {
            stage.tick();
            QVERIFY(board->viewport()->rect().contains(
                board->rectOf(session.game().snake().head()).center().toPoint()));
        }
    }

    void anEditedMapEqualsOneDrawnAfresh()
    {
        Tiles tiles = drawnMap(kCourse).tiles;
        BoardView view;
        auto* item = new MapLayer;
        view.scene()->addItem(item);
        view.setMapSize(tiles.size());
        item->setTiles(tiles);
        QVERIFY(show(view));
        const std::vector<std::pair<Cell, Tile>> edits{{{2, 3}, Tile::wall()},
                                                       {{9, 1}, Tile::wall()},
                                                       {{1, 1}, Tile::start(Heading::Down)},
                                                       {{2, 3}, Tile::portal('Z')}};
        for (const auto& [cell, tile] : edits) {
            const QImage before = onScreen(view);
            tiles[cell] = tile;
            item->setTiles(tiles);
            QTRY_VERIFY(onScreen(view) != before);
            QCOMPARE(staleAreaOf(view), "");
        }
    }

    void noHairlineCrossesTheFloorOrABody() const
    {
        Appearance::instance().setThemeId("dark");
        GameSetup setup =
            drawnSetup({"###################", "#*................#", "#.................#",
                        "#...............>.#", "#.................#", "###################"});
        setup.rules.length = 15;
        const PlaySession session(setup);
        GameView view;
        view.setSession(&session);
        QVERIFY(show(view));
        const QImage frame = onScreen(view);
        const auto coloursAlong = [&](Cell first, Cell last, double down) {
            const int y = qRound((view.rectOf(first).top() * m_scale) + (down * view.cellSide()));
            std::vector<QRgb> colours;
            for (int x = qRound(view.rectOf(first).center().x() * m_scale);
                 x < qRound(view.rectOf(last).center().x() * m_scale); ++x) {
                colours.push_back(frame.pixel(x, y));
            }
            return QSet<QRgb>(colours.begin(), colours.end());
        };
        const BoardColours& colours = currentTheme().board;
        QCOMPARE(coloursAlong({1, 4}, {17, 4}, 0.5),
                 QSet<QRgb>({colours.floor.rgb(), colours.otherFloor.rgb()}));
        QCOMPARE(coloursAlong({6, 3}, {14, 3}, 0.72).size(), 1);
    }

    void aThumbnailFillsItsFrameInDevicePixels() const
    {
        const QImage image = mapThumbnail(emptyField({254, 126}), {80, 80}, m_scale).toImage();
        QCOMPARE(image.size(), QSize(80, 80) * m_scale);
        QCOMPARE(image.pixelColor(0, image.height() / 2).alpha(), 255);
        QCOMPARE(image.pixelColor(image.width() / 2, image.height() / 5).alpha(), 0);
    }

private:
    double m_scale;
};

int main(int argc, char* argv[])
{
    int failures = 0;
    for (const double scale : {1.0, 1.25, 1.5, 2.0}) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale));
        const QApplication application(argc, argv);
        FramesTest test(scale);
        failures += QTest::qExec(&test, argc, argv);
    }
    return failures;
}

#include "frames_test.moc"
