#include "tests/support/source_tree.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

/// What each folder may include besides itself and core/model; see docs/architecture.md.
const QMap<QString, QStringList> kMayInclude{
    {"core/model", {}},
    {"core/text", {}},
    {"core/bots", {}},
    {"core/platform", {"core/text"}},
    {"core/formats", {"core/text"}},
    {"core/editor", {"core/text", "core/formats"}},
    {"core/session", {"core/text", "core/bots"}},
    {"core/storage", {"core/text", "core/platform", "core/formats", "core/session"}},
    {"core/play", {"core/text", "core/platform", "core/formats", "core/session", "core/storage"}},
    {"core/options",
     {"core/text", "core/platform", "core/formats", "core/session", "core/storage", "core/play"}},
    {"ui/cli", {"core"}},
    {"ui/console", {"core"}},
    {"ui/qt", {"core"}},
    {"app/cli", {"core", "ui/cli"}},
    {"app/console", {"core", "ui/console"}},
    {"app/desktop", {"core", "ui/qt"}},
};

bool isAllowed(const QString& file, const QString& include)
{
    const QString folder = file.section('/', 0, 1);
    const QString header = include.mid(1, include.size() - 2);
    if (include.startsWith('"')) {
        const QStringList allowed = kMayInclude.value(folder) << folder << "core/model";
        return header.endsWith(".moc") || allowed.contains(header.section('/', 0, 1))
               || allowed.contains(header.section('/', 0, 0));
    }
    if (header.startsWith('Q') || header.startsWith('q')) {
        return folder == "ui/qt" || folder == "app/desktop";
    }
    if (header == "windows.h") {
        return file.endsWith("_win32.cpp");
    }
    return !header.contains("curses") || folder == "ui/console";
}

QStringList wrongIncludesIn(const QString& file, const QString& source)
{
    static const QRegularExpression directive(R"(^\s*#\s*include\s*([<\x22][^>\x22]+[>\x22]))",
                                              QRegularExpression::MultilineOption);
    QStringList wrong;
    for (const QRegularExpressionMatch& match : directive.globalMatch(source)) {
        if (!isAllowed(file, match.captured(1))) {
            wrong << file + " includes " + match.captured(1);
        }
    }
    return wrong;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongIncludeIsCaught_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("header");
        QTest::newRow("Qt in the core") << "core/session/a.cpp" << "<QString>";
        QTest::newRow("a front end in the core") << "core/play/a.h" << "\"ui/console/terminal.h\"";
        QTest::newRow("curses in the core") << "core/text/a.cpp" << "<ncurses.h>";
        QTest::newRow("the model looking up") << "core/model/a.h" << "\"core/text/text.h\"";
        QTest::newRow("one edition in the other") << "ui/console/a.h" << "\"ui/qt/common/paths.h\"";
        QTest::newRow("Win32 in a shared file") << "ui/console/a.cpp" << "<windows.h>";
    }

    void aWrongIncludeIsCaught()
    {
        QFETCH(QString, file);
        QFETCH(QString, header);
        QCOMPARE(wrongIncludesIn(file, "#include <vector>\n#include " + header).size(), 1);
    }

    void everyIncludePointsTheRightWay()
    {
        const QDir root(QString::fromStdU16String(snake::test::sourcePath("").u16string()));
        QStringList wrong;
        for (const QString top : {"core", "ui", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QFile::ReadOnly));
                wrong << wrongIncludesIn(root.relativeFilePath(file.fileName()), file.readAll());
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }
};

QTEST_APPLESS_MAIN(LayeringTest)
#include "layering_test.moc"
