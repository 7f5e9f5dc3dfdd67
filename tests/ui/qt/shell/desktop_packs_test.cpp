#include "core/analysis/solution.h"
#include "core/formats/map_reader.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/library.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/widgets.h"
#include "tests/support/drive_game.h"
#include "tests/support/languages.h"
#include "tests/support/sample_packs.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/editor_window.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QPushButton>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

namespace words = msg::library;

constexpr auto kRooms = "three-rooms";

Map mapFrom(const std::string& text)
{
    return readMap(text).map.value();
}

QString namesIn(const Pack& pack)
{
    QStringList names;
    for (const Map& map : pack.maps) {
        names += QString::fromStdString(map.info.name);
    }
    return names.join(u' ');
}

Pack saved(Desk& desk, const char* id = kRooms)
{
    return desk.profile().packs().find(id).value();
}

QString shownNames(const Desk& desk)
{
    QStringList names;
    for (int row = 0; row < desk.cards().model()->rowCount(); ++row) {
        names += desk.cards().model()->index(row, 0).data().toString();
    }
    names.removeAll("New level");
    return names.join(u' ');
}

bool offersSolution(const Desk& desk)
{
    return std::ranges::any_of(
        desk.window().findChildren<QPushButton*>(), [](const QPushButton* button) {
            return button->isVisible()
                   && button->text().startsWith(qt::translated(msg::packs::kWatchSolution));
        });
}

void showPack(Desk& desk, const std::string& text = threeRooms())
{
    const std::string id = desk.profile().packs().add(readPack(text).result().value()).value();
    desk.launch();
    desk.window().navigator().showPack(id);
    QCoreApplication::processEvents();
}

void showOwnLevels(Desk& desk)
{
    const Pack rooms = readPack(threeRooms()).result().value();
    for (const Map& map : rooms.maps) {
        QVERIFY(desk.profile().maps().add(map));
    }
    desk.launch();
    desk.choose(words::kLibrary);
}

void paste(const std::string& text)
{
    QApplication::clipboard()->setText(QString::fromStdString(text));
    Desk::press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace

class DesktopPacksTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPackIsNamedAndFilledByDragging()
    {
        Desk desk;
        showOwnLevels(desk);
        desk.choose(msg::packs::kNewPack);
        fillIn(desk.window(), Text("The pack's name"), "<b>Tea & %1");
        answer(desk.window(), msg::editor::kCreate);
        QVERIFY(desk.says(Text("<b>Tea & %1")));
        desk.openShelf("Your maps");
        desk.dragCardToShelf("Third", "<b>Tea & %1");
        desk.dragCardToShelf("Second", "Campaign");
        desk.dragCardToShelf("First", "<b>Tea & %1");
        desk.dragCardToShelf("Second", "Bin");
        QCOMPARE(shownNames(desk), "First Third");

        const auto files = filesIn(desk.profile().packs().folder());
        QCOMPARE(files.size(), 1U);
        QCOMPARE(namesIn(readPackFile(files.front()).result().value()), "Third First");
    }

    void aDrawnLevelIsNamedProvedAndGivenStarsWithNoFurtherStep()
    {
        Desk desk;
        showOwnLevels(desk);
        desk.choose(msg::packs::kNewPack);
        answer(desk.window(), msg::editor::kCreate);
        for (const char* names : {"Level 1", "Level 1 Level 2"}) {
            activate(desk.window());
            desk.clickCard("New level");
            pressIn(Desk::editor(), "Ctrl+S");
            QCOMPARE(shownNames(desk), names);
        }
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::all_of(saved(desk, "my-pack").maps,
                                [](const Map& map) { return isProved(map) && map.info.stars; }),
            kPatience);
        pressIn(Desk::editor(), "Ctrl+S");
        QVERIFY(dialogOver(Desk::editor()) == nullptr);
        QCOMPARE(shownNames(desk), "Level 1 Level 2");
    }

    void aPackGoesToAFriendWhoseResultsComeBackAndAreRaced()
    {
        Desk maker;
        showOwnLevels(maker);
        maker.choose(msg::packs::kNewPack);
        fillIn(maker.window(), Text("The pack's name"), "Duo");
        answer(maker.window(), msg::editor::kCreate);
        maker.openShelf("Your maps");
        maker.dragCardToShelf("First", "Duo");
        maker.dragCardToShelf("Second", "Duo");
        maker.openShelf("Duo");
        maker.command(words::kPack, msg::packs::kCopyForChat);
        const QString pack = QApplication::clipboard()->text();
        QVERIFY(pack.startsWith("Duo · 2 levels. Paste this into Snake:\nSnkZ1P"));
        QVERIFY(maker.says(Text(std::to_string(pack.size()) + " characters")));
        maker.terminate();

        Desk ann;
        ann.launch();
        paste("[02/01/2027, 13:05:11] maker: " + pack.toStdString());
        ann.choose(msg::packs::kAdd);
        ann.choose(msg::kPlay);
        QVERIFY(!offersSolution(ann));
        ann.playToTheEnd();
        QVERIFY(offersSolution(ann));
        Desk::press(Qt::Key_Return);
        ann.playToTheEnd();
        Desk::press(Qt::Key_Escape);
        ann.command(words::kPack, Text("Copy my results"));
        fillIn(ann.window(), msg::kYourName, "Ann");
        answer(ann.window(), msg::kOk);
        ann.terminate();

        maker.launch();
        Desk::press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(maker.says(Text("Results of Ann")));
        maker.choose(msg::packs::kAdd);
        maker.clickCard("Second");
        QVERIFY(maker.says(Text("Ann ★★★ 2 moves")));
        QVERIFY(maker.says(msg::kStarCount(0, 6)));
        maker.choose(Text("Race Ann"));
        QCOMPARE(maker.session().targets().ghost->player, "Ann");
        QCOMPARE(maker.session().game().setup().map.info.name, "Second");
    }

    void levelsAreOrderedByMouseAndKeysAndRemoved()
    {
        Desk desk;
        showPack(desk);
        desk.dragCard("Third", "First");
        QCOMPARE(namesIn(saved(desk)), "Third First Second");
        Desk::press(Qt::Key_Right, Qt::ControlModifier);
        Desk::press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(namesIn(saved(desk)), "First Second Third");
        desk.command(words::kLevel, Text("Earlier"));
        QCOMPARE(shownNames(desk), "First Third Second");

        QWidget* cards = desk.cards().viewport();
        QTest::mousePress(cards, Qt::LeftButton, {}, desk.pointOfCard("First"));
        desk.cards().setFocus();
        QTest::mouseMove(cards, desk.pointOfCard("Second"));
        Desk::press(Qt::Key_Escape);
        QTest::mouseRelease(cards, Qt::LeftButton, {}, desk.pointOfCard("Second"));
        QCOMPARE(namesIn(saved(desk)), "First Third Second");

        Desk::press(Qt::Key_Delete);
        QCOMPARE(namesIn(saved(desk)), "Third Second");
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        desk.choose(words::kUndo);
        QCOMPARE(shownNames(desk), "First Second Third");
    }

    void aKeyActsOnTheLevelOrOnThePackAsTheFocusIs()
    {
        Desk desk;
        showPack(desk);
        for (const char* name : {"Porch", "House"}) {
            Desk::press(Qt::Key_F2);
            fillIn(desk.window(), msg::editor::kMapName, name);
            answer(desk.window(), words::kRenameTitle);
            Desk::press(Qt::Key_Left);
            QVERIFY(desk.shelves().hasFocus());
        }
        QCOMPARE(namesIn(saved(desk)), "Porch Second Third");
        QCOMPARE(saved(desk).info.name, "House");
        Desk::press(Qt::Key_Home);
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().game().setup().challenge, "1");
    }

    void aLevelIsSavedInItsPackWhereverItHasMoved()
    {
        Desk desk;
        showPack(desk);
        Desk::press(Qt::Key_F4);
        qt::EditorWindow& editor = Desk::editor();
        QCOMPARE(editor.windowHandle()->title(), "First – Three rooms – Map editor");
        activate(desk.window());
        desk.command(words::kLevel, Text("Later"));

        for (const char* name : {"Porch", "Hall"}) {
            pressIn(editor, "F2");
            Desk::type(name);
            pressIn(editor, "Return, Ctrl+S");
            QCOMPARE(namesIn(saved(desk)), QString("Second %1 Third").arg(name));
            QCOMPARE(shownNames(desk), namesIn(saved(desk)));
        }
        QVERIFY(!editor.isWindowModified() && filesIn(desk.profile().maps().folder()).empty());

        activate(desk.window());
        desk.clickCard("New level");
        pressIn(editor, "Ctrl+S");
        QCOMPARE(shownNames(desk), "Second Hall Third Level 4");

        QVERIFY(desk.profile().packs().remove(kRooms));
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, msg::kSave).contains("not saved in its pack"));
        QVERIFY(desk.profile().maps().ownMapNamed("Level 4"));
    }

    void aChangeByAnotherProgramIsNeverWrittenOver()
    {
        Desk desk;
        showPack(desk);
        Pack theirs = saved(desk);
        theirs.maps.pop_back();
        QVERIFY(desk.profile().packs().replace(kRooms, theirs));
        desk.command(words::kLevel, Text("Later"));
        QCOMPARE(shownNames(desk), "Second First");
    }

    void aTrialThatIsLeftComesBackToThePackAndIsNotKept()
    {
        Desk desk;
        showPack(desk, "snakepack 1\nname: Lanes\n" + laneLevel("First", 1) + laneLevel("Long", 5));
        Desk::press(Qt::Key_F5);
        desk.playToTheEnd();
        Desk::press(Qt::Key_Return);
        auto& game = dynamic_cast<ActiveGame&>(desk.session());
        advance(game, 2);
        QCOMPARE(game.game().tally(kFirstSnake).eaten, 2);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Library");
        QVERIFY(desk.profile().keptGames().empty());
    }

    void theSelectedMapIsCopiedByTheUsualKeys()
    {
        Desk desk;
        showOwnLevels(desk);
        desk.clickCard("Second");
        Desk::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(mapFrom(QApplication::clipboard()->text().toStdString()),
                 desk.profile().maps().find("second").value());
    }

    void theLibraryShowsALevelsStarsAndBestMoves()
    {
        Desk desk;
        showOwnLevels(desk);
        desk.clickCard("Second");
        QVERIFY(!desk.says(Text("3 of 3 stars")));
        desk.choose(msg::kPlay);
        desk.playToTheEnd();
        Desk::press(Qt::Key_Escape);
        QVERIFY(desk.says(Text("3 of 3 stars in 2 moves")));
    }

    void pastingOrDroppingTakesInAMapAPackOrAGame()
    {
        Desk desk;
        desk.launch();
        paste("see you at eight");
        QVERIFY(answer(desk.window(), msg::kOk).contains("no map, pack or recording"));

        for (const char* name : {"Lane", "Way"}) { // On the home screen, and then in the library.
            paste(laneLevel(name, 2));
            desk.choose(msg::packs::kAdd);
            QCOMPARE(desk.page(), "Library");
            QCOMPARE(desk.cards().currentIndex().data().toString(), name);
        }

        overwrite(desk.folder() / "rooms.snakepack", threeRooms());
        desk.drop(desk.folder() / "rooms.snakepack");
        desk.choose(msg::packs::kAdd);
        QCOMPARE(namesIn(saved(desk)), "First Second Third");

        paste(writeRecording(proofOf(saved(desk).maps.front()).value()));
        desk.choose(msg::kWatch);
        QCOMPARE(desk.page(), "Replay");
    }

    void allIsNamedAndUncutInTheSmallestWindowInBothLanguages()
    {
        Desk desk;
        showPack(desk);
        desk.window().resize(800, 480);
        for (const Language language : {kChinese, Language::English}) {
            qt::Translation::instance().setLanguage(language);
            QTRY_COMPARE(flawsIn(desk.window()).join(u'\n'), "");
            QCOMPARE(desk.window().size(), QSize(800, 480));
            QVERIFY(desk.cards().viewport()->height()
                    >= desk.cards().visualRect(desk.cards().currentIndex()).height());
        }
    }
};

QTEST_MAIN(DesktopPacksTest)
#include "desktop_packs_test.moc"
