#include "core/library/recording_file.h"
#include "tests/support/sample_games.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/scores/report_view.h"
#include "ui/qt/scores/score_table.h"
#include "ui/qt/theme/appearance.h"

#include "core/text/messages/common.h"
#include "core/text/messages/widgets.h"
#include "tests/support/languages.h"
#include "ui/qt/play/result_card.h"
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTabWidget>

using namespace snake;
using namespace snake::test;

namespace words = msg::desktop;

namespace {

/// The names in the table on show, from the top. A highlighted one ends in `*`.
QString namesIn(const Desk& desk)
{
    const auto tables = desk.window().findChildren<qt::ScoreTable*>();
    const qt::ScoreModel& model = (*std::ranges::find_if(tables, &QWidget::isVisible))->scores();
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row) {
        names << model.index(row, 1).data().toString() + (model.isHighlighted(row) ? "*" : "");
    }
    return names.join(' ');
}

void launchOnScores(Desk& desk)
{
    QVERIFY(desk.profile().scores().enter(feastGame(3, "Cy")));
    QVERIFY(desk.profile().scores().enter(feastGame(2, "Al")));
    QVERIFY(desk.profile().scores().enter(feastGame(1, "<b>x</b>")));
    desk.launch();
    desk.choose(msg::kHighScores);
}

void openSettings(const Desk& desk, int tab)
{
    desk.chooseInMenu(msg::kSettings);
    activate(*dialogOver(desk.window()));
    desk.window().findChild<QTabWidget*>()->setCurrentIndex(tab);
}

} // namespace

/// High scores, statistics, settings and notices, in the real window.
class DesktopDataTest : public QObject {
    Q_OBJECT

private slots:
    void keysMeantForTheGameNeverBecomeTheName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"r", "n", "awsdaw"}) {
            QTest::addRow("%s, at the first game", keys) << "" << keys;
            QTest::addRow("%s, at a later one", keys) << "Ann" << keys;
        }
    }

    void keysMeantForTheGameNeverBecomeTheName()
    {
        QFETCH(QString, name);
        QFETCH(QString, keys);
        Desk desk;
        desk.profile().changeSettings(
            [&](Settings& settings) { settings.playerName = name.toStdString(); });
        desk.launch({.game = desk.shortGame()});
        desk.playToTheEnd();
        QCOMPARE(desk.profile().statistics().games, 1);
        for (const QChar key : keys.toUpper()) {
            Desk::press(static_cast<Qt::Key>(key.unicode()));
        }
        if (keys == "r") {
            QCOMPARE(desk.session().phase(), Phase::Ready);
        }
        desk.window().close();
        QCOMPARE(desk.profile().settings().playerName, name.toStdString());
        QCOMPARE(desk.profile().scores().allGames().at(0).player, name.toStdString());
    }

    void theFirstGameToRankAsksForAName()
    {
        Desk desk;
        desk.launch({.game = desk.shortGame()});
        desk.playToTheEnd();
        QVERIFY(desk.says(msg::kPressToAddName("F3")));
        Desk::press(Qt::Key_F3);
        fillIn(desk.window(), msg::kYourName, "Bo");
        answer(desk.window(), msg::kOk);
        QCOMPARE(desk.session().phase(), Phase::Over);
        QCOMPARE(desk.window().findChild<qt::Standings*>()->accessibleName(), "1 · Bo · 30");
        desk.choose(msg::kWithKey(msg::kHighScores, "B"));
        QCOMPARE(namesIn(desk), "Bo*");
        QCOMPARE(desk.profile().settings().playerName, "Bo");
    }

    void aRowIsAlwaysSelectedAndNamesStayText()
    {
        Desk desk;
        launchOnScores(desk);
        QCOMPARE(namesIn(desk), "Cy Al <b>x</b>");
        const auto* table = desk.window().findChild<qt::ScoreTable*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table->visualRect(table->currentIndex()).center());
        QCOMPARE(table->selectionModel()->selectedRows().size(), 1);
    }

    void theArrowsAloneBrowseEveryGame()
    {
        Desk desk;
        GameSetup other = feastSetup();
        other.rules.foods = 2;
        QVERIFY(desk.profile().scores().enter(feastGame(4, "Di", -1, other)));
        launchOnScores(desk);
        Desk::press(Qt::Key_Left);
        Desk::press(Qt::Key_Down);
        QCOMPARE(namesIn(desk), "Di");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Return}) {
            Desk::press(key);
        }
        QVERIFY(desk.says(msg::kNoScoresYet));
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            Desk::press(key);
        }
        QCOMPARE(desk.page(), "Replay");
    }

    void aRowIsWatchedAndRaced()
    {
        Desk desk;
        launchOnScores(desk);
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.page(), "Replay");
        QVERIFY(desk.says(Text("Al")));
        Desk::press(Qt::Key_Escape);
        desk.choose(msg::kRace);
        QVERIFY(desk.session().ghost() != nullptr);
    }

    void aRowIsExportedDeletedAndImportedAgain()
    {
        Desk desk;
        launchOnScores(desk);
        desk.choose(msg::kExport);
        chooseFile(desk.window(), desk.folder() / "best");
        QVERIFY(loadRecording(desk.folder() / "best.snakegame") == feastGame(3, "Cy"));

        desk.choose(msg::kDelete);
        answer(desk.window(), msg::kDelete);
        QCOMPARE(namesIn(desk), "Al <b>x</b>");

        desk.choose(msg::kImport);
        chooseFile(desk.window(), desk.folder() / "best.snakegame");
        QCOMPARE(namesIn(desk), "Cy* Al <b>x</b>");
    }

    void homeAndEndReachTheFirstAndLastRow()
    {
        Desk desk;
        launchOnScores(desk);
        const auto tables = desk.window().findChildren<qt::ScoreTable*>();
        qt::ScoreTable* table = *std::ranges::find_if(tables, &QWidget::isVisible);
        QTest::keyClick(table, Qt::Key_End);
        QCOMPARE(table->selectedGame().value().player, "<b>x</b>");
        QTest::keyClick(table, Qt::Key_Home);
        QCOMPARE(table->selectedGame().value().player, "Cy");
    }

    void clearingATableAsksFirst()
    {
        Desk desk;
        launchOnScores(desk);
        desk.choose(msg::kClearTable);
        answer(desk.window(), msg::kCancel);
        QCOMPARE(desk.profile().statistics().games, 3);
        desk.choose(msg::kClearTable);
        answer(desk.window(), msg::kClearTable);
        QVERIFY(desk.says(msg::kNoScoresYet));
    }

    void anotherProgramsScoresAppearByThemselves()
    {
        Desk desk;
        desk.launch();
        desk.choose(msg::kHighScores);
        const Profile other(desk.profile().folder());
        QVERIFY(other.scores().enter(feastGame(1, "Al")));
        QTRY_VERIFY_WITH_TIMEOUT(!desk.says(msg::kNoScoresYet), kPatience);
        QVERIFY(other.scores().enter(feastGame(2, "Bo")));
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(desk), "Bo Al", kPatience);
    }

    void theStatisticsPlotEveryScore()
    {
        Desk desk;
        launchOnScores(desk);
        desk.chooseInMenu(msg::kStatistics);
        QCOMPARE(desk.window().findChild<qt::ScorePlot*>()->samples().size(), 3U);
    }

    void withNoTerminalTheConsoleEditionsCommandIsOffered()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows always has a console.");
#endif
        const QByteArray path = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", "/nowhere");
        qunsetenv("TERMINAL");
        Desk desk;
        desk.launch();
        desk.choose(msg::kConsoleEdition);
        const auto* command = dialogOver(desk.window())->findChild<QPlainTextEdit*>();
        QVERIFY(command != nullptr);
        QVERIFY(command->toPlainText().contains("snake-console"));
        QVERIFY(command->toPlainText().contains("--lang en"));
    }

    void aDamagedFileIsNamed()
    {
        Desk desk;
        const std::filesystem::path file = desk.profile().scores().enter(feastGame(1))->file;
        overwrite(file, "noise");
        desk.launch();
        desk.choose(msg::kHighScores);
        QVERIFY(desk.says(Text(file.filename().string())));
        desk.choose(msg::kDismiss);
        QVERIFY(!desk.says(Text("damaged")));
    }

    void aResultThatWasNotSavedCanBeRetried()
    {
        Desk desk;
        overwrite(desk.profile().scores().folder(), "a file in the folder's place");
        desk.launch({.game = desk.shortGame()});
        desk.playToTheEnd();
        QVERIFY(desk.says(Text("was not saved")));
        std::filesystem::remove(desk.profile().scores().folder());
        desk.choose(msg::kWithKey(msg::kRetrySave, "T"));
        QVERIFY(!desk.says(Text("was not saved")));
        QCOMPARE(desk.profile().statistics().games, 1);
    }

    void languageAndThemeChangeAtOnceAndCancelPutsThemBack()
    {
        Desk desk;
        desk.launch();
        const std::string theme = qt::currentTheme().id;
        openSettings(desk, 0);
        desk.pick(words::kTheme, 3);
        desk.pick(msg::kLanguage, 2);
        QCOMPARE(desk.window().windowTitle(), "贪吃蛇");
        QCOMPARE(qt::currentTheme().id, qt::themes()[2].id);
        answer(desk.window(), msg::kCancel);
        QCOMPARE(desk.window().windowTitle(), "Snake");
        QCOMPARE(qt::currentTheme().id, theme);
    }

    void theLanguageOptionIsNotSaved()
    {
        Desk desk;
        desk.launch({.language = kChinese});
        openSettings(desk, 0);
        fillIn(desk.window(), msg::kPlayerName, "小明");
        answer(desk.window(), msg::kOk);
        QCOMPARE(desk.window().windowTitle(), "贪吃蛇");
        const Profile saved(desk.profile().folder());
        QCOMPARE(saved.settings().playerName, "小明");
        QVERIFY(saved.settings().language == Language::English);
    }

    void aNewKeyWarnsOfAClashAndSteersTheOpenGame()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.gear = Gear(1)}});
        openSettings(desk, 1);
        QWidget& up = controlIn(desk.window(), words::kKeySlot(Keymap().bindings()[0].label(), 1));
        up.setFocus();
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_P);
        QVERIFY(desk.says(msg::kKeyMoved("P", "Pause")));
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_U);
        QVERIFY(!desk.says(Text("is no longer the key")));
        answer(desk.window(), msg::kOk);

        Desk::press(Qt::Key_U);
        QCOMPARE(desk.session().game().snake().course(), Heading::Up);
    }

    void defaultsAreRestoredATabAtATime()
    {
        Desk desk;
        desk.profile().changeSettings([](Settings& settings) {
            settings.choice = {.mode = Mode::Dash, .foods = 7};
            settings.keymap.bind("up", {keyFor('U')});
            settings.reduceMotion = true;
        });
        desk.launch();
        const auto restore = [&](int tab) {
            openSettings(desk, tab);
            desk.choose(msg::kRestoreDefaults);
            answer(desk.window(), msg::kOk);
        };
        restore(1);
        QVERIFY(desk.profile().settings().keymap == Keymap());
        QVERIFY(qt::Appearance::instance().reducesMotion());
        restore(0);
        QVERIFY(!qt::Appearance::instance().reducesMotion());
        QVERIFY(desk.profile().settings().choice != GameChoice());
    }

    void theMuteKeyAndTheWindowsSizeAreRemembered()
    {
        Desk desk;
        desk.launch({.game = GameChoice()});
        Desk::press(Qt::Key_M);
        desk.window().resize(800, 580);
        QTRY_COMPARE_WITH_TIMEOUT(desk.window().normalGeometry().size(), QSize(800, 580),
                                  kPatience);
        desk.window().close();
        desk.launch();
        QCOMPARE(desk.window().size(), QSize(800, 580));
        QVERIFY(Profile(desk.profile().folder()).settings().muted);
    }
};

QTEST_MAIN(DesktopDataTest)
#include "desktop_data_test.moc"
