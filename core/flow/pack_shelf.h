#pragma once

#include "core/storage/level_records.h"
#include "core/storage/pack_library.h"

#include <map>

namespace snake::flow {

/// The packs that the top page has opened. A page reads the levels that it shows, and the rest are
/// read between events, to count their stars.
class PackShelf {
public:
    PackShelf(const PackLibrary& library, LevelRecords records)
        : m_library(library)
        , m_records(std::move(records))
    {
    }

    [[nodiscard]] const LevelRecords& records() const { return m_records; }
    /// Of every pack, in the order of PackLibrary::list().
    [[nodiscard]] const std::vector<std::string>& ids();
    [[nodiscard]] Result<OpenPack>& open(const std::string& id);

    [[nodiscard]] bool isComplete() const;
    void readSome();

private:
    const PackLibrary& m_library;
    LevelRecords m_records;
    std::vector<std::string> m_ids;
    std::map<std::string, Result<OpenPack>> m_open;
};

} // namespace snake::flow
