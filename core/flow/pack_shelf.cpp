#include "core/flow/pack_shelf.h"

#include <algorithm>

namespace snake::flow {

const std::vector<std::string>& PackShelf::ids()
{
    if (m_ids.empty()) {
        for (PackLibrary::Entry& entry : m_library.list()) {
            m_ids.push_back(entry.id);
            m_open.try_emplace(entry.id, std::move(entry.pack));
        }
    }
    return m_ids;
}

Result<OpenPack>& PackShelf::open(const std::string& id)
{
    const auto found = m_open.find(id);
    return found != m_open.end() ? found->second
                                 : m_open.emplace(id, m_library.openById(id)).first->second;
}

bool PackShelf::isComplete() const
{
    return std::ranges::all_of(
        m_open, [](const auto& entry) { return !entry.second || entry.second->isComplete(); });
}

void PackShelf::readSome()
{
    for (auto& [id, pack] : m_open) {
        if (pack && !pack->isComplete()) {
            pack->readSome();
            return;
        }
    }
}

} // namespace snake::flow
