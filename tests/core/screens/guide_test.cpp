#include "core/screens/pages/guide.h"
#include "core/text/messages/guide.h"
#include "core/text/names.h"

#include <QTest>

#include <algorithm>

using namespace snake;

namespace {

std::vector<GuideFigure> allFigures()
{
    std::vector<GuideFigure> figures;
    for (const GuideSection& section : howToPlayGuide(Keymap())) {
        figures.insert(figures.end(), section.figures.begin(), section.figures.end());
    }
    return figures;
}

Game gameOf(const Text& title)
{
    const std::vector<GuideFigure> figures = allFigures();
    const auto found = std::ranges::find(figures, title, &GuideFigure::title);
    return figures.at(static_cast<std::size_t>(found - figures.begin())).picture.game();
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfItemIsShownAndAllLieInThePicture()
    {
        std::vector<Item::Kind> shown;
        for (const GuideFigure& figure : allFigures()) {
            const Cell corner = figure.picture.corner();
            for (const Item& item : figure.picture.game().position().items()) {
                QVERIFY(
                    Illustration::kSize.contains({item.cell.x - corner.x, item.cell.y - corner.y}));
                QVERIFY(item.kind == figure.picture.game().position().items().front().kind
                        || !figure.picture.game().rules().twists.empty());
                shown.push_back(item.kind);
            }
            QCOMPARE(figure.picture.game().snake().alive(),
                     figure.title != msg::guide::kCrashTitle);
        }
        for (const Item::Kind kind : kEnumerators<Item::Kind>) {
            QVERIFY(std::ranges::count(shown, kind) > 0);
        }
    }

    void eachTwistIsShownAtWork()
    {
        const auto gameWith = [](Twist twist) { return gameOf(nameOf(twist)); };
        for (const Twist twist : kEnumerators<Twist>) {
            QVERIFY(gameWith(twist).rules().twists == Twists{twist} && !gameWith(twist).isOver());
        }
        for (const Twist twist : {Twist::Peaceful, Twist::Gaps}) {
            const Game game = gameWith(twist);
            QVERIFY(std::ranges::any_of(
                game.snake().body(), [&](Cell cell) { return game.position().isCrossing(cell); }));
        }
        QCOMPARE(gameWith(Twist::Walls).position().addedWalls().size(), 1U);
        QCOMPARE(gameWith(Twist::Warp).tally().eaten, 1);
        QVERIFY(gameWith(Twist::Flip).snake().restTicks() > 0);
    }

    void theSnakeIsHalfWayThroughThePortalAndTheEdge()
    {
        const Game portal = gameOf(msg::guide::kPortalsTitle);
        QVERIFY(portal.snake().head().x - portal.snake().tail().x > portal.snake().length());
        const Game edge = gameOf(msg::guide::kEdgesTitle);
        QVERIFY(edge.snake().head().x < edge.snake().tail().x);
    }
};

QTEST_APPLESS_MAIN(GuideTest)
#include "guide_test.moc"
