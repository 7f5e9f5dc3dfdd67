#include "tests/support/source_tree.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace {

QString sourceFile(std::string_view relative)
{
    return QString::fromStdU16String(snake::test::sourcePath(relative).u16string());
}

QString contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QString();
}

/// Each entry of a `.po` file, with every field on one line.
QStringList entriesOf(QString po)
{
    return po.remove("\"\n\"").split("\n\n").mid(1);
}

QStringList untranslatedIn(const QString& po)
{
    static const QRegularExpression gap(R"(^#,.*fuzzy|^msgstr\S* ""$)",
                                        QRegularExpression::MultilineOption);
    return entriesOf(po).filter(gap);
}

QSet<QString> argumentsOf(const QString& line)
{
    static const QRegularExpression argument("%[1-9]");
    QSet<QString> arguments;
    for (const QRegularExpressionMatch& match : argument.globalMatch(line)) {
        arguments << match.captured();
    }
    return arguments;
}

/// msgfmt would miss an argument that is added to a message with none.
QStringList wrongArgumentsIn(const QString& po)
{
    QStringList wrong;
    for (const QString& entry : entriesOf(po)) {
        QSet<QString> english;
        for (const QString& line : entry.split('\n')) {
            if (line.startsWith("msgid")) {
                english = argumentsOf(line);
            } else if (line.startsWith("msgstr") && !line.endsWith(" \"\"")
                       && argumentsOf(line) != english) {
                wrong << entry;
            }
        }
    }
    return wrong;
}

/// Runs `./run translations`, and with it `msgfmt --check`, on a copy. Empty if that fails.
QString refreshed(const QString& po, const QString& code = "zh")
{
    const QTemporaryDir folder;
    if (QFile file(folder.filePath(code + ".po")); !po.isEmpty() && file.open(QFile::WriteOnly)) {
        file.write(po.toUtf8());
    }
    qputenv("SNAKE_TRANSLATIONS", folder.path().toLocal8Bit());
    const int status = QProcess::execute(sourceFile("cmake/update-translations.sh"), {code});
    return status == 0 ? contentOf(folder.filePath(code + ".po")) : QString();
}

QString chinese()
{
    return contentOf(sourceFile("resources/translations/zh.po"));
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void chineseIsCompleteAndUpToDate()
    {
        const QString fresh = refreshed(chinese());
        QCOMPARE(untranslatedIn(fresh), QStringList());
        QVERIFY2(!fresh.isEmpty() && fresh == chinese(), "Run ./run translations");
    }

    void everyTranslationTakesTheArgumentsOfItsEnglish()
    {
        const auto files = QDir(sourceFile("resources/translations")).entryInfoList({"*.po"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QCOMPARE(wrongArgumentsIn(contentOf(file.filePath())), QStringList());
        }
    }

    void aGapAStaleEntryAndAWrongArgumentAreCaught()
    {
        const QString renamed = refreshed(chinese().replace("msgid \"Snake\"", "msgid \"Worm\""));
        QCOMPARE(untranslatedIn(renamed), QStringList{"msgid \"Snake\"\nmsgstr \"\""});
        QVERIFY(!renamed.contains("msgid \"Worm\""));

        QCOMPARE(wrongArgumentsIn(chinese().replace("msgstr \"中文\"", "msgstr \"%1\"")).size(), 1);
        const QString lacking = chinese().replace("msgstr[0] \"%1 个食物\"", "msgstr[0] \"食物\"");
        QCOMPARE(wrongArgumentsIn(lacking).size(), 1);
        QVERIFY(refreshed(lacking).isEmpty());
    }

    void aByteOrderMarkAndAnEmptyPluralFormStillBuild()
    {
        const QTemporaryDir folder;
        QFile po(folder.filePath("fr.po"));
        QVERIFY(po.open(QFile::WriteOnly));
        po.write("\xEF\xBB\xBF"
                 R"(msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#, qt-format
msgid "%1 line"
msgid_plural "%1 lines"
msgstr[0] "%1 ligne"
msgstr[1] ""
"%1 lignes"

#, qt-format
msgid "%1 food"
msgid_plural "%1 foods"
msgstr[0] "%1 pomme"
msgstr[1] ""
)");
        po.close();
        const QString source = folder.filePath("catalogues.cpp");
        QCOMPARE(QProcess::execute("cmake", {"-DMSGFMT=msgfmt", "-DFILES=" + po.fileName(),
                                             "-DSOURCE=" + source, "-P",
                                             sourceFile("cmake/SnakeTranslations.cmake")}),
                 0);
        QFile mo(source + ".mo");
        QVERIFY(mo.open(QFile::ReadOnly));
        const QByteArray compiled = mo.readAll();
        QVERIFY(compiled.contains("%1 lignes"));
        QVERIFY(!compiled.contains("%1 food")); // What a catalogue lacks is shown in English.
    }

    void aNewLanguageStartsEmptyWithItsPluralRule()
    {
        const QString russian = refreshed({}, "ru");
        QVERIFY(russian.contains("nplurals=3"));
        QCOMPARE(untranslatedIn(russian).size(), entriesOf(chinese()).size());
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
