#include "core/model/twists/dark.h"
#include "core/screens/hud/banners.h"
#include "core/screens/pages/guide.h"
#include "core/text/names.h"
#include "tests/support/twisted_game.h"
#include "tests/ui/qt/board/stale_area.h"
#include "tests/ui/qt/play/stage.h"
#include "tests/ui/qt/sound/microphone.h"
#include "ui/qt/board/layers/dark_layer.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/play/overview.h"
#include "ui/qt/sound/sound.h"
#include "ui/qt/sound/sound_player.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QLabel>
#include <QPainter>
#include <QTest>

#include <set>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// Of the default map in a window of 900×480.
constexpr int kSide = 14;

const Rows kMeadow{"####...#####", "#..........#", "#.....>.....", "#..A........",
                   "#..........#", "#.......A..#", "#..........#", "####...#####"};
const Rows kLane{"################", "#..............#", "#.......>......#",
                 "#..............#", "#*.............#", "################"};

/// A board on the screen, with a clock that moves only when it is told to.
class Screen {
public:
    explicit Screen(const Session& session)
    {
        const Size map = session.game().setup().map.size();
        m_view.resize(map.width * kSide, map.height * kSide);
        m_view.setSession(&session);
        m_view.show();
        QCoreApplication::processEvents();
    }

    QImage frame(double progress)
    {
        m_view.showFrame(progress, m_now += 50ms);
        return onScreen(m_view);
    }

    QImage settledFrame()
    {
        frame(1);
        m_now += 2s;
        return frame(1);
    }

    /// Of a few frames in the course of one tick.
    QString staleArea()
    {
        QString area;
        for (const double progress : {0.2, 0.7}) {
            frame(progress);
            area += staleAreaOf(m_view);
        }
        return area;
    }

private:
    GameView m_view;
    GameView::Time m_now;
};

QImage cellIn(const QImage& frame, Cell cell)
{
    return frame.copy(cell.x * kSide, cell.y * kSide, kSide, kSide);
}

/// How many pixels differ clearly even to an eye that sees no colour.
int greyDifference(const QImage& a, const QImage& b)
{
    return static_cast<int>(std::ranges::count_if(CellRange({a.width(), a.height()}), [&](Cell at) {
        return std::abs(qGray(a.pixel(at.x, at.y)) - qGray(b.pixel(at.x, at.y))) > 40;
    }));
}

/// With no colour to tell marks apart.
QImage itemOnFloor(Item::Kind kind, int mark, Theme theme)
{
    theme.board.portals.fill(theme.board.portals.front());
    QImage picture(3 * kSide, 3 * kSide, QImage::Format_RGB32);
    picture.fill(theme.board.floor);
    const int margin = (1 - reachOf(kind)) * kSide;
    QPainter(&picture).drawImage(margin, margin,
                                 paintSprite(lookOf({.kind = kind, .mark = mark}), kSide, theme));
    return picture;
}

QImage pictureAfter(std::string_view keys, Twists twists)
{
    GameSetup setup = twistedSetup(kLane, twists);
    setup.rules.length = 8;
    PlaySession session(setup);
    playKeys(session, keys);
    return Screen(session).frame(1);
}

void addThemeRows()
{
    QTest::addColumn<QByteArray>("theme");
    for (const Theme& theme : themes()) {
        QTest::newRow(theme.id.c_str()) << QByteArray::fromStdString(theme.id);
    }
}

void useThemeOfRow()
{
    QFETCH(const QByteArray, theme);
    Appearance::instance().setThemeId(theme.toStdString());
}

} // namespace

class TwistLooksTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Appearance::instance().setReducesMotion(false);
    }

    void updatesEqualAWholeFrame_data()
    {
        QTest::addColumn<QByteArray>("theme");
        QTest::addColumn<unsigned>("twists");
        for (const Twist twist : kEnumerators<Twist>) {
            QTest::newRow(std::string(kTwistIds[twist]).c_str())
                << QByteArray("light") << Twists{twist}.bits();
        }
        const Twists all = Twists::fromBits(~0U);
        QTest::newRow("all, dark") << QByteArray("dark") << all.bits();
        QTest::newRow("all, lcd") << QByteArray("lcd") << all.bits();
        QTest::newRow("all but the dark")
            << QByteArray("contrast") << all.without(Twist::Dark).bits();
    }

    /// And a board that has followed every tick equals one that has jumped to the last.
    void updatesEqualAWholeFrame()
    {
        useThemeOfRow();
        QFETCH(const unsigned, twists);
        GameSetup setup = twistedSetup(kMeadow, Twists::fromBits(twists));
        setup.rules.foods = 2;
        PlaySession session(setup);
        Screen screen(session);
        std::set<Cell> eaten;
        while (session.game().tally().eaten < 4 && !session.game().isOver()) {
            steerToPrize(session);
            session.step();
            QCOMPARE(screen.staleArea(), "");
            for (const GameEvent& event : session.game().events()) {
                if (event.kind == GameEvent::Kind::Ate) {
                    eaten.insert(event.cell);
                }
            }
        }
        QVERIFY(session.game().tally().eaten >= 3);

        const QImage followed = screen.settledFrame();
        const QImage jumped = Screen(session).frame(1);
        for (const Cell cell : setup.map.tiles.cells()) {
            // Only the first knows where the body bulges.
            QVERIFY(eaten.contains(cell) || cellIn(followed, cell) == cellIn(jumped, cell));
        }
    }

    void aPeacefulSnakeCrossesDoublesBackAndWaitsStill()
    {
        GameSetup setup = twistedSetup(kLane, {Twist::Peaceful});
        setup.rules.length = 8;
        PlaySession session(setup);
        Screen screen(session);
        // Over itself, into the wall, and by two turns there back along itself.
        for (const char* keys :
             {"U.", "L.", "D.", ".", ".", ".", "R.", "D.", "L.", ".", "U.", ".", ".", "."}) {
            playKeys(session, keys);
            QCOMPARE(screen.staleArea(), "");
        }
        QVERIFY(!session.game().snake().hasMoved());
        const QImage still = screen.settledFrame();
        QCOMPARE(Screen(session).frame(1), still);
        session.step();
        QCOMPARE(screen.frame(0.1), still);
        QCOMPARE(screen.frame(0.6), still);
    }

    void aGhostThatFlipsAndARewindLeaveNothingBehind()
    {
        const GameSetup setup =
            twistedSetup(kMeadow, {Twist::Flip, Twist::Warp, Twist::Walls}, Mode::Practice);
        PlaySession rival(setup);
        while (rival.game().ticks() < 24 && !rival.game().isOver()) {
            steerToPrize(rival);
            rival.step();
        }
        QVERIFY(rival.game().tally().eaten > 0);

        PlaySession session(setup);
        session.setGhost(rival.recording());
        Screen screen(session);
        playKeys(session, "R.");
        for (int tick = 0; tick < 24 && !session.game().isOver(); ++tick) {
            steerToPrize(session);
            session.step();
            QCOMPARE(screen.staleArea(), "");
        }
        QVERIFY(!session.game().position().addedWalls().empty());
        while (!session.game().position().addedWalls().empty()) {
            session.perform({Action::Rewind});
            QCOMPARE(screen.staleArea(), "");
        }
        QCOMPARE(screen.frame(1), Screen(session).frame(1));
    }

    void thingsAndTheirMarksDifferWithoutColour_data() { addThemeRows(); }

    void thingsAndTheirMarksDifferWithoutColour()
    {
        useThemeOfRow();
        using enum Item::Kind;
        for (const Item::Kind kind : {Poison, Key, LockedFood, WarpFood}) {
            const QImage picture = itemOnFloor(kind, 1, currentTheme());
            for (const Item::Kind other : kEnumerators<Item::Kind>) {
                QVERIFY(other == kind
                        || greyDifference(picture, itemOnFloor(other, 1, currentTheme()))
                               > kSide * kSide / 4);
            }
        }
        for (const Item::Kind kind : {Key, LockedFood, WarpFood}) {
            for (int mark = 1; mark <= kItemMarks; ++mark) {
                for (int other = 1; other < mark; ++other) {
                    QVERIFY(greyDifference(itemOnFloor(kind, mark, currentTheme()),
                                           itemOnFloor(kind, other, currentTheme()))
                            > 1);
                }
            }
        }
    }

    void aBodyShowsItsGapsItsCrossingsAndItsPeace_data() { addThemeRows(); }

    void aBodyShowsItsGapsItsCrossingsAndItsPeace()
    {
        useThemeOfRow();
        const QImage plain = pictureAfter("", {});
        const QImage gaps = pictureAfter("", {Twist::Gaps});
        const QImage floor = cellIn(plain, {11, 2});
        QVERIFY(3 * greyDifference(cellIn(gaps, {5, 2}), floor)
                < greyDifference(cellIn(gaps, {6, 2}), floor));

        const QImage peaceful = pictureAfter("", {Twist::Peaceful});
        QVERIFY(greyDifference(cellIn(peaceful, {8, 2}), cellIn(plain, {8, 2})) > kSide);

        // The newer part goes down over the older, which still shows on both sides of it.
        const QImage crossed = pictureAfter("U.L.D..", {Twist::Peaceful});
        const auto isFloor = [&](int x, int y) {
            return crossed.pixel(7 * kSide + x, 2 * kSide + y)
                   == cellIn(plain, {11, 2}).pixel(x, y);
        };
        QVERIFY(!isFloor(kSide / 2 - 3, 0) && !isFloor(kSide / 2 - 3, kSide - 1));
        QVERIFY(currentTheme().isPixelArt || !isFloor(0, kSide / 2 - 3));
    }

    void aWallRisesAndTheNewHeadIsRinged_data() { addThemeRows(); }

    void aWallRisesAndTheNewHeadIsRinged()
    {
        useThemeOfRow();
        Rows rows = kLane;
        rows[2][9] = '*';
        PlaySession walled(twistedSetup(rows, {Twist::Walls}));
        Screen screen(walled);
        const QImage before = screen.frame(1);
        playKeys(walled, "R.");
        const Cell wall = walled.game().position().addedWalls().front();
        const int early = greyDifference(cellIn(screen.frame(0), wall), cellIn(before, wall));
        QVERIFY(early < greyDifference(cellIn(screen.settledFrame(), wall), cellIn(before, wall)));

        // With no effects to help.
        Appearance::instance().setReducesMotion(true);
        PlaySession flipped(twistedSetup(rows, {Twist::Flip}));
        Screen other(flipped);
        std::vector<bool> ringed;
        for (const char* keys : {"R.", ".", "."}) {
            playKeys(flipped, keys);
            const Cell ahead = shifted(flipped.game().snake().head(), Heading::Left);
            ringed.push_back(cellIn(other.frame(1), ahead)
                             != cellIn(before, {ahead.x + 10, ahead.y}));
        }
        QCOMPARE(ringed, std::vector({true, true, false}));
    }

    void theDarkHidesAllButTheLightAndLiftsAtTheEnd_data() { addThemeRows(); }

    void theDarkHidesAllButTheLightAndLiftsAtTheEnd()
    {
        useThemeOfRow();
        const GameSetup setup = twistedSetup(kLane, {Twist::Dark}, Mode::Practice);
        PlaySession session(setup);
        session.setGhost(PlaySession(setup).recording());
        session.perform({Action::Hint});
        Screen screen(session);
        playKeys(session, "R....");
        QVERIFY(!session.plan().empty());

        const QImage frame = screen.frame(1);
        QImage night = cellIn(frame, {});
        night.fill(nightColour(currentTheme()));
        const std::vector<Light> lights = lightsOf(session.game().position());
        std::vector<Light> fringes = lights;
        std::ranges::for_each(fringes, [](Light& light) { ++light.radius; });
        for (const Cell cell : setup.map.tiles.cells()) {
            QVERIFY(isLit(fringes, cell) || cellIn(frame, cell) == night);
            QVERIFY(!isLit(lights, cell) || cellIn(frame, cell) != night);
        }

        while (!session.game().isOver()) {
            session.step();
            screen.frame(1);
        }
        QCOMPARE(cellIn(screen.settledFrame(), {3, 0}), cellIn(pictureAfter("", {}), {3, 0}));
    }

    void theOverviewShowsNoWallInTheDark()
    {
        const auto overviewOf = [](Twists twists, Tile tile) {
            GameSetup setup{
                .map = emptyField({120, 120}), .rules = {.twists = twists}, .seed = Seed{1}};
            for (const Cell cell : CellRange({9, 9})) {
                setup.map.tiles[{cell.x + 1, cell.y + 1}] = tile;
            }
            setup.map.tiles[{100, 100}] = Tile::food();
            Stage stage;
            stage.start<PlaySession>(setup);
            stage.page().resize(640, 480);
            stage.page().show();
            QCoreApplication::processEvents();
            const QList<QWidget*> widgets = stage.page().findChildren<QWidget*>();
            const auto isOverview = [](QWidget* widget) {
                return dynamic_cast<Overview*>(widget) != nullptr;
            };
            return (*std::ranges::find_if(widgets, isOverview))->grab().toImage();
        };
        QVERIFY(overviewOf({}, Tile::wall()) != overviewOf({}, Tile::floor()));
        QCOMPARE(overviewOf({Twist::Dark}, Tile::wall()), overviewOf({Twist::Dark}, Tile::floor()));
    }

    void eachTwistHasItsSound()
    {
        const auto hears = [](Sound sound, Twist twist, std::string_view keys) {
            std::vector<Samples> heard;
            SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(heard));
            SoundPlayer::instance().setVolume(100);
            Stage stage;
            auto& session = stage.start<PlaySession>(twistedSetup(kLane, {twist}));
            for (std::size_t tick = 0; tick < 40 && !session.game().isOver(); ++tick) {
                const Heading heading =
                    keys.empty()
                        ? towardsPrize(session.game().position())
                        : kHeadings.at(std::string_view("URDL").find(keys[tick % keys.size()]));
                stage.page().controller().perform({static_cast<Action>(heading)});
                stage.tick();
            }
            SoundPlayer::instance().setSpeaker(nullptr);
            return std::ranges::count(heard, synthesise(sound, 1));
        };
        QCOMPARE(hears(Sound::Bump, Twist::Peaceful, "R"), 1);
        QVERIFY(hears(Sound::Cross, Twist::Gaps, "ULDD") > 0);
        QVERIFY(hears(Sound::WallRises, Twist::Walls, "") > 0);
        QVERIFY(hears(Sound::Warp, Twist::Warp, "") > 0);
        QVERIFY(hears(Sound::Unlock, Twist::Keys, "") > 0);
        QVERIFY(hears(Sound::Flip, Twist::Flip, "") > 0);
        QCOMPARE(hears(Sound::Nightfall, Twist::Dark, "R"), 1);
    }

    void poisonHasItsSoundAndItsWords()
    {
        std::vector<Samples> heard;
        SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(heard));
        SoundPlayer::instance().setVolume(100);
        Stage stage;
        const auto& session = stage.start<PlaySession>(twistedSetup(kLane, {Twist::Poison}));
        const auto says = [&](const Text& words) {
            return std::ranges::any_of(
                stage.page().findChildren<QLabel*>(),
                [&](const QLabel* label) { return label->text().contains(translated(words)); });
        };
        QVERIFY(says(descriptionOf(Twist::Poison)));

        const Position& position = session.game().position();
        const Cell poison =
            std::ranges::find(position.items(), Item::Kind::Poison, &Item::kind)->cell;
        stage.press(Key::Down);
        while (!session.game().isOver()) {
            stage.tick();
            const Cell head = session.game().snake().head();
            if (head.x == poison.x) {
                stage.press(head.y < poison.y ? Key::Down : Key::Up);
            } else {
                stage.press(head.x < poison.x ? Key::Right : Key::Left);
            }
        }
        SoundPlayer::instance().setSpeaker(nullptr);
        QCOMPARE(bannerOf(session)->title.in(Language::English), "You ate poison");
        QCOMPARE(std::ranges::count(heard, synthesise(Sound::Poisoned, 1)), 1);
    }

    void eachTwistHasAPictureOfItsOwn_data() { addThemeRows(); }

    void eachTwistHasAPictureOfItsOwn()
    {
        useThemeOfRow();
        std::vector<QImage> seen;
        for (const Twist twist : kEnumerators<Twist>) {
            const QImage picture = pictureOf(figureOf(twist).picture, kSide);
            QVERIFY(std::ranges::count(seen, picture) == 0);
            seen.push_back(picture);
        }
    }
};

QTEST_MAIN(TwistLooksTest)
#include "twist_looks_test.moc"
