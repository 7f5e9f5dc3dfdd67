#include "core/library/pack_draft.h"

#include "core/formats/pack/pack_chapters.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/platform/system.h"

namespace snake {

PackDraft::PackDraft(const PackLibrary& library, std::string id, Pack pack)
    : m_library(&library)
    , m_id(std::move(id))
    , m_pack(std::move(pack))
{
}

Result<std::string> PackDraft::create(const PackLibrary& library, Pack pack)
{
    pack.info = PackHeaders(library).withFreeName(pack.info);
    pack.info.lineage = {.id = packIdFrom(randomNumber()), .isEditedHere = true};
    return library.add(identified(std::move(pack)));
}

Result<PackDraft> PackDraft::open(const PackLibrary& library, std::string_view id)
{
    const Result<std::filesystem::path> file = library.ownFile(id);
    Result<LevelList> opened = file ? openOwnPack(*file) : failure(file.error());
    Result<Pack> pack = opened ? opened->whole() : failure(opened.error());
    if (!pack) {
        return failure(pack.error());
    }
    return PackDraft(library, std::string(id), std::move(*pack));
}

Result<> PackDraft::change(const std::function<void(Pack&)>& edit)
{
    Pack edited = m_pack;
    edit(edited);
    if (std::ssize(edited.maps) > kMaxPackMaps) {
        return failure(message("A pack has room for %1 maps, and this would make %2.")(
            kMaxPackMaps, edited.maps.size()));
    }
    if (edited == m_pack) {
        return {};
    }
    edited = nextRevision(m_pack, std::move(edited));
    edited.info.lineage.isEditedHere = true;
    Result<> saved = m_library->replace(m_id, edited);
    if (saved) { // Reading adds what a map lacks, such as a start.
        m_pack = m_library->find(m_id).value_or(edited);
    }
    return saved;
}

Result<BinEntry> PackDraft::remove(std::size_t row)
{
    return changeLosing(row, [&](Pack& pack) { takeLevel(pack, row); });
}

Result<BinEntry> PackDraft::replace(std::size_t row, const Map& level)
{
    return changeLosing(row, [&](Pack& pack) { pack.maps.at(row) = level; });
}

Result<BinEntry> PackDraft::changeLosing(std::size_t row, const std::function<void(Pack&)>& edit)
{
    const Result<std::filesystem::path> file = m_library->ownFile(m_id);
    return file ? m_library->bin().keepLevelBefore(m_pack, row, *file, [&] { return change(edit); })
                : failure(file.error());
}

} // namespace snake
