#include "tests/bench/growth/growth.h"
#include "ui/qt/common/paths.h"

#include <QCoreApplication>
#include <QProcess>

#include <fstream>

#include <sys/resource.h>

namespace snake::bench {
namespace {

/// A shell runs it in a sample's folder. `$percent` is the size of that, and `$empty` gives the
/// command an empty profile in place of the sample's.
struct Job {
    std::string_view name;
    const char* arguments;
};

constexpr std::array kJobs{
    Job{"run, 1,000,000 ticks",
        "run --size 254x254 --wrap --length 1 --seed 1 --moves - --record lapped <laps"},
    Job{"run, a script of 16 MiB", "run --size 20x20 --wrap --seed 1 --moves - <keys"},
    Job{"replay of the first run", "replay lapped"},
    Job{"check, 1,000 maps", "check profile/maps/*"},
    Job{"check, the long pack", "check profile/packs/long.snakepack"},
    Job{"check, 500 false solutions", "check false.snakepack"},
    Job{"convert, 50,000 cells", "convert map -"},
    Job{"maps", "maps"},
    Job{"packs", "packs"},
    Job{"packs make, the long pack", "packs make - profile/packs/long.snakepack"},
    Job{"packs make, 500 false solutions", "packs make - false.snakepack"},
    Job{"packs make, 500 hard puzzles", "packs make - hard.snakepack --seconds 1"},
    Job{"packs import, 200", "packs import $empty packs/*"},
    Job{"packs import, 200 with no name", "packs import $empty nameless/*"},
    Job{"scores", "scores"},
    Job{"scores --all --json", "scores --all --json"},
    Job{"scores import, 10,000", "scores import $empty games/*"},
    Job{"solve, 100 games", "solve --size 12x12 --seed 1 --games $percent"},
    Job{"prove, 50,000 cells", "prove map"},
    Job{"share, the long pack", "share long"},
    Job{"results", "results campaign"},
};

struct Usage {
    double milliseconds = 0;
    double megabytes = 0;
    bool isDone = false;
};

double childrensMilliseconds()
{
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return 1e3 * static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec)
           + 1e-3 * static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

Usage usageOf(const Job& job, const Sample& sample)
{
    std::filesystem::remove_all(sample.folder() / "empty");
    QProcessEnvironment variables;
    variables.insert("PATH", QCoreApplication::applicationDirPath() + ":/usr/bin:/bin");
    variables.insert("SNAKE_DATA_DIR", "profile");
    variables.insert("empty", "--data-dir empty");
    variables.insert("percent", QString::number(sample.share(100)));
    QProcess shell;
    shell.setProcessEnvironment(variables);
    shell.setWorkingDirectory(qt::fromPath(sample.folder()));
    shell.setStandardOutputFile(QProcess::nullDevice());
    shell.setStandardErrorFile(QProcess::nullDevice());

    // Through GNU time, since a child of this program would start with this one's peak of memory.
    const double before = childrensMilliseconds();
    shell.start("/bin/sh", {"-c", QString("exec time -qf %M -o peak snake-cli ") + job.arguments});
    shell.waitForFinished(-1);
    double kilobytes = 0;
    std::ifstream(sample.folder() / "peak") >> kilobytes;
    return {childrensMilliseconds() - before, kilobytes / 1024, shell.exitCode() == 0};
}

} // namespace

bool reportCommands(const Samples& samples, std::string_view word)
{
    printRow("\nThe whole command, in ms ", {"usual", "x10", "heavy", "growth", "MB", "growth"});
    bool areAllDone = true;
    for (const Job& job : kJobs) {
        const std::string name = "cli: " + std::string(job.name);
        if (!name.contains(word)) {
            continue;
        }
        const Usage usual = usageOf(job, samples[0]);
        const Usage tenfold = usageOf(job, samples[1]);
        const Usage heavy = usageOf(job, samples[2]);
        const bool isDone = usual.isDone && tenfold.isDone && heavy.isDone;
        areAllDone = areAllDone && isDone;
        printRow(name, {decimal(usual.milliseconds, 0), decimal(tenfold.milliseconds, 0),
                        decimal(heavy.milliseconds, 0),
                        decimal(heavy.milliseconds / tenfold.milliseconds, 1),
                        decimal(heavy.megabytes, 0),
                        decimal(heavy.megabytes / tenfold.megabytes, 1), isDone ? "" : "FAILED"});
    }
    return areAllDone;
}

} // namespace snake::bench
