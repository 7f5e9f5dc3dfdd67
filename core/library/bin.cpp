#include "core/library/bin.h"

#include "core/formats/pack/pack_chapters.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/model/enum_table.h"
#include "core/platform/files.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <ranges>

// An entry's folder is called `MICROSECONDS-map`, `MICROSECONDS-pack` or `MICROSECONDS-level-ROW`.

namespace snake {
namespace {

namespace fs = std::filesystem;
using Kind = BinEntry::Kind;
using std::chrono::microseconds;
using Moment = std::chrono::sys_time<microseconds>;

constexpr EnumTable<Kind, std::string_view>
    kKindNames({{Kind::Map, "-map"}, {Kind::Level, "-level-"}, {Kind::Pack, "-pack"}});

std::string folderNameOf(const BinEntry& entry, Moment moment)
{
    return std::to_string(moment.time_since_epoch().count()) + std::string(kKindNames[entry.kind])
           + (entry.kind == Kind::Level ? std::to_string(entry.row) : "");
}

std::optional<BinEntry> entryAt(const fs::path& file)
{
    const std::string name = utf8Of(file.parent_path().filename());
    const std::size_t dash = std::min(name.find('-'), name.size());
    const auto count = parseNumber<std::int64_t>(name.substr(0, dash));
    for (const Kind kind : {Kind::Map, Kind::Level, Kind::Pack}) {
        if (count && name.substr(dash).starts_with(kKindNames[kind])) {
            return BinEntry{kind, file,
                            parseNumber<std::size_t>(name.substr(name.rfind('-') + 1)).value_or(0),
                            std::chrono::floor<std::chrono::seconds>(Moment(microseconds(*count)))};
        }
    }
    return std::nullopt;
}

} // namespace

Bin::Bin(const fs::path& dataFolder)
    : m_folder(dataFolder / "bin")
    , m_oldFolder(dataFolder / "packs" / "removed")
{
}

std::vector<BinEntry> Bin::list() const
{
    std::vector<BinEntry> entries;
    for (const fs::path& folder : foldersIn(m_folder) | std::views::reverse) {
        for (const fs::path& file : filesIn(folder)) {
            if (std::optional<BinEntry> entry = entryAt(file)) {
                entries.push_back(std::move(*entry));
            }
        }
    }
    for (const fs::path& file : filesIn(m_oldFolder)) {
        entries.push_back({Kind::Pack, file});
    }
    return entries;
}

Result<BinEntry> Bin::moveIn(Kind kind, const fs::path& file) const
{
    return put({kind, file}, [&](const BinEntry& entry) { return moveFile(file, entry.file); });
}

Result<BinEntry> Bin::keepBefore(Kind kind, const fs::path& file,
                                 const std::function<Result<>()>& overwrite) const
{
    const Result<std::string> bytes = readFile(file, kMaxPackBytes);
    return bytes ? keep({kind, file}, *bytes, overwrite) : failure(bytes.error());
}

Result<BinEntry> Bin::keepLevelBefore(const Pack& pack, std::size_t row, const fs::path& file,
                                      const std::function<Result<>()>& overwrite) const
{
    Pack kept{{.name = pack.info.name,
               .nameTranslations = pack.info.nameTranslations,
               .lineage = {.id = identified(pack).info.lineage.id}}};
    insertLevel(kept, {0, slotOf(pack, row).chapter}, pack.maps.at(row));
    return keep({Kind::Level, file, row}, writePack(kept), overwrite);
}

Result<BinEntry> Bin::keep(const BinEntry& source, std::string_view bytes,
                           const std::function<Result<>()>& overwrite) const
{
    return put(source, [&](const BinEntry& entry) {
        const Result<> written = writeFile(entry.file, bytes);
        return written ? overwrite() : written;
    });
}

Result<> Bin::erase(const BinEntry& entry) const
{
    Result<> removed = removeFile(entry.file);
    // The old folder stays, since a pack's id may depend on its being there.
    if (const fs::path folder = entry.file.parent_path(); folder != m_oldFolder) {
        std::error_code ignored; // An empty folder is not listed.
        fs::remove(folder, ignored);
    }
    return removed;
}

Result<BinEntry> Bin::put(BinEntry entry,
                          const std::function<Result<>(const BinEntry&)>& fill) const
{
    Moment moment = std::chrono::floor<microseconds>(std::chrono::system_clock::now());
    while (pathExists(m_folder / folderNameOf(entry, moment))) {
        moment += microseconds(1);
    }
    const fs::path folder = m_folder / folderNameOf(entry, moment);
    entry.file = folder / entry.file.filename();
    entry.time = std::chrono::floor<std::chrono::seconds>(moment);
    const Result<> made = makeFolder(folder);
    if (const Result<> kept = made ? fill(entry) : made; !kept) {
        std::ignore = erase(entry);
        return failure(kept.error());
    }
    return entry;
}

} // namespace snake
