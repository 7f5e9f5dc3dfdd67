#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/widgets.h"
#include "core/text/names.h"
#include "tests/support/languages.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gallery/gallery_page.h"
#include "ui/qt/theme/appearance.h"

#include <QLabel>
#include <QListView>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
namespace fs = std::filesystem;
namespace words = msg::gallery;

class GalleryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Profile> m_profile;
    std::optional<GalleryPage> m_page;

    [[nodiscard]] fs::path path(const char* name) const
    {
        return toPath(m_folder->filePath(QString::fromUtf8(name)));
    }

    [[nodiscard]] QListView& view() const { return *m_page->findChild<QListView*>(); }
    [[nodiscard]] QString selectedName() const { return view().currentIndex().data().toString(); }

    [[nodiscard]] qsizetype ownMapsShown() const
    {
        return view().model()->rowCount() - std::ssize(builtInMapIds());
    }

    void addMap(const std::string& name)
    {
        Map map = emptyField({6, 6});
        map.info.name = name;
        const std::string id = m_profile->maps().add(map).value();
        m_page->refresh();
        m_page->select(QString::fromStdString(id));
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
        m_folder.emplace();
        m_page.emplace(m_profile.emplace(path("data")));
        m_page->resize(800, 570);
        m_page->show();
        activate(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void theKeysChooseAMapAndAskForIt()
    {
        const QSignalSpy played(&*m_page, &GalleryPage::playRequested);
        const QSignalSpy watched(&*m_page, &GalleryPage::autopilotRequested);
        const QSignalSpy edited(&*m_page, &GalleryPage::editRequested);
        const QSignalSpy left(&*m_page, &GalleryPage::backRequested);
        for (const char* key : {"Right", "Return", "F6", "Ctrl+E", "Esc"}) {
            QTest::keySequence(m_page->windowHandle(), QKeySequence(key));
        }
        const QList<QVariantList> second{{QString::fromStdString(std::string(builtInMapIds()[1]))}};
        for (const QSignalSpy* requests : {&played, &watched, &edited}) {
            QCOMPARE(requests->mid(0), second);
        }
        QCOMPARE(left.size(), 1);
    }

    void aMapThatAnotherProgramDeletedIsGoneOnReturn()
    {
        addMap("Gone");
        addMap("Stays");
        QWidget other;
        other.show();
        activate(other);
        QVERIFY(MapLibrary(path("data")).remove("gone"));
        activate(*m_page);
        QCOMPARE(ownMapsShown(), 1);
        QCOMPARE(selectedName(), "Stays");

        const QSignalSpy resets(view().model(), &QAbstractItemModel::modelReset);
        activate(other);
        activate(*m_page);
        QCOMPARE(resets.size(), 0);
    }

    void aBuiltInMapIsDuplicatedButNeverChanged()
    {
        QVERIFY(!buttonIn(*m_page, words::kRename).isEnabled());
        QVERIFY(!buttonIn(*m_page, msg::kDelete).isEnabled());
        click(*m_page, words::kDuplicate);
        QCOMPARE(selectedName(), "Classic 2");
        QVERIFY(buttonIn(*m_page, msg::kDelete).isEnabled());
    }

    void anyNameIsPlainTextAndOverwritesNothing()
    {
        addMap("Taken");
        addMap("Mine");
        for (const char* name : {"../x", "con", "<b>bold</b>", "小蛇 & %1", "Taken"}) {
            click(*m_page, words::kRename);
            fillIn(*m_page, msg::editor::kMapName, name);
            answer(*m_page, words::kRenameTitle);
            QCOMPARE(selectedName(), name);
            QVERIFY(wordsIn(*m_page).contains(name));
            QVERIFY(!view().currentIndex().data(Qt::ToolTipRole).toString().contains("<b>"));
            QCOMPARE(filesIn(m_profile->maps().folder()).size(), 2U);
        }
        for (const QLabel* label : m_page->findChildren<QLabel*>()) {
            QVERIFY(!label->isVisible() || label->textFormat() == Qt::PlainText);
        }
    }

    void renameChangesOnlyTheNameShown()
    {
        const auto renameTo = [&](const QString& name) {
            click(*m_page, words::kRename);
            if (!name.isEmpty()) {
                fillIn(*m_page, msg::editor::kMapName, name);
            }
            answer(*m_page, words::kRenameTitle);
        };
        const auto namesOf = [&](const char* id) {
            const Text name = nameOf(m_profile->maps().find(id).value().info);
            return name.in(Language::English) + ' ' + name.in(kChinese);
        };
        Map map = emptyField({6, 6});
        map.info = {.name = "Pond", .nameTranslations = {{"zh", "池塘"}}};
        QVERIFY(m_profile->maps().add(map));
        m_page->refresh();
        m_page->select("pond");
        Translation::instance().setLanguage(kChinese);
        renameTo({});
        QCOMPARE(namesOf("pond"), "Pond 池塘");
        renameTo("小湖");
        QCOMPARE(namesOf("pond"), "Pond 小湖");
        Translation::instance().setLanguage(Language::English);
        renameTo("Lake");
        QCOMPARE(namesOf("pond"), "Lake 小湖");

        click(*m_page, words::kDuplicate);
        renameTo("Sea");
        QCOMPARE(namesOf("lake-2"), "Sea Sea");
    }

    void renameAsksBeforeItDropsAnythingFromAFile()
    {
        const fs::path file = m_profile->maps().folder() / "old.snakemap";
        const std::string text = "; to do\nname: Old\n####\n#>.#\n#..#\n####\n";
        QVERIFY(makeFolder(file.parent_path()) && writeFile(file, text));
        m_page->refresh();
        for (const Message& choice : {msg::kCancel, msg::kKeepBoth, msg::kReplace}) {
            QCOMPARE(readFile(file, kMaxMapBytes).value(), text);
            m_page->select("old");
            click(*m_page, words::kRename);
            fillIn(*m_page, msg::editor::kMapName, "New");
            answer(*m_page, words::kRenameTitle);
            QVERIFY(answer(*m_page, choice).contains("old.snakemap has comments"));
        }
        QCOMPARE(m_profile->maps().find("new").value().info.name, "New");
        QCOMPARE(m_profile->maps().find("old").value().info.name, "New");
    }

    void mapsAreReadAfterThePageShowsAndThenNothingWakesIt()
    {
        constexpr int kMaps = 60;
        for (int number = 0; number < kMaps; ++number) {
            Map map = emptyField({6, 6});
            map.info.name = "Map " + std::to_string(number + 100);
            QVERIFY(m_profile->maps().add(map));
        }
        const QAbstractItemModel& model = *view().model();
        const auto lastName = [&] {
            return model.index(int{kFieldMapIds.size()} + kMaps - 1, 0).data().toString();
        };
        const auto isReading = [&] { return model.findChild<QTimer*>()->isActive(); };
        m_page->refresh();
        QCOMPARE(lastName(), "map-159");
        QVERIFY(isReading());
        m_page->hide();
        QVERIFY(!isReading());
        m_page->show();
        QTRY_COMPARE_WITH_TIMEOUT(lastName(), "Map 159", 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!isReading(), 60'000);
    }

    void aFolderThatCannotBeReadIsNamedWithTheCause()
    {
        const fs::path folder = m_profile->maps().folder();
        QVERIFY(makeFolder(folder.parent_path()) && writeFile(folder, "a file in the way"));
        const QString error = translated(listFiles(folder).error());
        m_page->refresh();
        QVERIFY(error.contains("maps") && wordsIn(*m_page).contains(error));
        QCOMPARE(selectedName(), "Classic");
        QVERIFY(removeFile(folder));
        m_page->refresh();
        QVERIFY(!wordsIn(*m_page).contains(error));
    }

    void deleteAsksFirst()
    {
        addMap("Doomed");
        QTest::keyClick(m_page->windowHandle(), Qt::Key_Delete);
        QVERIFY(answer(*m_page, msg::kCancel).contains("“Doomed”"));
        QCOMPARE(ownMapsShown(), 1);
        click(*m_page, msg::kDelete);
        answer(*m_page, msg::kDelete);
        QCOMPARE(ownMapsShown(), 0);
        QVERIFY(filesIn(m_profile->maps().folder()).empty());
    }

    void aBrokenFileShowsItsReasonAndHidesNothing()
    {
        addMap("Whole");
        QVERIFY(writeFile(m_profile->maps().folder() / "bad.snakemap", "####\n#>?#\n#..#\n####\n"));
        m_page->refresh();
        QCOMPARE(ownMapsShown(), 2);
        QCOMPARE(selectedName(), "Whole");
        m_page->select("bad");
        QVERIFY(wordsIn(*m_page).contains("line 2, column 3"));
        QVERIFY(!buttonIn(*m_page, msg::kPlay).isEnabled());
        QVERIFY(buttonIn(*m_page, msg::kDelete).isEnabled());
    }

    void anExportedMapImportsAgain()
    {
        addMap("Shared");
        click(*m_page, msg::kExport);
        chooseFile(*m_page, path("给你"));
        click(*m_page, msg::kImport);
        chooseFile(*m_page, path("给你.snakemap"));
        QCOMPARE(selectedName(), "Shared 2");
        QCOMPARE(ownMapsShown(), 2);
    }

    void anImportTellsItsWarningsOrItsError()
    {
        QVERIFY(writeFile(path("startless.txt"), "####\n#..#\n#..#\n####\n"));
        QVERIFY(writeFile(path("letter.txt"), "Dear snake,"));
        click(*m_page, msg::kImport);
        chooseFile(*m_page, path("startless.txt"));
        QVERIFY(answer(*m_page, Text("OK")).contains("no start"));
        click(*m_page, msg::kImport);
        chooseFile(*m_page, path("letter.txt"));
        QVERIFY(answer(*m_page, Text("OK")).contains("no grid"));
        QCOMPARE(ownMapsShown(), 1);
    }

    void allIsNamedAndUncutInASmallWindowInBothLanguages()
    {
        for (const Language language : {kChinese, Language::English}) {
            Translation::instance().setLanguage(language);
            QCOMPARE(flawsIn(*m_page), QStringList());
            QCOMPARE(m_page->width(), 800);
            QCOMPARE(selectedName().toStdString(),
                     nameOf(builtInMap(kDefaultMapId).value().info).in(language));
        }
    }
};

QTEST_MAIN(GalleryTest)
#include "gallery_test.moc"
