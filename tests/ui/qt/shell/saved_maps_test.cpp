#include "core/formats/map/map_writer.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/library.h"
#include "core/text/messages/widgets.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/files/file_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QListView>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

using Files = std::map<fs::path, std::string>;

Map mapIn(const std::string& bytes)
{
    return readDraft(bytes).value();
}

/// Gives random commands to the real editor and library, answers their questions at random, and
/// keeps its own account of which files it meant to change.
class MapMaker {
public:
    explicit MapMaker(quint32 seed) : m_random(seed)
    {
        for (const fs::path& folder :
             {m_desk.profile().maps().folder(), m_desk.folder() / "sent"}) {
            fs::create_directories(folder);
            overwrite(folder / "notes.snakemap",
                      "; mine\nname: Alpha\n#####\n#>..#\n#...#\n#####\n");
            overwrite(folder / "old.nsnake", "name=Old\nstart\n#####\n#@  #\n#   #\n#####\nend\n");
        }
        m_desk.launch();
        Desk::press(Qt::Key_G, Qt::ControlModifier);
        Desk::press(Qt::Key_E, Qt::ControlModifier);
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* editor = qobject_cast<qt::EditorWindow*>(window)) {
                m_editor = editor;
            }
        }
        if (m_editor == nullptr) {
            throw std::runtime_error("the editor did not open");
        }
    }

    /// Returns what was lost, if anything.
    QString step()
    {
        m_before = files();
        m_mayChange.clear();
        m_agreedTo.clear();
        m_wentAhead = true;
        m_chosenFile.clear();
        const auto& [name, command] = anyOf(kCommands);
        m_story += name;
        m_lost.clear();
        (this->*command)();
        for (const auto& [file, bytes] : m_before) {
            if (const bool stays = pathExists(file) && contentOf(file) == bytes; !stays) {
                ++changes;
                if (!wasMeant(file, bytes)) {
                    m_lost += qt::fromPath(file);
                }
            }
        }
        return m_lost.empty() ? QString() : m_lost.join(", ") + " after " + m_story.join(", ");
    }

    int saves = 0;
    int changes = 0;

private:
    template <typename Range>
    const Range::value_type& anyOf(const Range& range)
    {
        return *std::next(range.begin(), m_random.bounded(static_cast<int>(range.size())));
    }

    [[nodiscard]] Files files()
    {
        Files all = snapshotOf(m_desk.profile().maps().folder());
        all.merge(snapshotOf(m_desk.folder() / "sent"));
        return all;
    }

    QString anyName() { return anyOf(QStringList{"Alpha", "Beta", "Old"}); }

    /// A file that is there, or one of a few names that may be.
    fs::path anyFile(const QFileDialog& dialog)
    {
        if (dialog.acceptMode() == QFileDialog::AcceptOpen || m_random.bounded(2) == 0) {
            return anyOf(m_before).first;
        }
        return m_desk.folder() / "sent" / anyOf(std::array{"notes", "1.5", "b.snakemap"});
    }

    [[nodiscard]] bool wasMeant(const fs::path& file, const std::string& old) const
    {
        const bool hasMoreThanAMap = old.starts_with("; mine") || old.starts_with("name=");
        const auto isAboutIt = [&](const QString& question) {
            return question.contains(qt::fromPath(file.filename()))
                   || question.contains(QString::fromStdString("“" + mapIn(old).info.name + "”"))
                   || (question.contains("this map's file") && file == m_wasOpen);
        };
        const auto holdsIt = [&](const BinEntry& entry) { return contentOf(entry.file) == old; };
        return std::ranges::any_of(Bin(m_desk.folder() / "data").list(), holdsIt)
               || (m_mayChange.contains(file) && !hasMoreThanAMap)
               || std::ranges::any_of(m_agreedTo, isAboutIt);
    }

    void answerEverything(QWidget& window)
    {
        while (QDialog* dialog = dialogOver(window)) {
            if (const auto* files = qobject_cast<QFileDialog*>(dialog)) {
                m_chosenFile = anyFile(*files);
                chooseFile(window, m_chosenFile);
            } else if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
                answerAtRandom(window, *box);
            } else {
                if (dialog->windowTitle() != "New map") {
                    fillIn(window, msg::editor::kMapName, anyName());
                }
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        }
    }

    void answerAtRandom(QWidget& window, const QMessageBox& box)
    {
        const QString label = anyOf(box.buttons())->text();
        m_story += label;
        if (label == "Replace" || label == "Delete") {
            m_agreedTo += box.text();
        } else if (label == "Save") {
            allowSaving();
        } else if (label == "Cancel" || label == "OK") {
            m_wentAhead = false;
        }
        answer(window, Text(label.toStdString()));
    }

    /// Save may change the open file, so long as that still holds the map that was opened.
    void allowSaving()
    {
        if (m_before.contains(m_open) && mapIn(m_before[m_open]).tiles == m_openTiles) {
            m_mayChange.insert(m_open);
        }
    }

    void noteOpen(const fs::path& file)
    {
        m_open = file;
        m_openTiles = pathExists(file) ? mapIn(contentOf(file)).tiles : Tiles();
    }

    void inEditor(const char* keys)
    {
        m_wasOpen = m_open;
        activate(*m_editor);
        m_editor->canvas().setFocus();
        QTest::keySequence(m_editor->windowHandle(), QKeySequence(keys));
        answerEverything(*m_editor);
    }

    /// Returns the file of the map that was selected.
    fs::path inLibrary(Qt::Key key)
    {
        activate(m_desk.window());
        const std::vector<fs::path> own = filesIn(m_desk.profile().maps().folder());
        fs::path file = own.empty() ? fs::path() : anyOf(own);
        m_desk.window().navigator().show({.map = mapIdOf(file)});
        m_desk.cards().setFocus();
        Desk::press(key);
        answerEverything(m_desk.window());
        if (m_desk.page() == "Intake") {
            Desk::press(Qt::Key_Return);
        }
        return file;
    }

    void startWithoutFile(const char* keys)
    {
        inEditor(keys);
        if (m_wentAhead) {
            noteOpen({});
        }
    }

    void saveBy(const char* keys)
    {
        inEditor(keys);
        if (m_wentAhead) {
            ++saves;
            noteOpen(m_editor->document().model().file());
            if (!pathExists(m_open) || contentOf(m_open) != writeMap(m_editor->document().map())) {
                m_lost += "the map just saved";
            }
        }
    }

    void newMap() { startWithoutFile("Ctrl+N"); }

    void paste()
    {
        Map map = emptyField({m_random.bounded(4, 12), m_random.bounded(4, 12)});
        map.info.name = anyName().toStdString();
        QApplication::clipboard()->setText(QString::fromStdString(writeMap(map)));
        startWithoutFile("Ctrl+V");
    }

    void open()
    {
        inEditor("Ctrl+O");
        if (m_wentAhead) {
            noteOpen(m_chosenFile);
        }
    }

    void draw()
    {
        m_editor->canvas().goTo({m_random.bounded(2, 4), m_random.bounded(1, 3)});
        inEditor(anyOf(std::array{"B, Return", "E, Return", "A, Return"}));
    }

    void undo() { inEditor("Ctrl+Z"); }

    void save()
    {
        allowSaving();
        saveBy("Ctrl+S");
    }

    void saveAs() { saveBy("Ctrl+Shift+S"); }

    void rename()
    {
        const fs::path file = inLibrary(Qt::Key_F2);
        if (pathExists(file)
            && readMapFile(file).map.value().tiles == readMap(m_before[file]).map.value().tiles) {
            m_mayChange.insert(file);
        }
    }

    void importMap() { inLibrary(Qt::Key_I); }
    void exportMap() { inLibrary(Qt::Key_E); }
    void remove() { inLibrary(Qt::Key_Delete); }

    using Command = std::pair<const char*, void (MapMaker::*)()>;
    static constexpr auto kCommands = std::to_array<Command>({
        {"new", &MapMaker::newMap},
        {"open", &MapMaker::open},
        {"paste", &MapMaker::paste},
        {"paste", &MapMaker::paste},
        {"draw", &MapMaker::draw},
        {"draw", &MapMaker::draw},
        {"undo", &MapMaker::undo},
        {"save", &MapMaker::save},
        {"save", &MapMaker::save},
        {"save", &MapMaker::save},
        {"save as", &MapMaker::saveAs},
        {"rename", &MapMaker::rename},
        {"import", &MapMaker::importMap},
        {"export", &MapMaker::exportMap},
        {"delete", &MapMaker::remove},
    });

    Desk m_desk;
    QRandomGenerator m_random;
    qt::EditorWindow* m_editor = nullptr;
    QStringList m_story;
    fs::path m_open;
    Tiles m_openTiles;

    // Of the command under way.
    Files m_before;
    fs::path m_wasOpen;
    fs::path m_chosenFile;
    std::set<fs::path> m_mayChange;
    QStringList m_agreedTo;
    QStringList m_lost;
    bool m_wentAhead = true;
};

} // namespace

class SavedMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedMapStaysOrIsInTheBinUnlessItIsSavedAgainOrThePlayerAgrees_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void aSavedMapStaysOrIsInTheBinUnlessItIsSavedAgainOrThePlayerAgrees()
    {
        QFETCH(quint32, seed);
        MapMaker maker(seed);
        for (int step = 0; step < 80; ++step) {
            const QString lost = maker.step();
            QVERIFY2(lost.isEmpty(), qUtf8Printable(lost));
        }
        QCOMPARE_GE(maker.saves, 5);
        QCOMPARE_GE(maker.changes, 3);
    }
};

QTEST_MAIN(SavedMapsTest)
#include "saved_maps_test.moc"
