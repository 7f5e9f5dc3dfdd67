#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

#include <cstdint>

namespace snake::test {

struct CliResult {
    int status = -1;
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QJsonObject object() const { return QJsonDocument::fromJson(output).object(); }
    [[nodiscard]] QJsonArray array() const { return QJsonDocument::fromJson(output).array(); }
};

/// Runs the real snake-cli in a scratch folder, with a data folder of its own inside that.
class CliRunner {
public:
    enum class Build : std::uint8_t { Native, WindowsUnderWine };

    /// `arguments` are split as a shell would, at spaces outside double quotes.
    CliResult run(const QString& arguments, Build build = Build::Native,
                  const QByteArray& input = {});

    void write(const QString& file, const QByteArray& bytes);
    [[nodiscard]] QByteArray read(const QString& file) const;

    /// Relative to the scratch folder, with a space and Chinese in it.
    static QString dataFolder() { return QStringLiteral("my data/数据"); }

private:
    QTemporaryDir m_folder;
};

} // namespace snake::test
