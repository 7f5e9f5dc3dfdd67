#include "tests/support/source_tree.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/icons.h"
#include "ui/qt/theme/roles.h"
#include "ui/qt/theme/svg.h"

#include <QApplication>
#include <QDirIterator>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace snake;
using namespace snake::qt;

namespace {

// From WCAG 2, level AA.
constexpr double kTextContrast = 4.5;
constexpr double kShapeContrast = 3;

QByteArray darkThemeFile()
{
    QFile file(":/themes/dark.json");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The colour in `image` that stands out most from `ground`, which for a label is that of its text.
double bestContrast(const QImage& image, const QColor& ground)
{
    double best = 1;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            best = std::max(best, contrastRatio(image.pixelColor(x, y), ground));
        }
    }
    return best;
}

void addThemeRows()
{
    QTest::addColumn<QByteArray>("id");
    for (const Theme& theme : themes()) {
        QTest::newRow(theme.id.c_str()) << QByteArray::fromStdString(theme.id);
    }
}

const Theme& fetchTheme()
{
    QFETCH(const QByteArray, id);
    Appearance::instance().setThemeId(id.toStdString());
    return currentTheme();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void contrastIsMeasuredAsWcagDoes()
    {
        QCOMPARE(contrastRatio(Qt::black, Qt::white), 21.0);
        QVERIFY(contrastRatio(QColor("#767676"), Qt::white) > kTextContrast);
        QVERIFY(contrastRatio(QColor("#777777"), Qt::white) < kTextContrast);
    }

    void allTextCanBeRead_data() { addThemeRows(); }
    void allTextCanBeRead()
    {
        const Theme& theme = fetchTheme();
        const WindowColours& ui = theme.ui;
        std::vector<std::pair<QColor, QColor>> pairs{{ui.textOnAccent, ui.accent},
                                                     {theme.board.pupil, theme.board.eye}};
        for (const QColor& ground : {ui.window, ui.card, ui.control}) {
            for (const QColor& text : {ui.text, ui.mutedText, ui.accent, ui.danger, ui.warning}) {
                pairs.emplace_back(text, ground);
            }
        }
        for (const QColor& floor : {theme.board.floor, theme.board.otherFloor}) {
            pairs.emplace_back(theme.board.ink, floor);
            for (const QColor& letter : theme.board.portals) {
                pairs.emplace_back(letter, floor);
            }
        }
        for (const auto& [text, ground] : pairs) {
            QVERIFY2(contrastRatio(text, ground) >= kTextContrast,
                     qPrintable(text.name() + " on " + ground.name()));
        }
    }

    void allThatLiesOnTheFloorStandsOut_data() { addThemeRows(); }
    void allThatLiesOnTheFloorStandsOut()
    {
        const BoardColours& board = fetchTheme().board;
        for (const QColor& floor : {board.floor, board.otherFloor}) {
            for (const QColor& shape : {board.wall, board.food, board.openEdge, board.impact,
                                        board.bonuses[0], board.bonuses[1], board.bonuses[2]}) {
                QVERIFY2(contrastRatio(shape, floor) >= kShapeContrast, qPrintable(shape.name()));
            }
            for (const SnakeColours& snake : board.snakes) {
                QVERIFY2(
                    std::max(contrastRatio(snake.body, floor), contrastRatio(snake.outline, floor))
                        >= kShapeContrast,
                    qPrintable(snake.body.name()));
            }
        }
    }

    void widgetsMadeEarlierTakeTheTheme_data() { addThemeRows(); }
    void widgetsMadeEarlierTakeTheTheme()
    {
        Appearance::instance().setThemeId("light");
        QLabel label("Muted words");
        QPushButton button("Play");
        setRole(&label, Role::Muted);
        setRole(&button, Role::PrimaryButton);
        scaleFont(&label, 3);
        scaleFont(&button, 3);

        const WindowColours& ui = fetchTheme().ui;
        QCoreApplication::processEvents();
        const QImage words = label.grab().toImage();
        QCOMPARE(words.pixelColor(0, 0), ui.window);
        QCOMPARE(bestContrast(words, ui.window), contrastRatio(ui.mutedText, ui.window));
        const QImage face = button.grab().toImage();
        QCOMPARE(face.pixelColor(face.width() / 2, 6), ui.accent);
        QVERIFY(bestContrast(face.copy(face.rect() - QMargins(12, 12, 12, 12)), ui.accent)
                >= kTextContrast);
    }

    void anUnknownIdFollowsTheSystem_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QByteArray>("scheme");
        QTest::newRow("system, dark") << QByteArray("system") << QByteArray("dark");
        QTest::newRow("system, light") << QByteArray("system") << QByteArray("light");
        QTest::newRow("unknown, dark") << QByteArray("from a later version") << QByteArray("dark");
    }

    void anUnknownIdFollowsTheSystem()
    {
#ifdef Q_OS_WIN
        QSKIP("The preference is in the player's registry.");
#endif
        QFETCH(QByteArray, id);
        QFETCH(QByteArray, scheme);
        // A GNOME desktop, as far as the game can tell.
        const QTemporaryDir programs;
        QFile gsettings(programs.filePath("gsettings"));
        QVERIFY(gsettings.open(QFile::WriteOnly));
        gsettings.write("#!/bin/sh\necho prefer-" + scheme + '\n');
        gsettings.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        gsettings.close();
        const auto restore = qScopeGuard([path = qgetenv("PATH")] {
            qputenv("PATH", path);
            qunsetenv("XDG_CURRENT_DESKTOP");
        });
        qputenv("PATH", programs.path().toLocal8Bit());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");

        // The game waits only a moment for the answer, which a busy machine may miss.
        const auto themeShown = [&id] {
            Appearance::instance().setThemeId("lcd");
            Appearance::instance().setThemeId(id.toStdString());
            return QByteArray::fromStdString(currentTheme().id);
        };
        QTRY_COMPARE(themeShown(), scheme);
    }

    void everyPictureDrawsSomethingWithNoWarning()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        int pictures = 0;
        for (QDirIterator files(":/art", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++pictures) {
            const QString name = files.next().remove(":/art/").remove(".svg");
            QImage image(48, 48, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintSvg(painter, name, image.rect());
            QVERIFY2(bestContrast(image, Qt::white) > 2, qPrintable(name));
        }
        QVERIFY(pictures > 0);
    }

    void aPictureTakesTheColourThatItIsGiven()
    {
        QImage image(48, 48, QImage::Format_RGB32);
        QPainter painter(&image);
        paintIcon(painter, Icon::Play, image.rect(), QColor(1, 2, 3));
        QCOMPARE(image.pixelColor(22, 24), QColor(1, 2, 3));
    }

    void aFaultyThemeNamesItsFault()
    {
        const auto faultOf = [](const QByteArray& json) {
            const Result<Theme> theme = parseTheme("mine", json);
            return QString::fromStdString(theme ? "" : theme.error().in(Language::English));
        };
        QCOMPARE(faultOf(darkThemeFile()), "");
        QVERIFY(faultOf(darkThemeFile().left(40)).startsWith("The theme mine is not JSON"));
        QCOMPARE(faultOf(darkThemeFile().replace("\"leaf\"", "\"lief\"")),
                 "The theme mine has no valid \"leaf\"");
        QCOMPARE(faultOf(darkThemeFile().replace("\"roundness\": 1", "\"roundness\": 7")),
                 "The theme mine has no valid \"roundness\"");
    }

    void theIconFilesAreThePaintedIcon()
    {
        for (const int side : {16, 32, 48, 64, 128, 256}) {
            const auto path =
                test::sourcePath("resources/icons/snake-" + std::to_string(side) + ".png");
            const QImage stored(QString::fromStdU16String(path.u16string()));
            const QImage painted = appIconImage(side);
            QCOMPARE(stored.size(), painted.size());
            // Versions of Qt smooth edges a little differently.
            int differing = 0;
            for (int pixel = 0; pixel < side * side; ++pixel) {
                const QPoint at(pixel % side, pixel / side);
                differing +=
                    contrastRatio(stored.pixelColor(at), painted.pixelColor(at)) > 1.5 ? 1 : 0;
            }
            QVERIFY(differing * 100 < side * side);
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
