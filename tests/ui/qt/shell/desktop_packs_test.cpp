#include "core/analysis/solution.h"
#include "core/formats/map_reader.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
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
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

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
    return names.join(u' ');
}

void editPack(Desk& desk, const std::string& text = threeRooms())
{
    const std::string id = desk.profile().packs().add(readPack(text).result().value()).value();
    desk.launch();
    desk.window().navigator().showPack(id);
    desk.choose(msg::gallery::kEdit);
    QCOMPARE(desk.page(), "PackEditor");
}

void showGalleryWithLevels(Desk& desk)
{
    const Pack rooms = readPack(threeRooms()).result().value();
    for (const Map& map : rooms.maps) {
        QVERIFY(desk.profile().maps().add(map));
    }
    desk.launch();
    desk.choose(msg::kMaps);
}

void paste(const std::string& text)
{
    QApplication::clipboard()->setText(QString::fromStdString(text));
    Desk::press(Qt::Key_V, Qt::ControlModifier);
}

Pack copied()
{
    return readPack(QApplication::clipboard()->text().toStdString()).result().value();
}

} // namespace

class DesktopPacksTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPackIsNamedAndFilledInTheOrderPicked()
    {
        Desk desk;
        showGalleryWithLevels(desk);
        desk.chooseInMenu(msg::packs::kNewPack);
        Desk::type("<b>Tea & %1");
        desk.choose(Text("Add maps…"));
        for (const char* name : {"Third", "Second", "First", "Second"}) {
            desk.clickCard(name);
        }
        answer(desk.window(), Text("Add 2 maps"));
        QCOMPARE(shownNames(desk), "Third First");

        const auto files = filesIn(desk.profile().packs().folder());
        QCOMPARE(files.size(), 1U);
        const Pack pack = readPackFile(files.front()).result().value();
        QCOMPARE(pack.info.name, "<b>Tea & %1");
        QCOMPARE(namesIn(pack), "Third First");
    }

    void lookingAtANewPackLeavesNoFile()
    {
        Desk desk;
        desk.launch();
        desk.chooseInMenu(msg::packs::kNewPack);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Home");
        QVERIFY(filesIn(desk.profile().packs().folder()).empty());
    }

    void levelsAreOrderedByMouseAndKeysAndRemoved()
    {
        Desk desk;
        editPack(desk);
        desk.dragCard("Third", "First");
        QCOMPARE(namesIn(saved(desk)), "Third First Second");
        Desk::press(Qt::Key_Right, Qt::ControlModifier);
        Desk::press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(namesIn(saved(desk)), "First Second Third");
        desk.choose(Text("Earlier"));
        QCOMPARE(shownNames(desk), "First Third Second");

        QWidget* cards = desk.cards().viewport();
        QTest::mousePress(cards, Qt::LeftButton, {}, desk.pointOfCard("First"));
        QTest::mouseMove(cards, cards->rect().bottomRight());
        QCOMPARE(shownNames(desk), "Third Second First");
        Desk::press(Qt::Key_Escape);
        QTest::mouseRelease(cards, Qt::LeftButton);
        QCOMPARE(shownNames(desk), "First Third Second");
        QCOMPARE(namesIn(saved(desk)), "First Third Second");

        Desk::press(Qt::Key_Delete);
        QVERIFY(answer(desk.window(), msg::packs::kRemove).contains("“First”"));
        QCOMPARE(namesIn(saved(desk)), "Third Second");
        QCOMPARE(filesIn(desk.profile().packs().folder() / "removed").size(), 1U);
    }

    void aNameBeingTypedSurvivesClosing_data()
    {
        QTest::addColumn<bool>("isStopped");
        QTest::newRow("closed") << false;
        QTest::newRow("stopped") << true;
    }

    void aNameBeingTypedSurvivesClosing()
    {
        QFETCH(bool, isStopped);
        Desk desk;
        editPack(desk);
        controlIn(desk.window(), msg::editor::kMapName).setFocus(Qt::TabFocusReason);
        Desk::type("Four walls");
        if (isStopped) {
            desk.terminate();
        } else {
            desk.window().close();
        }
        QCOMPARE(saved(desk).info.name, "Four walls");
        QCOMPARE(saved(desk).info.author, "青竹");
    }

    void aLevelIsSavedInItsPackWhereverItHasMoved()
    {
        Desk desk;
        editPack(desk);
        Desk::press(Qt::Key_Return);
        qt::EditorWindow& editor = Desk::editor();
        QCOMPARE(editor.windowHandle()->title(), "First – Three rooms – Map editor");
        activate(desk.window());
        desk.choose(Text("Later"));

        for (const char* name : {"Porch", "Hall"}) {
            pressIn(editor, "F2");
            Desk::type(name);
            pressIn(editor, "Return, Ctrl+S");
            QCOMPARE(namesIn(saved(desk)), QString("Second %1 Third").arg(name));
            QCOMPARE(shownNames(desk), namesIn(saved(desk)));
        }
        QVERIFY(!editor.isWindowModified() && filesIn(desk.profile().maps().folder()).empty());

        activate(desk.window());
        desk.choose(Text("Draw a level"));
        pressIn(editor, "Ctrl+S");
        fillIn(editor, msg::editor::kMapName, "Attic");
        answer(editor, msg::kSave);
        QCOMPARE(shownNames(desk), "Second Hall Third Attic");

        QVERIFY(desk.profile().packs().remove(kRooms));
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, msg::kSave).contains("not saved in its pack"));
        QVERIFY(desk.profile().maps().ownMapNamed("Attic"));
    }

    void aChangeByAnotherProgramIsNeverWrittenOver()
    {
        Desk desk;
        editPack(desk);
        Pack theirs = saved(desk);
        theirs.maps.pop_back();
        QVERIFY(desk.profile().packs().replace(kRooms, theirs));
        desk.choose(Text("Later"));
        QVERIFY(answer(desk.window(), msg::kOk).contains("Another program"));
        QCOMPARE(saved(desk), theirs);
        QCOMPARE(shownNames(desk), "First Second");
    }

    void eachLevelIsCheckedAndTheUnprovedCanBeProved()
    {
        Desk desk;
        editPack(
            desk,
            threeRooms() + '\n' + laneLevel("Stale", 4, "solution: 1.\n")
                + "\nsnakemap 1\nname: Trap\ngoal: 3\n\n######\n#<...#\n##...#\n##...#\n######\n"
                  "\nsnakemap 1\nname: Field\n\n#####\n#>..#\n#...#\n#####\n");
        QTRY_VERIFY_WITH_TIMEOUT(desk.says(Text("6 levels · 2 proved")), kPatience);
        QTRY_VERIFY_WITH_TIMEOUT(desk.says(Text("can be passed in 1 move")) && desk.says(Text("%")),
                                 kPatience);

        desk.choose(Text("Prove all"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.says(Text("6 levels · 4 proved")), kPatience);
        const Pack pack = saved(desk);
        QCOMPARE(std::ranges::count_if(pack.maps, [](const Map& map) { return isProved(map); }), 4);
        QCOMPARE(pack.maps.front().info.solution, "9.");
        QVERIFY(desk.says(Text("1 level is not proved")));
        desk.clickCard("Trap");
        QVERIFY(desk.says(Text("cannot be passed")));
        desk.clickCard("Field");
        QVERIFY(desk.says(Text("With no goal")));
    }

    void aPackIsPlayedThroughAndComesBackToItsEditor()
    {
        Desk desk;
        editPack(desk);
        desk.clickCard("Second");
        desk.choose(Text("Play from here"));
        QCOMPARE(desk.session().game().setup().map.info.name, "Second");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "PackEditor");
        Desk::press(Qt::Key_F5);
        desk.playToTheEnd();
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().game().setup().map.info.name, "Second");
    }

    void aTrialThatIsLeftComesBackToThePackEditorAndIsNotKept()
    {
        Desk desk;
        editPack(desk, "snakepack 1\nname: Lanes\n" + laneLevel("First", 1) + laneLevel("Long", 5));
        Desk::press(Qt::Key_F5);
        desk.playToTheEnd();
        Desk::press(Qt::Key_Return);
        auto& game = dynamic_cast<ActiveGame&>(desk.session());
        advance(game, 2);
        QCOMPARE(game.game().tally(kFirstSnake).eaten, 2);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "PackEditor");
        QVERIFY(desk.profile().keptGames().empty());
    }

    void theGalleryCopiesOneMapOrSeveralAndAsksAboutTheUnproved()
    {
        Desk desk;
        showGalleryWithLevels(desk);
        desk.clickCard("Second");
        Desk::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(mapFrom(QApplication::clipboard()->text().toStdString()),
                 desk.profile().maps().find("second").value());

        desk.clickCard("Third", Qt::ControlModifier);
        desk.clickCard("First", Qt::ControlModifier);
        QVERIFY(desk.says(Text("3 maps selected"))
                && !buttonIn(desk.window(), msg::kDelete).isEnabled());
        desk.choose(msg::packs::kCopyForChat);
        QVERIFY(answer(desk.window(), Text("Share anyway")).contains("“Third” is not proved"));
        QCOMPARE(namesIn(copied()), "Second Third First");

        desk.choose(Text("Make a pack"));
        QCOMPARE(shownNames(desk), "Second Third First");
        QCOMPARE(namesIn(saved(desk, "my-pack")), "Second Third First");
    }

    void theGalleryShowsALevelsStarsAndBestMoves()
    {
        Desk desk;
        showGalleryWithLevels(desk);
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

        for (const char* name : {"Lane", "Way"}) { // On the home screen, and then in the gallery.
            paste(laneLevel(name, 2));
            desk.choose(msg::packs::kAdd);
            QCOMPARE(desk.page(), "Maps");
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
        editPack(desk);
        desk.window().resize(800, 480);
        for (const Language language : {kChinese, Language::English}) {
            qt::Translation::instance().setLanguage(language);
            QCOMPARE(flawsIn(desk.window()), QStringList());
            QCOMPARE(desk.window().size(), QSize(800, 480));
            QVERIFY(desk.cards().viewport()->height() >= desk.cards().gridSize().height());
            desk.choose(message("Add maps…"));
            QCOMPARE(flawsIn(*dialogOver(desk.window())), QStringList());
            answer(desk.window(), msg::kCancel);
        }
    }
};

QTEST_MAIN(DesktopPacksTest)
#include "desktop_packs_test.moc"
