#include "core/editor/generators.h"
#include "core/formats/map/map_writer.h"
#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/session/play_session.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "tests/support/own_maps.h"
#include "tests/support/press_key.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"

#include <QApplication>
#include <QClipboard>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
namespace fs = std::filesystem;
namespace words = msg::editor;

namespace {

constexpr int kPatience = 120'000;
const char* const kSmall = "name: Small\n\n#####\n#>..#\n#...#\n#####\n";
const char* const kUnfinished = "#####/#>.A#/#...#/#####";
const char* const kVictimOption = "--edit-until-killed";

/// Another program, which opens `file`, leaves a portal unpaired, and waits.
int editUntilKilled(const fs::path& dataFolder, const QString& file)
{
    EditorDriver editor(dataFolder);
    editor.window.openMap(file);
    editor.keys("O");
    editor.drag({{3, 1}});
    return QApplication::exec();
}

} // namespace

class EditorFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

    [[nodiscard]] fs::path path(const char* name) const
    {
        return toPath(m_folder->filePath(QString::fromUtf8(name)));
    }

    fs::path openFile(const char* name = "小 map.snakemap", const char* text = kSmall)
    {
        const fs::path file = path(name);
        const bool opened = writeFile(file, text) && m_editor->window.openMap(fromPath(file));
        return opened ? file : fs::path();
    }

    [[nodiscard]] static QString pictureIn(const fs::path& file)
    {
        return pictureOf(readMapFile(file).map.value().tiles);
    }

    [[nodiscard]] qsizetype draftCount() const
    {
        return QDir(fromPath(path("data/drafts"))).entryList({"*.snakemap"}).size();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_editor.emplace(path("data"));
    }

    void cleanup() { m_editor.reset(); }

    void fromNewToSaveToPlayingTheSavedFile()
    {
        EditorDriver& editor = *m_editor;
        editor.keys("Ctrl+N");
        fillIn(editor.window, msg::kWidth, "9");
        fillIn(editor.window, msg::kHeight, "5");
        answer(editor.window, words::kCreate);
        editor.keys("L");
        editor.drag({{4, 1}, {4, 3}});
        editor.keys("S");
        editor.drag({{1, 2}, {2, 2}});
        editor.keys("O");
        editor.drag({{3, 2}, {5, 2}});
        editor.keys("A");
        editor.drag({{6, 2}});
        editor.keys("F2");
        editor.type("Hop\t\tBea");
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window.isWindowModified());

        const fs::path file = ownMapsOf(editor.profile.maps()).back().file;
        QCOMPARE(readFile(file, kMaxMapBytes).value(), "snakemap 1\nname: Hop\nauthor: Bea\n\n"
                                                       "#########\n"
                                                       "#...#...#\n"
                                                       "#>.A#A*.#\n"
                                                       "#...#...#\n"
                                                       "#########\n");
        PlaySession session(
            prepareGame({.map = utf8Of(file)}, editor.profile.maps()).value().setup);
        pressKey(session, {Key::Right});
        session.step();
        session.step();
        QCOMPARE(session.game().tally().score, 10);
    }

    void newStartsFromAGeneratorOrACopy()
    {
        EditorDriver& editor = *m_editor;
        editor.keys("Ctrl+N");
        fillIn(editor.window, words::kStartFrom, "Random maze");
        fillIn(editor.window, words::kSeed, "42");
        answer(editor.window, words::kCreate);
        QCOMPARE(editor.map().tiles,
                 editor::generate(editor::Layout::Maze, editor::kNewMapSize, Seed{42}));
        editor.keys("Ctrl+N");
        fillIn(editor.window, words::kStartFrom, "An existing map");
        answer(editor.window, words::kCreate);
        QCOMPARE(editor.map().tiles, builtInMap("classic")->tiles);
    }

    void aBuiltInMapIsSavedAsACopyAndANamesakeOnlyReplacedIfAsked()
    {
        EditorDriver& editor = *m_editor;
        const auto ownMaps = [&] { return filesIn(editor.profile.maps().folder()).size(); };
        const auto saveCopy = [&] {
            editor.window.openMap("classic");
            editor.keys("Ctrl+S");
        };
        saveCopy();
        QCOMPARE(editor.map().info.name, "Classic (copy)");
        saveCopy();
        answer(editor.window, msg::kReplace);
        QCOMPARE(ownMaps(), 1U);
        saveCopy();
        answer(editor.window, msg::kKeepBoth);
        QCOMPARE(ownMaps(), 2U);
        QCOMPARE(ownMapsOf(editor.profile.maps()).back().info.name, "Classic (copy) 2");
    }

    void aCopyOfABuiltInMapKeepsNoOldNameInAnotherLanguage()
    {
        m_editor->window.openMap("classic");
        m_editor->keys("F2");
        m_editor->type("Mine");
        QVERIFY(m_editor->window.document().name() == Text("Mine"));
    }

    void undoPastTheFirstSaveKeepsTheName_data()
    {
        QTest::addColumn<bool>("isAsked");
        QTest::newRow("asked for") << true;
        QTest::newRow("typed") << false;
    }

    void undoPastTheFirstSaveKeepsTheName()
    {
        QFETCH(bool, isAsked);
        EditorDriver& editor = *m_editor;
        const QString blank = editor.picture();
        editor.drag({{3, 3}});
        if (isAsked) {
            editor.keys("Ctrl+S");
            fillIn(editor.window, words::kMapName, "Hop");
            answer(editor.window, msg::kSave);
        } else {
            editor.keys("F2");
            editor.type("Hop");
            editor.keys("Return Ctrl+S");
        }
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.picture(), blank);
        QCOMPARE(editor.map().info.name, "Hop");
        QVERIFY(!editor.window.document().editor().canUndo());
    }

    void noWayOfSavingGivesTwoMapsOneName()
    {
        EditorDriver& editor = *m_editor;
        const auto takesANumber = [&](const char* offered) {
            QVERIFY(answer(editor.window, msg::kSave).contains(offered));
            QVERIFY(!editor.window.isWindowModified());
        };
        editor.paste("#####/#>..#/#...#/#####", "name: First\nname-zh: 一");
        editor.keys("Ctrl+S");
        editor.paste("#####/#>.*#/#...#/#####", "name: Second");
        editor.keys("Ctrl+S F2");
        editor.type("first");
        editor.keys("Return Ctrl+S");
        takesANumber("first 2");

        editor.keys("Ctrl+Shift+S");
        chooseFile(editor.window, editor.profile.maps().folder() / "again.snakemap");
        takesANumber("first 3");

        editor.paste("#####/#>**#/#...#/#####", "name: Classic");
        editor.keys("Ctrl+S");
        takesANumber("Classic 2");

        editor.paste("#####/#>**#/#.*.#/#####", "name: One\nname-zh: 一");
        editor.keys("Ctrl+S");
        takesANumber("One 2");

        editor.drag({{1, 2}});
        editor.keys("Ctrl+S");
        QVERIFY(dialogOver(editor.window) == nullptr);
        QCOMPARE(filesIn(editor.profile.maps().folder()).size(), 5U);
    }

    void aPastedMapIsANewDocument()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("#####/#>..#/#...#/#####", "name: First");
        editor.keys("Ctrl+S");
        editor.paste("#####/#>.*#/#...#/#####", "name: Second");
        editor.keys("Ctrl+S");
        QApplication::clipboard()->setText("#####\n#>**#\n#...#\n#####\n");
        editor.keys("Ctrl+V Ctrl+S");
        fillIn(editor.window, words::kMapName, "Third");
        answer(editor.window, msg::kSave);

        const MapLibrary& maps = editor.profile.maps();
        QCOMPARE(pictureIn(maps.fileOf("first").value()), "#####/#>..#/#...#/#####");
        QCOMPARE(pictureIn(maps.fileOf("second").value()), "#####/#>.*#/#...#/#####");
        QCOMPARE(pictureIn(maps.fileOf("third").value()), "#####/#>**#/#...#/#####");
    }

    void aSmallerMapWithNoHeaderIsANewDocumentToo()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("#######/#>....#/#.....#/#.....#/#######", "name: First");
        editor.keys("Ctrl+S");
        QApplication::clipboard()->setText("#####\n#>**#\n#...#\n#####\n");
        editor.keys("Ctrl+V");
        QCOMPARE(editor.picture(), "#####/#>**#/#...#/#####");
    }

    void savingAsksBeforeItDropsAnythingFromAFile_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("comment") << QByteArray("a.snakemap") << "; to do\n" + QByteArray(kSmall);
        QTest::newRow("warning") << QByteArray("a.snakemap") << "goal: many\n" + QByteArray(kSmall);
        QTest::newRow("nSnake") << QByteArray(
            "a.nsnake") << QByteArray("name=Small\nstart\n#####\n#@  #\n#   #\n#####\nend\n");
    }

    void savingAsksBeforeItDropsAnythingFromAFile()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, text);
        EditorDriver& editor = *m_editor;
        QVERIFY(makeFolder(editor.profile.maps().folder()));
        const fs::path file = openFile(QByteArray("data/maps/" + name), text);
        editor.drag({{3, 2}});
        editor.keys("Ctrl+S");
        QVERIFY(answer(editor.window, msg::kKeepBoth).contains(name));
        QCOMPARE(readFile(file, kMaxMapBytes).value(), text.toStdString());
        QCOMPARE(pictureOf(editor.profile.maps().find("Small 2").value().tiles), editor.picture());

        editor.window.openMap(fromPath(file));
        editor.keys("Ctrl+S");
        answer(editor.window, msg::kReplace);
        QCOMPARE(readFile(file, kMaxMapBytes).value(), writeMap(editor.map()));
    }

    void fileDialogsRememberTheFolderAndTheTitleShowsWhereSaveGoes()
    {
        EditorDriver& editor = *m_editor;
        const auto folderShown = [&] {
            return toPath(
                qobject_cast<QFileDialog*>(dialogOver(editor.window))->directory().path());
        };
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folderShown(), editor.profile.maps().folder());
        chooseFile(editor.window, path("level1.5"));
        const fs::path file = path("level1.5.snakemap");
        const QString saved = editor.picture();
        QCOMPARE(pictureIn(file), saved);
        QVERIFY(editor.window.windowHandle()->title().contains(fromPath(file)));

        editor.paste("#####/#>..#/#...#/#####");
        QCOMPARE(editor.window.windowHandle()->title(), "Untitled* – Map editor");
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folderShown(), file.parent_path());
        chooseFile(editor.window, path("level1.5"));
        QVERIFY(answer(editor.window, msg::kCancel).contains("level1.5.snakemap already exists"));
        QCOMPARE(pictureIn(file), saved);
        editor.keys("Ctrl+O");
        QCOMPARE(folderShown(), file.parent_path());
    }

    void anyNameIsPlainTextAndStaysInTheFolder()
    {
        EditorDriver& editor = *m_editor;
        const QString name = "../<b>[*]%1 蛇";
        editor.keys("Ctrl+S");
        fillIn(editor.window, words::kMapName, name);
        answer(editor.window, msg::kSave);
        QCOMPARE(editor.window.windowHandle()->title(), name + " – Map editor");
        const MapSummary saved = ownMapsOf(editor.profile.maps()).back();
        QCOMPARE(saved.info.name, name.toStdString());
        QCOMPARE(saved.file.parent_path(), editor.profile.maps().folder());
    }

    void theClickThatBringsTheWindowBackDrawsNothing()
    {
        EditorDriver& editor = *m_editor;
        QWidget other;
        other.show();
        activate(other);
        editor.window.activateWindow();
        while (!editor.window.isActiveWindow()) { // With no sleep, since the click follows at once.
            QCoreApplication::processEvents();
        }
        editor.drag({{3, 3}, {4, 3}});
        QVERIFY(!editor.window.isWindowModified());
        editor.drag({{3, 3}});
        QVERIFY(editor.window.isWindowModified());
    }

    void theTitleMarksChangesUntilTheyAreUndone()
    {
        QVERIFY(makeFolder(m_editor->profile.maps().folder()));
        openFile("data/maps/small.snakemap");
        m_editor->drag({{3, 2}});
        QCOMPARE(m_editor->window.windowHandle()->title(), "Small* – Map editor");
        m_editor->keys("Ctrl+Z");
        QCOMPARE(m_editor->window.windowHandle()->title(), "Small – Map editor");
    }

    void closingNewAndOpenAskAboutUnsavedWork()
    {
        EditorDriver& editor = *m_editor;
        const fs::path file = openFile();
        editor.drag({{3, 2}});
        const QString drawn = editor.picture();
        editor.keys("Ctrl+W");
        QVERIFY(!editor.window.close());
        answer(editor.window, msg::kCancel);
        QVERIFY(dialogOver(editor.window) == nullptr);
        editor.keys("Ctrl+N");
        answer(editor.window, words::kCreate);
        QVERIFY(answer(editor.window, msg::kCancel).contains("Save the changes to “Small”?"));
        QCOMPARE(editor.picture(), drawn);

        editor.keys("Ctrl+O");
        chooseFile(editor.window, file);
        answer(editor.window, words::kDiscard);
        QCOMPARE(editor.picture(), "#####/#>..#/#...#/#####");
        editor.drag({{3, 2}});
        editor.keys("Ctrl+W");
        answer(editor.window, msg::kSave);
        QTRY_VERIFY(!editor.window.isVisible());
        QCOMPARE(pictureIn(file), drawn);
        QCOMPARE(draftCount(), 0);
    }

    void aMapThatCouldNotBeOpenedAgainIsNotSaved()
    {
        EditorDriver& editor = *m_editor;
        const fs::path file = openFile();
        editor.keys("O");
        editor.drag({{3, 1}});
        editor.keys("Ctrl+S");
        QVERIFY(answer(editor.window, Text("OK")).contains("Portal A has no twin"));
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
        QCOMPARE(readFile(file, kMaxMapBytes).value(), kSmall);
    }

    void aFailedSaveKeepsTheWork()
    {
        EditorDriver& editor = *m_editor;
        QVERIFY(makeFolder(path("data")) && writeFile(editor.profile.maps().folder(), "a file"));
        editor.paste("#####/#>..#/#...#/#####", "name: Kept");
        editor.keys("Ctrl+S");
        QVERIFY(answer(editor.window, Text("OK")).contains("maps"));
        QVERIFY(editor.window.isWindowModified());
        editor.keys("Ctrl+Shift+S");
        chooseFile(editor.window, path("别处"));
        QCOMPARE(pictureIn(path("别处.snakemap")), editor.picture());
    }

    void aBrokenMapOpensToBeMendedOrSaysWhyNot()
    {
        openFile("lone.snakemap", "#####\n#>.A#\n#...#\n#####\n");
        QCOMPARE(m_editor->picture(), kUnfinished);
        QVERIFY(openFile("odd.snakemap", "#####\n#>.?#\n#...#\n#####\n").empty());
        QVERIFY(answer(m_editor->window, Text("OK")).contains("line 2, column 4"));
        QCOMPARE(m_editor->picture(), kUnfinished);
    }

    void anotherGamesLevelIsNeverWrittenOver()
    {
        const char* const level = "name=Theirs\nstart\n#####\n#@  #\n#   #\n#####\nend\n";
        const fs::path file = openFile("theirs.nsnake", level);
        m_editor->keys("Ctrl+S");
        QCOMPARE(readFile(file, kMaxMapBytes).value(), level);
        QVERIFY(m_editor->profile.maps().ownMapNamed("Theirs"));
    }

    void aDroppedFileOpensAndIsThenRecent()
    {
        EditorDriver& editor = *m_editor;
        QVERIFY(writeFile(path("R&D.snakemap"), kSmall));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(path("R&D.snakemap")))});
        const QPoint place = editor.pointOf({5, 5});
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window.windowHandle(), &enter);
        QApplication::sendEvent(editor.window.windowHandle(), &drop);
        QCOMPARE(editor.map().info.name, "Small");

        editor.window.openMap("classic");
        editor.keys("Alt+F");
        auto* file = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(file != nullptr);
        QAction* recent = file->findChild<QMenu*>()->actions().at(1);
        file->close();
        QCOMPARE(recent->text(), "R&&D.snakemap");
        recent->trigger();
        QCOMPARE(editor.map().info.name, "Small");
    }

    void aChangeOnDiskIsNoticedAndNeverOverwrittenUnasked()
    {
        EditorDriver& editor = *m_editor;
        const fs::path file = openFile();
        editor.drag({{3, 2}});
        const QString mine = editor.picture();
        QVERIFY(writeFile(file, "#####\n#>.*#\n#...#\n#####\n"));
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(editor.window).contains("Another program"), kPatience);
        editor.keys("Ctrl+S");
        answer(editor.window, msg::kCancel);
        click(editor.window, words::kReload);
        answer(editor.window, words::kReload);
        QCOMPARE(editor.picture(), "#####/#>.*#/#...#/#####");
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.picture(), mine);

        QVERIFY(removeFile(file));
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(editor.window).contains("is gone"), kPatience);
        editor.keys("Ctrl+S");
        QCOMPARE(pictureIn(file), mine);
    }

    void unsavedWorkSurvivesAKillAndIsOfferedOnlyThen()
    {
        EditorDriver& editor = *m_editor;
        const fs::path file = path("蛇 1.snakemap");
        QVERIFY(writeFile(file, kSmall));
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {kVictimOption, m_folder->path()});
        QTRY_COMPARE_WITH_TIMEOUT(draftCount(), 1, kPatience);
        QVERIFY(!EditorWindow::hasUnsavedWork(editor.profile));
        victim.kill();
        QVERIFY(victim.waitForFinished(kPatience));

        activate(editor.window);
        QVERIFY(editor.window.offerUnsavedWork());
        QVERIFY(!EditorWindow::hasUnsavedWork(editor.profile));
        answer(editor.window, words::kRestore);
        QCOMPARE(editor.picture(), kUnfinished);
        editor.keys("O");
        editor.drag({{1, 2}});
        editor.keys("Ctrl+S");
        QCOMPARE(pictureIn(file), "#####/#>.A#/#A..#/#####");
        QCOMPARE(draftCount(), 0);
    }

    void aDraftOfAnEarlierReleaseStillKnowsItsFile_data()
    {
        QTest::addColumn<bool>("isChangedSince");
        QTest::newRow("as it was") << false;
        QTest::newRow("changed since") << true;
    }

    void aDraftOfAnEarlierReleaseStillKnowsItsFile()
    {
        QFETCH(bool, isChangedSince);
        const fs::path file = path("蛇 100%.snakemap");
        QVERIFY(writeFile(file, isChangedSince ? "#####\n#>**#\n#...#\n#####\n" : kSmall));
        const QByteArray origin =
            QCryptographicHash::hash(QByteArray(kSmall), QCryptographicHash::Sha256).toHex() + ' '
            + fromPath(file).toUtf8().toPercentEncoding("/");
        QVERIFY(makeFolder(path("data/drafts")));
        QVERIFY(writeFile(path("data/drafts/1.snakemap"),
                          "; origin " + origin.toStdString()
                              + "\nsnakemap 1\nname: Small\n\n#####\n#>.*#\n#...#\n#####\n"));
        QVERIFY(m_editor->window.offerUnsavedWork());
        answer(m_editor->window, words::kRestore);
        m_editor->keys("Ctrl+S");
        if (isChangedSince) {
            QVERIFY(answer(m_editor->window, msg::kReplace).contains("Another program"));
        }
        QCOMPARE(pictureIn(file), "#####/#>.*#/#...#/#####");
    }

    void eachEditorHasItsOwnDraftWhichCanWaitOrBeDiscarded()
    {
        m_editor->drag({{3, 3}});
        EditorDriver(path("data")).paste(kUnfinished);
        m_editor.reset();
        QCOMPARE(draftCount(), 2);
        for (const auto& [choice, left] :
             {std::pair(words::kLater, 2), {words::kDiscardDraft, 1}, {words::kDiscardDraft, 0}}) {
            EditorDriver& editor = m_editor.emplace(path("data"));
            QVERIFY(editor.window.offerUnsavedWork());
            answer(editor.window, choice);
            QTRY_VERIFY(!editor.window.isVisible());
            QCOMPARE(draftCount(), left);
        }
        QVERIFY(!m_editor->window.offerUnsavedWork());
    }
};

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments();
        arguments.value(1) == kVictimOption) {
        const QDir folder(arguments.value(2));
        return editUntilKilled(toPath(folder.filePath("data")), folder.filePath("蛇 1.snakemap"));
    }
    EditorFilesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "editor_files_test.moc"
