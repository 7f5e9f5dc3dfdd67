#include "core/profile/notices.h"

#include "core/platform/file_lock.h"
#include "core/platform/files.h"

#include <algorithm>
#include <utility>

namespace snake {

namespace {

namespace fs = std::filesystem;

/// Has `put` make a file in `folder`, with a name like that of `file` which no other file has.
Result<fs::path> putUnderFreeName(const fs::path& folder, const fs::path& file, const auto& put)
{
    if (const Result<> made = makeFolder(folder); !made) {
        return failure(made.error());
    }
    for (int number = 1;; ++number) {
        fs::path place = folder / file.stem();
        place += number == 1 ? "" : "-" + std::to_string(number);
        place += file.extension();
        // The lock keeps another program from finding the same name free at the same moment.
        const auto lock = FileLock::claim(folder / ("." + std::to_string(number) + ".lock"));
        if (lock && !pathExists(place)) {
            const Result<> done = put(place);
            return done ? Result<fs::path>(place) : failure(done.error());
        }
    }
}

Result<fs::path> moveInto(const fs::path& folder, const fs::path& file)
{
    return putUnderFreeName(folder, file,
                            [&](const fs::path& place) { return moveFile(file, place); });
}

} // namespace

Notices::Notices(const fs::path& dataFolder)
    : m_damagedFolder(dataFolder / "damaged")
    , m_duplicatesFolder(dataFolder / "duplicates")
{
}

void Notices::add(Text notice)
{
    if (std::ranges::find(m_waiting, notice) == m_waiting.end()) {
        m_waiting.push_back(std::move(notice));
    }
}

void Notices::addOnce(Text notice)
{
    if (m_given.insert(notice.in(Language::English)).second) {
        add(std::move(notice));
    }
}

void Notices::check(const Result<>& result)
{
    if (!result) {
        addOnce(result.error());
    }
}

bool Notices::setAside(const fs::path& file, const Text& reason)
{
    const Result<fs::path> place = moveInto(m_damagedFolder, file);
    if (place || pathExists(file)) { // Otherwise another program was quicker.
        tell(file, reason, place.value_or(fs::path()));
    }
    return place.has_value();
}

void Notices::setAsideDuplicate(const fs::path& file)
{
    if (const Result<fs::path> place = moveInto(m_duplicatesFolder, file)) {
        add(message("%1 is a second copy of a game, so it does not count. It has been kept as %2")(
            textOf(file.filename()), textOf(*place)));
    } else if (pathExists(file)) {
        addOnce(place.error());
    }
}

bool Notices::keepCopy(const fs::path& file, std::string_view bytes, const Text& reason)
{
    const Result<fs::path> place = putUnderFreeName(
        m_damagedFolder, file, [&](const fs::path& copy) { return writeFile(copy, bytes); });
    tell(file, reason, place.value_or(fs::path()));
    return place.has_value();
}

std::vector<Text> Notices::take()
{
    return std::exchange(m_waiting, {});
}

void Notices::tell(const fs::path& file, const Text& reason, const fs::path& keptAs)
{
    addOnce(keptAs.empty()
                ? message("%1 is damaged (%2). It has been left as it is.")(textOf(file), reason)
                : message("%1 is damaged (%2). It has been kept as %3")(textOf(file.filename()),
                                                                        reason, textOf(keptAs)));
}

} // namespace snake
