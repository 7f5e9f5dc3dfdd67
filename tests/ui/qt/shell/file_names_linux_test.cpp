#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "tests/support/sample_games.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/common/paths.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// "café" in Latin-1, as an old archive unpacks it.
const std::string kOddName = "caf\xE9";
constexpr const char* kMap = "name: zzz\n######\n#>...#\n#....#\n######\n";

} // namespace

/// On Linux a file's name is any bytes.
class FileNamesLinuxTest : public QObject {
    Q_OBJECT

private slots:
    void aPathComesBackFromQtAsItWas()
    {
        for (const std::string& path :
             {kOddName, "/🐍/" + kOddName + "/蛇", std::string("/🐍/蛇")}) {
            QCOMPARE(qt::toPath(qt::fromPath(path)).native(), path);
        }
    }

    void aMapIsPlayedFromTheLibrary()
    {
        Desk desk(kOddName);
        std::filesystem::create_directories(desk.profile().maps().folder());
        overwrite(desk.profile().maps().folder() / (kOddName + ".snakemap"), kMap);
        desk.launch();
        desk.choose(msg::library::kLibrary);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.page(), "Game");
        QCOMPARE(desk.session().game().setup().map.info.name, "zzz");
        desk.window().navigator().choose({.map = kOddName});
        QCOMPARE(Profile(desk.profile().folder()).settings().choice.map, kOddName);
    }

    void highScoresOpenInSuchADataFolder()
    {
        Desk desk(kOddName);
        QVERIFY(desk.profile().scores().enter(feastGame(3, "Cy")));
        desk.launch();
        desk.choose(msg::kHighScores);
        Desk::press(Qt::Key_Return);
        QVERIFY(desk.says(Text("Cy")));
    }
};

QTEST_MAIN(FileNamesLinuxTest)
#include "file_names_linux_test.moc"
