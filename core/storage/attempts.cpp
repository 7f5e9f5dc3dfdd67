#include "core/storage/attempts.h"

#include "core/platform/files.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace snake {

namespace {

constexpr std::string_view kAttemptsFolder = "attempts";
constexpr Limits kAttemptCount{1, 999'999'999};

} // namespace

int attemptsAt(const std::filesystem::path& dataFolder, const TableId& table)
{
    const std::string prefix = table.name + "_";
    int most = 0; // A sync tool may bring an earlier count back.
    for (const std::filesystem::path& file : filesIn(dataFolder / kAttemptsFolder)) {
        if (const std::string name = utf8Of(file.filename()); name.starts_with(prefix)) {
            const int count = parseNumber<int>(name.substr(prefix.size())).value_or(0);
            most = kAttemptCount.contains(count) ? std::max(most, count) : most;
        }
    }
    return most;
}

Result<> countAttempt(const std::filesystem::path& dataFolder, const TableId& table)
{
    const auto fileFor = [&](int count) {
        return dataFolder / kAttemptsFolder
               / pathFromUtf8(table.name + "_" + std::to_string(count));
    };
    if (const int count = attemptsAt(dataFolder, table); count > 0) {
        return moveFile(fileFor(count), fileFor(std::min(count + 1, kAttemptCount.max)));
    }
    const Result<> made = makeFolder(dataFolder / kAttemptsFolder);
    return made ? writeFile(fileFor(1), "") : made;
}

} // namespace snake
