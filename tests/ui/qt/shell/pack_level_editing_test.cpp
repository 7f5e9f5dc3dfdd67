#include "core/formats/pack/pack_reader.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/platform/files.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/library.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/widgets.h"
#include "tests/support/sample_packs.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>

using namespace snake;
using namespace snake::test;
namespace words = msg::editor;

namespace {

constexpr auto kRooms = "three-rooms";

Pack packFrom(const std::string& text)
{
    return readPack(text).result().value();
}

QString namesIn(const Pack& pack)
{
    QStringList names;
    for (const Map& map : pack.maps) {
        names += QString::fromStdString(map.info.name);
    }
    return names.join(u' ');
}

void rename(qt::EditorWindow& editor, const char* name)
{
    pressIn(editor, "F2");
    Desk::type(name);
    pressIn(editor, "Return");
}

void paste(qt::EditorWindow& editor, const std::string& text)
{
    QApplication::clipboard()->setText(QString::fromStdString(text));
    pressIn(editor, "Ctrl+V");
}

void startNewMap(qt::EditorWindow& editor)
{
    pressIn(editor, "Ctrl+N");
    answer(editor, words::kCreate);
}

bool shows(const QWidget& window, const char* words)
{
    return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

} // namespace

/// The map editor together with the main window, at work on a level of a pack.
class PackLevelEditingTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    [[nodiscard]] const PackLibrary& packs() { return m_desk->profile().packs(); }
    [[nodiscard]] Pack saved() { return packs().find(kRooms).value(); }
    [[nodiscard]] std::size_t looseMaps()
    {
        return filesIn(m_desk->profile().maps().folder()).size();
    }

    qt::EditorWindow& editThirdLevel() { return editLevel("Third"); }

    qt::EditorWindow& editLevel(const char* name)
    {
        std::ignore = packs().add(packFrom(threeRooms())).value();
        m_desk->launch();
        m_desk->window().navigator().showPack(kRooms);
        m_desk->clickCard(name);
        m_desk->choose(msg::library::kEdit);
        return Desk::editor();
    }

    qt::EditorWindow& restoreAfterAKill()
    {
        m_desk->terminate();
        m_desk->launch();
        QCoreApplication::processEvents();
        answer(Desk::editor(), words::kRestore);
        return Desk::editor();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() { m_desk.emplace(); }
    void cleanup() { m_desk.reset(); }

    void aLevelGoesBackIntoItsPackAfterAKill()
    {
        rename(editThirdLevel(), "Attic");
        pressIn(restoreAfterAKill(), "Ctrl+S");
        QCOMPARE(namesIn(saved()), "First Second Attic");
        QCOMPARE(looseMaps(), 0U);
    }

    void aLevelKeptAsADraftGoesBackIntoItsPack()
    {
        qt::EditorWindow& first = editThirdLevel();
        rename(first, "Attic");
        pressIn(first, "O, PgDown, Return, Ctrl+W"); // A portal with no twin.
        answer(first, words::kKeepDraft);

        qt::EditorWindow& second = restoreAfterAKill();
        pressIn(second, "B, PgDown, Return, Ctrl+S");
        QCOMPARE(namesIn(saved()), "First Second Attic");
        QCOMPARE(looseMaps(), 0U);
    }

    void aNewOrPastedMapStaysInThePackAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("names");
        const QString room = "#####\n#>.*#\n#...#\n#####\n";
        QTest::newRow("maze") << "" << "First Second Third";
        QTest::newRow("bare map") << room << "First Second Third";
        QTest::newRow("named map") << "name: Cell\n\n" + room << "First Second Cell";
    }

    void aNewOrPastedMapStaysInThePackAndCanBeUndone()
    {
        QFETCH(QString, pasted);
        QFETCH(QString, names);
        qt::EditorWindow& editor = editThirdLevel();
        const Map before = editor.document().map();
        if (pasted.isEmpty()) {
            pressIn(editor, "Ctrl+N");
            fillIn(editor, words::kStartFrom, "Random maze");
            answer(editor, words::kCreate);
        } else {
            paste(editor, pasted.toStdString());
        }
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, msg::kReplace).contains("“Third”"));
        QCOMPARE(namesIn(saved()), names);
        QCOMPARE(packFrom(contentOf(packs().bin().list().at(0).file)).maps, std::vector{before});
        QVERIFY(saved().maps.back().tiles != before.tiles);
        QCOMPARE(saved().maps.back().tiles, editor.document().map().tiles);
        QCOMPARE(saved().maps.back().info.goal, before.info.goal);
        pressIn(editor, "Ctrl+Z");
        QCOMPARE(editor.document().map(), before);
    }

    void aNewMapIsAddedAfterTheLevelByDefault_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("at once") << false;
        QTest::newRow("after a kill") << true;
    }

    void aNewMapIsAddedAfterTheLevelByDefault()
    {
        QFETCH(bool, isKilled);
        qt::EditorWindow& first = editLevel("First");
        startNewMap(first);
        rename(first, "Attic");
        qt::EditorWindow& editor = isKilled ? restoreAfterAKill() : first;
        pressIn(editor, "Ctrl+S");
        QVERIFY(dialogOver(editor) != nullptr);
        QVERIFY(shows(*dialogOver(editor), "Replace “First”"));
        QTest::keyClick(dialogOver(editor), Qt::Key_Return);
        QTRY_COMPARE(namesIn(saved()), "First Attic Second Third");

        rename(editor, "Loft");
        pressIn(editor, "Ctrl+S");
        QCOMPARE(namesIn(saved()), "First Loft Second Third");
    }

    void aNewMapLeavesTheNextChapterItsLevels()
    {
        qt::EditorWindow& editor = editLevel("First");
        Pack chaptered = saved();
        chaptered.info.otherFields = {{"chapter-1", "Porch"}, {"chapter-2", "House"}};
        QVERIFY(packs().replace(kRooms, chaptered));
        startNewMap(editor);
        pressIn(editor, "Ctrl+S");
        answer(editor, msg::kKeepBoth);
        QCOMPARE(saved().info.otherFields.at(0).key, "chapter-1");
        QCOMPARE(saved().info.otherFields.at(1).key, "chapter-3");
    }

    void aNewMapThatKeptTheLevelsNameGetsANumber()
    {
        qt::EditorWindow& editor = editThirdLevel();
        startNewMap(editor);
        pressIn(editor, "Ctrl+S");
        answer(editor, msg::kKeepBoth);
        QCOMPARE(namesIn(saved()), "First Second Third Third 2");
        QVERIFY(!editor.isWindowModified());
    }

    void undoingPastASavedNewMapDoesNotLoseThatEither()
    {
        qt::EditorWindow& editor = editThirdLevel();
        paste(editor, "name: Cell\n\n#####\n#>.*#\n#...#\n#####\n");
        pressIn(editor, "Ctrl+S");
        answer(editor, msg::kKeepBoth);
        pressIn(editor, "Ctrl+Z, Ctrl+S");
        QVERIFY(answer(editor, msg::kCancel).contains("“Cell”"));
    }

    void aNewMapThatIsUndoneLeavesNoNoticeAndNoQuestion()
    {
        qt::EditorWindow& editor = editThirdLevel();
        startNewMap(editor);
        QVERIFY(shows(editor, "Undo brings"));
        pressIn(editor, "Ctrl+Z");
        QVERIFY(!shows(editor, "Undo brings"));
        rename(editor, "Attic");
        pressIn(editor, "Ctrl+S");
        QCOMPARE(namesIn(saved()), "First Second Attic");
    }

    void savedIsSaidOnlyUntilTheNextEdit()
    {
        qt::EditorWindow& editor = editThirdLevel();
        rename(editor, "Attic");
        pressIn(editor, "Ctrl+S");
        QVERIFY(shows(editor, "Saved in the pack"));
        pressIn(editor, "Ctrl+Z");
        QVERIFY(!shows(editor, "Saved in the pack"));
    }

    void keepBothStaysInAPackWhoseEveryLevelWasChangedByHand()
    {
        qt::EditorWindow& editor = editThirdLevel();
        pressIn(editor, "B, PgDown, Return");
        Pack theirs = saved();
        for (Map& level : theirs.maps) {
            level.info.goal = 4;
        }
        QVERIFY(packs().replace(kRooms, theirs));
        pressIn(editor, "Ctrl+S");
        answer(editor, msg::kKeepBoth);
        QCOMPARE(namesIn(saved()), "First Second Third Third 2");
        QCOMPARE(looseMaps(), 0U);
    }

    void fileNewShowsAMapByItsName()
    {
        QVERIFY(m_desk->profile().maps().add(packFrom(threeRooms()).maps.front()));
        qt::EditorWindow& editor = editThirdLevel();
        pressIn(editor, "Ctrl+N");
        QCOMPARE(dialogOver(editor)->findChildren<QComboBox*>().at(1)->currentText(), "First");
    }

    void theLibrarysNewMapLeavesThePack()
    {
        qt::EditorWindow& editor = editThirdLevel();
        editor.newMap();
        answer(editor, words::kCreate);
        QCOMPARE(editor.windowHandle()->title(), "Untitled – Map editor");
    }

    void sharingAPackAsksToSaveItsOpenLevel_data()
    {
        QTest::addColumn<bool>("isToAFile");
        QTest::newRow("copied") << false;
        QTest::newRow("exported") << true;
    }

    void sharingAPackAsksToSaveItsOpenLevel()
    {
        QFETCH(bool, isToAFile);
        qt::EditorWindow& editor = editLevel("Second");
        rename(editor, "Attic");
        activate(m_desk->window());
        m_desk->command(msg::library::kPack, isToAFile ? msg::kExport : msg::packs::kCopyForChat);
        QVERIFY(answer(editor, msg::kSave).contains("“Attic”"));
        answer(m_desk->window(), Text("Share anyway"));
        const std::filesystem::path file = m_desk->folder() / "out.snakepack";
        if (isToAFile) {
            chooseFile(m_desk->window(), file);
        }
        const Pack sent = isToAFile ? readPackFile(file).result().value()
                                    : packFrom(QApplication::clipboard()->text().toStdString());
        QCOMPARE(namesIn(sent), "First Attic Third");
    }

    void aRedrawnLevelGoesToTheBinOnceAndNoUndoPassesOverIt()
    {
        qt::EditorWindow& editor = editThirdLevel();
        LibraryEditor& library = m_desk->window().navigator().library();
        QVERIFY(library.setAuthor(kRooms, "Ann"));
        const Tiles before = saved().maps.back().tiles;
        for (const char* flip : {"X", "Y"}) {
            pressIn(editor, flip);
            pressIn(editor, "Ctrl+S");
        }
        QVERIFY(!library.canUndo());
        const std::vector<BinEntry> bin = packs().bin().list();
        QCOMPARE(bin.size(), 1U);
        QVERIFY(readPackFile(bin.front().file).result().value().maps.front().tiles == before);
    }

    void aPackCanBeSharedAsItWasLastSaved()
    {
        qt::EditorWindow& editor = editThirdLevel();
        rename(editor, "Attic");
        activate(m_desk->window());
        m_desk->command(msg::library::kPack, msg::packs::kCopyForChat);
        answer(editor, Text("Share without them"));
        QVERIFY(answer(m_desk->window(), Text("Share anyway")).contains("“Third”"));
        QVERIFY(editor.isWindowModified());
    }

    void sharingAMapFromTheLibraryAsksToSaveIt()
    {
        QVERIFY(m_desk->profile().maps().add(packFrom(threeRooms()).maps.front()));
        m_desk->launch();
        m_desk->choose(msg::library::kLibrary);
        m_desk->clickCard("First");
        m_desk->choose(msg::library::kEdit);
        rename(Desk::editor(), "Porch");
        activate(m_desk->window());
        m_desk->command(msg::kMap, msg::kExport);
        answer(Desk::editor(), msg::kCancel);
        QVERIFY(dialogOver(m_desk->window()) == nullptr);
        activate(m_desk->window());
        m_desk->command(msg::kMap, Text("Copy as text"));
        answer(Desk::editor(), msg::kSave);
        QVERIFY(QApplication::clipboard()->text().contains("name: Porch"));
    }

    void aLevelChangedElsewhereIsReplacedOnlyIfAsked_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("names");
        QTest::newRow("cancel") << "Cancel" << "First Second Theirs";
        QTest::newRow("replace") << "Replace" << "First Second Attic";
        QTest::newRow("keep both") << "Keep both" << "First Second Theirs Attic";
    }

    void aLevelChangedElsewhereIsReplacedOnlyIfAsked()
    {
        QFETCH(QString, choice);
        QFETCH(QString, names);
        qt::EditorWindow& editor = editThirdLevel();
        rename(editor, "Attic");
        Pack theirs = saved();
        theirs.maps.back().info.name = "Theirs";
        QVERIFY(packs().replace(kRooms, theirs));
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, Text(choice.toStdString())).contains("“Theirs”"));
        QCOMPARE(namesIn(saved()), names);
    }

    void aLevelNeverLandsUnaskedInAnotherPackOfTheSameName()
    {
        qt::EditorWindow& editor = editThirdLevel();
        rename(editor, "Attic");
        QVERIFY(packs().remove(kRooms));
        const std::string stranger = "snakepack 1\nname: Three rooms\n\n" + laneLevel("A", 4) + '\n'
                                     + laneLevel("B", 4) + '\n' + laneLevel("C", 4);
        QCOMPARE(packs().add(packFrom(stranger)).value(), kRooms);
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, msg::kKeepBoth).contains("“C”"));
        QCOMPARE(namesIn(saved()), "A B C");
        QVERIFY(m_desk->profile().maps().ownMapNamed("Attic"));
    }

    void anotherPackIsKnownByItsIdThoughItHasTheSameLevel()
    {
        qt::EditorWindow& editor = editThirdLevel();
        rename(editor, "Attic");
        pressIn(editor, "Ctrl+S"); // Which gives the pack an id.
        Pack stranger = saved();
        stranger.info.lineage = {.id = packIdFrom(1)};
        QVERIFY(packs().replace(kRooms, stranger));
        rename(editor, "Loft");
        pressIn(editor, "Ctrl+S");
        QVERIFY(answer(editor, msg::kCancel).contains("Another pack has taken its place"));
        QCOMPARE(namesIn(saved()), "First Second Attic");
    }

    void aPackThatReachesTheEditorIsOfferedAsAPack_data()
    {
        QTest::addColumn<bool>("isPasted");
        QTest::newRow("pasted") << true;
        QTest::newRow("opened") << false;
    }

    void aPackThatReachesTheEditorIsOfferedAsAPack()
    {
        QFETCH(bool, isPasted);
        m_desk->launch();
        m_desk->chooseInMenu(msg::kMapEditor);
        qt::EditorWindow& editor = Desk::editor();
        rename(editor, "Mine");
        if (isPasted) {
            paste(editor, threeRooms());
        } else {
            overwrite(m_desk->folder() / "sent.snakepack", threeRooms());
            editor.openMap(qt::fromPath(m_desk->folder() / "sent.snakepack"));
        }
        QCOMPARE(m_desk->page(), "Intake");
        m_desk->choose(msg::packs::kAdd);
        QCOMPARE(namesIn(saved()), "First Second Third");
        QCOMPARE(editor.document().map().info.name, "Mine");
    }

    void openShowsEveryTypeOfFileInBothWindows()
    {
        qt::EditorWindow& editor = editThirdLevel();
        for (QWidget* window : std::initializer_list<QWidget*>{&editor, &m_desk->window()}) {
            pressIn(*window, "Ctrl+O");
            auto* dialog = qobject_cast<QFileDialog*>(dialogOver(*window));
            QVERIFY(dialog != nullptr);
            for (const char* type :
                 {"*.snakemap", "*.snakepack", "*.snakegame", "*.gnl", "*.txt"}) {
                QVERIFY2(dialog->selectedNameFilter().contains(type), type);
            }
            dialog->reject();
            activate(*window); // On Windows the keyboard comes back a moment later.
        }
    }
};

QTEST_MAIN(PackLevelEditingTest)
#include "pack_level_editing_test.moc"
