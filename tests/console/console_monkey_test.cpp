#include "core/model/random.h"
#include "core/platform/system.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"
#include "tests/console/simulated_player.h"
#include "tests/support/drawn_level.h"
#include "tests/support/sample_packs.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QTest>

using namespace snake;
using namespace snake::console;
using namespace snake::test;

namespace {

/// Those that lead somewhere come up more often.
constexpr std::array kKeys{Key::Enter, Key::Enter,    Key::Enter,  Key::Down,      Key::Down,
                           Key::Down,  Key::Up,       Key::Left,   Key::Right,     Key::Escape,
                           Key::Space, Key::Tab,      Key::Delete, Key::Backspace, Key::PageUp,
                           Key::End,   Key::PageDown, Key::F1};

/// No `/`, so that an export stays in the working folder.
constexpr std::u32string_view kCharacters = U"yynvrzhgoeictmwasd蛇é😀\u0301\u202E";
constexpr std::array kEvents{Event::Kind::FocusLost, Event::Kind::FocusGained,
                             Event::Kind::Resumed};

auto anyOf(const auto& values, Random& random)
{
    return values[static_cast<std::size_t>(random.below(static_cast<int>(values.size())))];
}

Display anyDisplay(Random& random)
{
    Charset charset = random.below(5) == 0 ? Charset() : Charset::unicode();
    for (const GlyphGroup group : kGlyphGroups) {
        if (charset.showsText()) {
            charset.measure(group, random.below(3) * static_cast<int>(glyphsOf(group).size()));
        }
    }
    const Size size = random.below(10) == 0 ? Size{random.below(41), random.below(13)}
                                            : Size{40 + random.below(60), 12 + random.below(20)};
    return {size, charset, random.below(4) != 0};
}

/// No control character, and every wide character whole.
bool isSound(const Canvas& canvas)
{
    return std::ranges::all_of(canvas.glyphs().cells(), [&](Cell cell) {
        const Glyph glyph = canvas.glyphs()[cell];
        if (glyph.isRightHalf()) {
            return cell.x > 0 && !canvas.isWideAt(cell);
        }
        const int columns = canvas.display().charset.shown(glyph.character).columns;
        return !isControl(glyph.character) && columns == (canvas.isWideAt(cell) ? 2 : 1);
    });
}

} // namespace

/// SNAKE_MONKEY_STEPS makes it run for longer.
class ConsoleMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void survivesAnything_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QStringList>("options");
        for (const ModePreset& preset : kModes) {
            QTest::newRow(std::string(preset.id).c_str())
                << int{std::to_underlying(preset.mode)}
                << QStringList{"--mode", std::string(preset.id).c_str()};
        }
        QTest::newRow("puzzle") << 28
                                << QStringList{"--mode", "campaign", "--map", "puzzle.snakemap"};
    }

    void survivesAnything()
    {
        QFETCH(int, seed);
        QFETCH(const QStringList, options);
        const QTemporaryDir workingFolder;
        QVERIFY(QDir::setCurrent(workingFolder.path()));
        qunsetenv("DISPLAY"); // The menu must not open the desktop edition.
        qunsetenv("WAYLAND_DISPLAY");
        qputenv("SSH_CONNECTION", "monkey");

        Random random(static_cast<Seed>(seed));
        SimulatedPlayer player;
        addCorridor(player.profile().folder());
        overwrite("puzzle.snakemap", samplePuzzleText());
        std::vector<std::string> arguments;
        std::ranges::transform(options, std::back_inserter(arguments), &QString::toStdString);
        player.launch(arguments);
        const int steps = parseNumber<int>(environmentVariable("SNAKE_MONKEY_STEPS")).value_or(300);
        for (int step = 0; step < steps; ++step) {
            const int kind = random.below(100);
            if (!player.isRunning()) {
                player.language = anyOf(kLanguages, random);
                player.launch();
            } else if (kind < 65) {
                player.press(anyOf(kKeys, random));
            } else if (kind < 67) {
                player.send({Event::Kind::PasteBegan});
                for (const char32_t character : toUtf32(threeRooms())) {
                    player.send({Event::Kind::Key, Keystroke::typing(character)});
                }
                player.send({Event::Kind::PasteEnded});
            } else if (kind < 85) {
                player.send({Event::Kind::Key, Keystroke::typing(anyOf(kCharacters, random))});
            } else if (kind < 92) {
                player.pass(std::chrono::milliseconds(random.below(1500)));
            } else if (kind < 97) {
                player.setDisplay(anyDisplay(random));
            } else {
                player.send({anyOf(kEvents, random)});
            }
            QVERIFY2(isSound(player.canvas()), qPrintable(player.screen()));
        }
        QVERIFY(QDir::setCurrent(QDir::tempPath()));
    }
};

QTEST_APPLESS_MAIN(ConsoleMonkeyTest)
#include "console_monkey_test.moc"
