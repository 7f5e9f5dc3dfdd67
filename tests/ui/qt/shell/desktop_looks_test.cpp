#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "tests/support/campaign.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/board/sprites/scenery.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/cards/card.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gamepad/focus_navigation.h"
#include "ui/qt/pages/card_button.h"
#include "ui/qt/pages/form_page_view.h"
#include "ui/qt/play/result_card.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

using namespace snake;
using namespace snake::test;

namespace {

/// How many pixels of `widget` are within a shade of `colour`.
int pixelsLike(QWidget& widget, const QColor& colour)
{
    const QImage image = widget.grab().toImage();
    int count = 0;
    for (const Cell place : CellRange({image.width(), image.height()})) {
        const QColor pixel = image.pixelColor(place.x, place.y);
        count += std::abs(pixel.red() - colour.red()) + std::abs(pixel.green() - colour.green())
                             + std::abs(pixel.blue() - colour.blue())
                         < 12
                     ? 1
                     : 0;
    }
    return count;
}

template <typename Widget>
QList<Widget*> shownIn(const QWidget& window)
{
    QList<Widget*> shown;
    for (QWidget* child : window.findChildren<QWidget*>()) {
        if (auto* widget = dynamic_cast<Widget*>(child); widget != nullptr && widget->isVisible()) {
            shown << widget;
        }
    }
    return shown;
}

} // namespace

/// The worlds, the player's snake and fruit, and the guide's pictures, in the real window.
class DesktopLooksTest : public QObject {
    Q_OBJECT

private slots:
    void aSnakeAndAFruitShowAtOnceAndAreSaved()
    {
        Desk desk;
        desk.launch();
        desk.choose(msg::kNewGame);
        QWidget& preview = *shownIn<qt::MapPreview>(desk.window()).value(0);
        const QImage before = preview.grab().toImage();
        desk.choose(Text("Ocean"));
        desk.choose(Text("Orange"));
        QVERIFY(preview.grab().toImage() != before);
        const Profile saved(desk.profile().folder());
        QCOMPARE(saved.settings().snakeSkin, "ocean");
        QCOMPARE(saved.settings().fruit, "orange");
    }

    void starsUnlockASnake()
    {
        Desk desk;
        const auto folder = desk.profile().folder() / "progress" / "campaign";
        QVERIFY(makeFolder(folder));
        for (const char* name : {"1_3", "2_3", "3_3", "4_1"}) {
            QVERIFY(writeFile(folder / (std::string(name) + ".snakegame"), ""));
        }
        desk.launch();
        desk.choose(msg::kNewGame);
        desk.choose(Text("Ladybird"));
        desk.choose(Text("Galaxy"));
        QCOMPARE(desk.profile().settings().snakeSkin, "ladybird");
        const auto buttons = shownIn<QAbstractButton>(desk.window());
        const auto galaxy = std::ranges::find(buttons, "Galaxy", &QWidget::accessibleName);
        QVERIFY(galaxy != buttons.end());
        QVERIFY((*galaxy)->accessibleDescription().contains("30 stars"));
    }

    void eachLevelsCardShowsItsWorld()
    {
        Desk desk;
        desk.launch();
        desk.chooseMode(Mode::Campaign);
        LevelList campaign = campaignPack();
        const auto pixelsOnCard = [&](int level, const QColor& colour) {
            const QPoint middle = desk.pointOfCard(qt::translated(campaign.level(level).name));
            const QRect card = desk.cards().visualRect(desk.cards().indexAt(middle));
            QLabel picture;
            picture.setPixmap(desk.cards().viewport()->grab(card));
            return pixelsLike(picture, colour);
        };
        for (const Chapter& world : campaign.chapters()) {
            const QColor floor = qt::Scenery{campaignWorld(world.levels.max)}.theme().board.floor;
            QCOMPARE_GT(pixelsOnCard(world.levels.max, floor), 30);
            QCOMPARE_LE(pixelsOnCard(world.levels.max % kCampaignLevels.max + 1, floor), 30);
        }
    }

    void aLongNameLeavesRoomForAFriendsMoves()
    {
        const auto cardSaying = [](const char* detail) {
            qt::Card card;
            card.shape = qt::Card::Shape::Level;
            card.detail = Text(detail);
            card.stars = 2;
            const QWidget list;
            QImage image(140, 140, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            qt::CardLayout(card, list, image.rect()).paint(painter, QStyle::State_Enabled);
            painter.end();
            return image;
        };
        QVERIFY(cardSaying("48 · WWWWWWWW 52") != cardSaying("48 · WWWWWWWW 57"));
    }

    void aLongNameLeavesRoomForTheHintsTaken()
    {
        const auto standingsAfter = [](int hints) {
            RankedGame row;
            row.game.player = "WWWWWWWWWWWWWWWW";
            row.game.hints = hints;
            screens::GameResult result;
            result.neighbours = {row};
            qt::Standings standings;
            standings.present(result);
            standings.setFixedWidth(200);
            return standings.grab().toImage();
        };
        QVERIFY(standingsAfter(2) != standingsAfter(3));
    }

    void twistsAreChosenByKeysMouseAndGamepad()
    {
        Desk desk;
        desk.launch();
        desk.chooseMode(Mode::Classic);
        desk.choose(nameOf(Twist::Walls));
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_Return);
        for (const auto button : {qt::GamepadButton::Down, qt::GamepadButton::A}) {
            qt::navigate(*QApplication::focusWidget(), {.button = button});
        }
        const Twists chosen{Twist::Walls, Twist::Warp, Twist::Flip};
        desk.choose(msg::kStart);
        QVERIFY(desk.session().game().rules().twists == chosen);
        QVERIFY(desk.says(nameOf(chosen)));
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Home");
    }

    void aBoardATwistAndAnOutfitAreChosenByPicturesAlone()
    {
        Desk desk;
        desk.launch();
        desk.choose(msg::kNewGame);
        QVERIFY(shownIn<QComboBox>(desk.window()).empty());
        QVERIFY(shownIn<QSpinBox>(desk.window()).empty());
        desk.choose(msg::kSurpriseMe);
        QVERIFY(!desk.profile().settings().choice.twists.empty());
        for (const char* name : {"Wormholes", "Tiger", "Grapes"}) {
            desk.choose(Text(name));
        }
        QCOMPARE(qt::Appearance::instance().outfit(), qt::outfitWithIds("tiger", "grapes"));
        desk.choose(msg::kStart);
        QVERIFY(desk.session().game().setup().map == builtInMap("wormholes"));
    }

    void theGuideHasPicturesAndScrollsOnlyDownwards()
    {
        Desk desk;
        desk.launch();
        desk.choose(msg::kHowToPlay);
        desk.window().resize(900, 480);
        QCoreApplication::processEvents();
        const auto pictures = shownIn<qt::IllustrationView>(desk.window());
        QCOMPARE(pictures.size(), 9 + 5 + 8); // Then the pieces, and the twists.
        for (QWidget* picture : pictures) {
            QVERIFY(pixelsLike(*picture, qt::currentTheme().board.snakes[0].outline) > 10);
        }
        const QScrollArea& page = *shownIn<QScrollArea>(desk.window()).value(0);
        QVERIFY(page.widget()->minimumSizeHint().width() <= page.viewport()->width());
        QVERIFY(page.verticalScrollBar()->maximum() > 0);
    }
};

QTEST_MAIN(DesktopLooksTest)
#include "desktop_looks_test.moc"
