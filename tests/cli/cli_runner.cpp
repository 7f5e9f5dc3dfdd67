#include "tests/cli/cli_runner.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QProcess>

namespace snake::test {

CliResult CliRunner::run(const QString& arguments, Build build, const QByteArray& input)
{
    constexpr int kPatienceMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SNAKE_DATA_DIR", dataFolder());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    if (build == Build::Native) {
        process.start(QCoreApplication::applicationDirPath() + "/snake-cli",
                      QProcess::splitCommand(arguments));
    } else {
        process.start("wine", QStringList(environment.value("SNAKE_WINDOWS_BIN") + "/snake-cli.exe")
                                  + QProcess::splitCommand(arguments));
    }
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

void CliRunner::write(const QString& file, const QByteArray& bytes)
{
    QFile target(m_folder.filePath(file));
    if (!QDir().mkpath(QFileInfo(target).path()) || !target.open(QFile::WriteOnly)
        || target.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(target.fileName()));
    }
}

QByteArray CliRunner::read(const QString& file) const
{
    QFile source(m_folder.filePath(file));
    return source.open(QFile::ReadOnly) ? source.readAll() : QByteArray();
}

} // namespace snake::test
