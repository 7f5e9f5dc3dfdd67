#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"
#include "ui/qt/board/effects/celebration.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/theme/appearance.h"

#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

constexpr int kSide = 28;

/// A game in a view, with a clock that moves when it is told to.
class Film {
public:
    explicit Film(const GameSetup& setup) : m_session(setup)
    {
        m_view.resize(setup.map.size().width * kSide, setup.map.size().height * kSide);
        m_view.setSession(&m_session);
        m_view.show();
    }

    [[nodiscard]] PlaySession& session() { return m_session; }
    [[nodiscard]] GameView& view() { return m_view; }

    QImage frameAfter(Milliseconds time)
    {
        m_view.showFrame(1, m_now += time);
        return m_view.grab().toImage();
    }

private:
    PlaySession m_session;
    GameView m_view;
    GameView::Time m_now{1h};
};

GameSetup field()
{
    return {.map = emptyField({14, 10}), .seed = Seed{1}};
}

QImage cellOf(const QImage& frame, Cell cell)
{
    return frame.copy(cell.x * kSide, cell.y * kSide, kSide, kSide);
}

} // namespace

class OverlaysTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Appearance::instance().setReducesMotion(false);
    }

    void eachFeatHasItsOwnShowWhichSoonEnds()
    {
        for (const Theme& theme : themes()) {
            Appearance::instance().setThemeId(theme.id);
            Film film(field());
            const QImage plain = film.frameAfter(0ms);
            const QRectF corner = film.view().rectOf({0, 0});
            std::vector<QImage> seen{plain};
            for (const Feat feat : kEnumerators<Feat>) {
                film.view().celebrate({feat, 2});
                for (int frame = 0; frame < 2; ++frame) {
                    const QImage picture = film.frameAfter(500ms);
                    QVERIFY(std::ranges::count(seen, picture) == 0);
                    QCOMPARE(film.view().rectOf({0, 0}), corner);
                    seen.push_back(picture);
                }
                QVERIFY(film.view().isMoving());
                QCOMPARE(film.frameAfter(feat == Feat::Finale ? 5000ms : 1000ms), plain);
                QVERIFY(!film.view().isMoving());
            }
        }
    }

    void reducedMotionShowsAStillEmblem()
    {
        Appearance::instance().setReducesMotion(true);
        Film film(field());
        std::vector<QImage> seen{film.frameAfter(0ms)};
        for (const Celebration celebration : {Celebration{Feat::NewBest},
                                              {Feat::Stars, 1},
                                              {Feat::Stars, 3},
                                              {Feat::WonMatch},
                                              {Feat::BeatGhost},
                                              {Feat::FilledBoard},
                                              {Feat::Medal, 0, Medal::Silver},
                                              {Feat::Medal, 0, Medal::Gold}}) {
            film.view().celebrate(celebration);
            const QImage emblem = film.frameAfter(0ms);
            QVERIFY(std::ranges::count(seen, emblem) == 0);
            QCOMPARE(film.frameAfter(1500ms), emblem);
            QCOMPARE(film.frameAfter(500ms), seen.front());
            seen.push_back(emblem);
        }
    }

    void aCrashHasAShortMomentAndLeavesItsMark()
    {
        Film film(field());
        pressKey(film.session(), {Key::Up});
        const QImage before = film.frameAfter(0ms);
        while (!film.session().game().isOver()) {
            film.session().step();
            film.frameAfter(200ms);
        }
        const QImage moment = film.frameAfter(100ms);
        const QImage after = film.frameAfter(1100ms);
        QVERIFY(moment != after);
        QVERIFY(!film.view().isMoving());
        const Cell hit = film.session().game().snake().death()->cell;
        QVERIFY(cellOf(after, hit) != cellOf(before, hit));
    }

    void theEdgePulsesInTheLastTenSecondsAndNotInAPause()
    {
        GameSetup setup = field();
        setup.rules.timeLimit = 10'300ms;
        Film film(setup);
        const auto edgeAfter = [&](Milliseconds time) {
            return cellOf(film.frameAfter(time), {3, 0});
        };
        const QImage calm = edgeAfter(0ms);
        pressKey(film.session(), {Key::Right});
        film.session().step();
        QCOMPARE(edgeAfter(200ms), calm);
        film.session().step();
        const QImage pulse = edgeAfter(200ms);
        const QImage between = edgeAfter(700ms);
        QVERIFY(pulse != calm && between != calm && between != pulse);
        film.session().pause(PauseReason::Player);
        QCOMPARE(edgeAfter(0ms), calm);
        QVERIFY(!film.view().isMoving());
    }
};

QTEST_MAIN(OverlaysTest)
#include "overlays_test.moc"
