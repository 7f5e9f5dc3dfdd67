// Every page of both editions and every command of snake-cli, on a usual profile and a heavy one.
//
// Usage: growth_bench [WORD [FOLDER]]
// With WORD, only the rows that have it. With FOLDER, the profiles are kept there for the next run.

#include "tests/bench/growth/growth.h"
#include "ui/qt/common/paths.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace snake;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // Of all that offscreen cannot do.
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const std::string word = arguments.value(1).toStdString();
    const QTemporaryDir scratch;
    const std::filesystem::path folder = qt::toPath(arguments.value(2, scratch.path()));

    const bench::Samples samples{bench::Sample(folder, 1), bench::Sample(folder, 10),
                                 bench::Sample(folder, 100)};
    bench::reportPages(samples, word);
    return bench::reportCommands(samples, word) ? 0 : 1;
}
