#include "tests/support/source_tree.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

/// The folders of the core that hold a game, each of which builds on those before it.
QStringList upTo(const QString& last)
{
    const QStringList layers{"core/text",    "core/platform", "core/formats",  "core/ai",
                             "core/input",   "core/session",  "core/analysis", "core/library",
                             "core/profile", "core/screens"};
    return layers.first(layers.indexOf(last) + 1);
}

/// What each folder may include besides itself and core/model; see docs/architecture.md.
const QMap<QString, QStringList> kMayInclude{
    {"core/model", {}},
    {"core/text", {}},
    {"core/platform", {"core/text"}},
    {"core/formats", {"core/text"}},
    {"core/ai", {}},
    {"core/input", {"core/text"}},
    {"core/session", {"core/text", "core/platform", "core/ai", "core/input"}},
    {"core/analysis", upTo("core/session")},
    {"core/library", upTo("core/analysis")},
    {"core/profile", upTo("core/library")},
    {"core/screens", upTo("core/profile")},
    {"core/editor", upTo("core/screens")},
    {"core/options", upTo("core/profile")},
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

/// For each folder such as `ui/qt/board`, the others that it includes.
using FolderGraph = QMap<QString, QSet<QString>>;

void addIncludes(FolderGraph& graph, const QString& file, const QString& source)
{
    static const QRegularExpression directive(R"(#\s*include\s*\x22(\w+/\w+/\w+)/)");
    const QString folder = file.section('/', 0, -2).section('/', 0, 2);
    for (const QRegularExpressionMatch& match : directive.globalMatch(source)) {
        if (match.captured(1) != folder) {
            graph[folder] << match.captured(1);
        }
    }
}

/// The folders that include themselves by way of others.
QStringList foldersInCycles(FolderGraph graph)
{
    const QStringList folders = graph.keys();
    for (const QString& via : folders) {
        for (const QString& from : folders) {
            if (graph[from].contains(via)) {
                graph[from] |= graph.value(via);
            }
        }
    }
    QStringList cyclic = folders;
    cyclic.removeIf([&](const QString& folder) { return !graph[folder].contains(folder); });
    return cyclic;
}

/// By comparing it, or through a function or a preset that tells one kind of mode from another.
bool asksAboutTheMode(const QString& source)
{
    static const QRegularExpression question(
        R"(([=!]=|case)\s+Mode::|\bMode::\w+\s+[=!]=|\b(isSprint|takesTwists)\b)"
        R"(|\b(MapOrigin|Seating|Ranking)::|[.>](ranked|rewindable)\b)");
    return source.contains(question);
}

bool castsASession(const QString& source)
{
    static const QRegularExpression cast(R"(_cast<(const )?(\w+Session|ActiveGame)\b)");
    return source.contains(cast);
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
        QTest::newRow("a front end in the core")
            << "core/profile/a.h" << "\"ui/console/terminal.h\"";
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

    void aCycleOfFoldersIsCaught()
    {
        FolderGraph graph;
        addIncludes(graph, "ui/qt/a/x.h", "#include \"ui/qt/b/x.h\"\n#include \"ui/qt/a/y.h\"");
        addIncludes(graph, "ui/qt/b/x.h", "#include \"ui/qt/c/x.h\"");
        addIncludes(graph, "ui/qt/d/x.h", "#include \"ui/qt/a/x.h\"");
        QCOMPARE(foldersInCycles(graph), QStringList());
        addIncludes(graph, "ui/qt/c/y.cpp", "#include \"ui/qt/a/x.h\"");
        QCOMPARE(foldersInCycles(graph), QStringList({"ui/qt/a", "ui/qt/b", "ui/qt/c"}));
    }

    void aQuestionAboutTheModeIsCaught()
    {
        QVERIFY(asksAboutTheMode("if (choice.mode != Mode::Versus)"));
        QVERIFY(asksAboutTheMode("case Mode::Dash:"));
        QVERIFY(!asksAboutTheMode("nameOf(Mode::Daily); a == QPainter::CompositionMode::Clear"));
        QVERIFY(asksAboutTheMode("if (isSprint(setup.mode))"));
        QVERIFY(asksAboutTheMode("presetOf(mode).seating == Seating::Match"));
        QVERIFY(asksAboutTheMode("presetOf(mode).rewindable"));
        QVERIFY(!asksAboutTheMode("presetOf(mode).id"));
    }

    void aCastToAKindOfSessionIsCaught()
    {
        QVERIFY(castsASession("dynamic_cast<const PlaySession*>(session)"));
        QVERIFY(!castsASession("static_cast<Session::Duration>(time)"));
    }

    void everyIncludePointsTheRightWay()
    {
        const QDir root(QString::fromStdU16String(snake::test::sourcePath("").u16string()));
        FolderGraph graph;
        QStringList wrong;
        for (const QString top : {"core", "ui", "app"}) {
            QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QFile::ReadOnly));
                const QString name = root.relativeFilePath(file.fileName());
                const QString source = file.readAll();
                wrong << wrongIncludesIn(name, source);
                addIncludes(graph, name, source);
                if (top == "ui" && asksAboutTheMode(source)) {
                    wrong << name + " asks which Mode it is";
                }
                if (top == "ui" && castsASession(source)) {
                    wrong << name + " casts a Session";
                }
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QCOMPARE(foldersInCycles(graph).join(' '), "");
    }
};

QTEST_APPLESS_MAIN(LayeringTest)
#include "layering_test.moc"
