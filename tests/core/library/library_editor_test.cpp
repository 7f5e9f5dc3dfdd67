#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/library/library_editor.h"
#include "core/model/random.h"
#include "core/platform/files.h"
#include "core/text/names.h"
#include "tests/support/languages.h"
#include "tests/support/own_maps.h"
#include "tests/support/sample_packs.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <set>

using namespace snake;
using namespace snake::test;

namespace {

Map named(const std::string& name)
{
    return withOnlyName(emptyField({5, 5}), name);
}

struct Library {
    [[nodiscard]] LibraryItem level(const std::string& pack, std::size_t row) const
    {
        return {.pack = pack,
                .row = row,
                .level = std::make_shared<const Map>(packs.find(pack).value().maps.at(row))};
    }

    /// "One: A B | Two: C".
    [[nodiscard]] std::string outlineOf(const std::string& id) const
    {
        LevelList pack = packs.openById(id).value();
        std::string outline;
        for (const Chapter& chapter : pack.chapters()) {
            outline += (outline.empty() ? "" : " | ") + chapter.name.in(Language::English) + ':';
            for (int number = chapter.levels.min; number <= chapter.levels.max; ++number) {
                outline += ' ' + pack.level(number).info.name;
            }
        }
        return outline;
    }

    void addBook()
    {
        const Pack book{
            {.name = "Book",
             .otherFields = {{"chapter-1", "One"}, {"chapter-3", "Two"}, {"chapter-4", "Three"}}},
            {named("A"), named("B"), named("C"), named("D"), named("E")}};
        std::ignore = editor.addPack(book).value();
    }

    /// All that is on the shelves, but for the packs' revisions.
    [[nodiscard]] std::string shelves() const
    {
        std::string all;
        for (const MapSummary& map : ownMapsOf(maps)) {
            all += map.id + ": " + contentOf(map.file);
        }
        for (const std::filesystem::path& file : filesIn(packs.folder())) {
            Pack pack = packs.find(packIdOf(file)).value();
            pack.info.lineage.revisions.clear();
            all += packIdOf(file) + ": " + writePack(pack);
        }
        return all;
    }

    ScratchFolder folder;
    MapLibrary maps{folder.path()};
    PackLibrary packs{folder.path()};
    LibraryEditor editor{folder.path()};
};

/// Changes a library at random, and remembers how it was before each change.
class Story : Library {
public:
    explicit Story(Seed seed) : m_random(seed) { addBook(); }

    void takeStep()
    {
        if (m_random.below(4) == 0 && !m_earlier.empty()) {
            undo();
        } else if (const auto before = shelves(); change()) {
            m_earlier.push_back(before);
        } else {
            QCOMPARE(shelves(), before);
        }
        std::string everything;
        for (const auto& [file, bytes] : snapshotOf(folder.path())) {
            everything += bytes;
        }
        for (std::uint64_t seed = 1; seed <= m_drawn; ++seed) {
            QVERIFY(everything.contains("seed: " + std::to_string(seed) + '\n'));
        }
    }

    void undoAll()
    {
        while (!m_earlier.empty() && !QTest::currentTestFailed()) {
            undo();
        }
    }

    int restored = 0;

private:
    void undo()
    {
        QCOMPARE(errorOf(editor.undo()), "");
        const std::string now = shelves();
        QVERIFY2(now == m_earlier.back(), (now + "\nwas\n" + m_earlier.back()).c_str());
        m_earlier.pop_back();
    }

    std::size_t below(std::size_t count)
    {
        return static_cast<std::size_t>(m_random.below(static_cast<int>(count)));
    }

    std::string anyName() { return {static_cast<char>('A' + m_random.below(4))}; }

    Map newMap()
    {
        Map map = named(anyName());
        map.info.seed = Seed{++m_drawn};
        return map;
    }

    std::vector<LibraryItem> items() const
    {
        std::vector<LibraryItem> all;
        for (const MapSummary& map : ownMapsOf(maps)) {
            all.push_back({.map = map.id});
        }
        for (const std::filesystem::path& file : filesIn(packs.folder())) {
            const std::string id = packIdOf(file);
            all.push_back({.pack = id});
            const Pack pack = packs.find(id).value();
            for (std::size_t row = 0; const Map& map : pack.maps) {
                all.push_back(
                    {.pack = id, .row = row++, .level = std::make_shared<const Map>(map)});
            }
        }
        return all;
    }

    LibraryEditor::Changed change()
    {
        const std::vector<LibraryItem> all = items();
        const std::vector<BinEntry> bin = packs.bin().list();
        const int kind = m_random.below(all.empty() ? 2 : 9);
        const LibraryItem item = all.empty() ? LibraryItem() : all[below(all.size())];
        switch (kind) {
        case 0: return editor.addMap(newMap());
        case 1: return editor.addPack({{.name = anyName()}, {newMap()}});
        case 2: return item.pack.empty() ? failure({}) : editor.addLevel(item.pack, newMap());
        case 3: return editor.rename(item, anyName(), Language::English);
        case 4: return item.level ? editor.move(item, below(6)) : failure({});
        case 5:
        case 6: return editor.remove(item);
        default:
            restored += bin.empty() ? 0 : 1;
            return bin.empty() ? failure({}) : editor.restore(bin[below(bin.size())]);
        }
    }

    Random m_random;
    std::uint64_t m_drawn = 0;
    std::vector<std::string> m_earlier;
};

} // namespace

class LibraryEditorTest : public QObject {
    Q_OBJECT

private slots:
    void everyChangeIsUndoneExactlyAndNoMapIsEverLost()
    {
        int restored = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Story story(Seed{seed});
            for (int step = 1; step <= 60; ++step) {
                story.takeStep();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            story.undoAll();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            restored += story.restored;
        }
        QCOMPARE_GE(restored, 50);
    }

    void aFriendsPackIsAsItCameOnceEveryChangeIsUndone()
    {
        Library library;
        const Pack sent = forSharing({{.name = "Gift"}, {named("A"), named("B")}});
        const std::string id = library.packs.add(sent).value();
        QVERIFY(library.editor.move(library.level(id, 0), 1));
        QVERIFY(library.editor.remove(library.level(id, 0)));
        QVERIFY(library.editor.undo());
        QVERIFY(library.packs.find(id).value().info.lineage.isEditedHere);
        QVERIFY(library.editor.undo());
        QCOMPARE(writePack(library.packs.find(id).value()), writePack(sent));
    }

    void everyOtherLevelStaysInItsChapter_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to"); // Or -1, to the bin.
        QTest::addColumn<QString>("outline");
        QTest::newRow("the first goes") << 0 << -1 << "One: B | Two: C | Three: D E";
        QTest::newRow("a chapter's only one goes") << 2 << -1 << "One: A B | Three: D E";
        QTest::newRow("a chapter's first goes") << 3 << -1 << "One: A B | Two: C | Three: E";
        QTest::newRow("the last goes") << 4 << -1 << "One: A B | Two: C | Three: D";
        QTest::newRow("to the front") << 4 << 0 << "One: E A B | Two: C | Three: D";
        QTest::newRow("to the end") << 0 << 4 << "One: B | Two: C | Three: D E A";
        QTest::newRow("within a chapter") << 3 << 4 << "One: A B | Two: C | Three: E D";
        QTest::newRow("into the next") << 1 << 2 << "One: A | Two: C B | Three: D E";
        QTest::newRow("out of its own") << 2 << 1 << "One: A C B | Three: D E";
    }

    void everyOtherLevelStaysInItsChapter()
    {
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(QString, outline);
        Library library;
        library.addBook();
        const LibraryItem level = library.level("book", static_cast<std::size_t>(from));
        QVERIFY(to < 0 ? library.editor.remove(level)
                       : library.editor.move(level, static_cast<std::size_t>(to)));
        QCOMPARE(library.outlineOf("book"), outline.toStdString());
        QVERIFY(library.editor.undo());
        QCOMPARE(library.outlineOf("book"), "One: A B | Two: C | Three: D E");
    }

    void aLevelIsFoundAfterAnotherProgramHasMovedIt()
    {
        Library library;
        library.addBook();
        const LibraryItem seen = library.level("book", 1);
        QVERIFY(LibraryEditor(library.folder.path()).remove(library.level("book", 0)));
        QVERIFY(library.editor.remove(seen));
        QCOMPARE(library.outlineOf("book"), "Two: C | Three: D E");
        QVERIFY(errorOf(library.editor.remove(seen)).contains("“B”"));
    }

    void aLevelWhosePackHasGoneComesBackAsAMap()
    {
        Library library;
        library.addBook();
        QVERIFY(library.editor.remove(library.level("book", 1)));
        QVERIFY(library.editor.remove({.pack = "book"}));
        library.addBook();
        const std::vector<BinEntry> bin = library.packs.bin().list();
        QCOMPARE(library.editor.restore(bin.at(1)).value().map, "b");
        QCOMPARE(library.editor.restore(bin.at(0)).value().pack, "book-2");
        QCOMPARE(library.packs.find("book-2")->info.name, "Book 2");
        QVERIFY(foldersIn(library.folder / "bin").empty());
    }

    void aPackThatAReleaseRemovedIsInTheBin()
    {
        Library library;
        const std::filesystem::path old = library.folder / "packs/removed/rooms.snakepack";
        QVERIFY(makeFolder(old.parent_path()));
        overwrite(old, threeRooms());
        QCOMPARE(library.editor.restore(library.packs.bin().list().at(0)).value().pack, "rooms");
        QCOMPARE(contentOf(library.folder / "packs/rooms.snakepack"), threeRooms());
        QVERIFY(library.packs.bin().list().empty());
    }

    void aRenameThatLosesACommentKeepsTheOldFileInTheBin()
    {
        Library library;
        const std::string text = "; to do\nname: Old\n####\n#>.#\n#..#\n####\n";
        QVERIFY(makeFolder(library.maps.folder()));
        overwrite(library.maps.folder() / "old.snakemap", text);
        QVERIFY(library.editor.rename({.map = "old"}, "New", Language::English));
        QCOMPARE(library.maps.find("old")->info.name, "New");
        QCOMPARE(contentOf(library.packs.bin().list().at(0).file), text);
        QVERIFY(library.editor.undo());
        QCOMPARE(contentOf(library.maps.folder() / "old.snakemap"), text);
    }

    void aRenameChangesOnlyTheNameThatIsShown()
    {
        Library library;
        Map pond = named("Pond");
        pond.info.nameTranslations = {{"zh", "池塘"}};
        const auto namesAfter = [&](const char* id, const char* name, Language language) {
            std::ignore = library.editor.rename({.map = id}, name, language).value();
            const Text names = nameOf(library.maps.find(id).value().info);
            return names.in(Language::English) + ' ' + names.in(kChinese);
        };
        QVERIFY(library.editor.addMap(pond));
        QCOMPARE(namesAfter("pond", "小湖", kChinese), "Pond 小湖");
        QCOMPARE(namesAfter("pond", "Lake", Language::English), "Lake 小湖");
        QVERIFY(library.editor.addMap(library.maps.find("pond").value()));
        QCOMPARE(namesAfter("lake-2", "Sea", Language::English), "Sea Sea");
    }
};

QTEST_APPLESS_MAIN(LibraryEditorTest)
#include "library_editor_test.moc"
