#include "core/storage/notices.h"

#include "core/platform/files.h"
#include "core/text/messages/storage.h"

#include <algorithm>
#include <utility>

namespace snake {

namespace fs = std::filesystem;

Notices::Notices(const fs::path& dataFolder) : m_damagedFolder(dataFolder / "damaged") {}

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

bool Notices::setAside(const fs::path& file, const Text& reason)
{
    const fs::path place = placeFor(file);
    const bool moved = makeFolder(m_damagedFolder) && moveFile(file, place);
    if (moved || pathExists(file)) { // Otherwise another program was quicker.
        tell(file, reason, moved ? place : fs::path());
    }
    return moved;
}

bool Notices::keepCopy(const fs::path& file, std::string_view bytes, const Text& reason)
{
    const fs::path place = placeFor(file);
    const bool copied = makeFolder(m_damagedFolder) && writeFile(place, bytes);
    tell(file, reason, copied ? place : fs::path());
    return copied;
}

std::vector<Text> Notices::take()
{
    return std::exchange(m_waiting, {});
}

fs::path Notices::placeFor(const fs::path& file) const
{
    fs::path place = m_damagedFolder / file.filename();
    for (int number = 2; pathExists(place); ++number) {
        place = m_damagedFolder / file.stem();
        place += "-" + std::to_string(number);
        place += file.extension();
    }
    return place;
}

void Notices::tell(const fs::path& file, const Text& reason, const fs::path& keptAs)
{
    addOnce(keptAs.empty()
                ? msg::storage::kLeftInPlace(textOf(file), reason)
                : msg::storage::kSetAside(textOf(file.filename()), reason, textOf(keptAs)));
}

} // namespace snake
