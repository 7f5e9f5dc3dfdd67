#include "core/library/pack_draft.h"

#include "core/formats/pack/pack_revisions.h"
#include "core/platform/system.h"
#include "core/text/messages/editor.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {

PackDraft::PackDraft(const PackLibrary& library, std::string id, Pack pack)
    : m_library(&library)
    , m_id(std::move(id))
    , m_pack(std::move(pack))
{
}

PackDraft PackDraft::fresh(const PackLibrary& library, std::string_view name, std::string author)
{
    const std::vector<PackLibrary::Entry> others = library.list();
    PackInfo info{.name = std::string(name),
                  .author = std::move(author),
                  .lineage = {.id = packIdFrom(randomNumber())}};
    const auto isNamesake = [&](const PackLibrary::Entry& other) {
        return other.pack && other.pack->info().name == info.name;
    };
    for (int number = 2; std::ranges::any_of(others, isNamesake); ++number) {
        info.name = std::string(name) + ' ' + std::to_string(number);
    }
    return {library, {}, {.info = std::move(info)}};
}

Result<PackDraft> PackDraft::open(const PackLibrary& library, std::string_view id,
                                  Language language)
{
    Result<LevelList> opened = library.open(id);
    Result<Pack> pack = opened ? opened->whole() : failure(opened.error());
    if (!pack) {
        return failure(pack.error());
    }
    if (opened->origin() == LevelList::Origin::Added) {
        return PackDraft(library, std::string(id), std::move(*pack));
    }
    PackDraft copy =
        fresh(library, msg::editor::kCopyOf(opened->name()).in(language), pack->info.author);
    copy.m_pack.maps = std::move(pack->maps);
    return copy;
}

bool PackDraft::reload()
{
    if (m_id.empty()) {
        return false;
    }
    Result<Pack> saved = m_library->find(m_id);
    if (!saved) {
        m_id.clear();
    }
    if (!saved || *saved == m_pack) {
        return false;
    }
    m_pack = std::move(*saved);
    return true;
}

Result<> PackDraft::change(const std::function<void(Pack&)>& edit)
{
    return change(edit, &PackLibrary::replace);
}

Result<> PackDraft::change(const std::function<void(Pack&)>& edit, Write write)
{
    if (reload()) {
        return failure(
            message("Another program has changed this pack. Look at it, and try again."));
    }
    Pack edited = m_pack;
    edit(edited);
    if (std::ssize(edited.maps) > kMaxPackMaps) {
        return failure(message("A pack has room for %1 maps, and this would make %2.")(
            kMaxPackMaps, edited.maps.size()));
    }
    if (edited == m_pack && !m_id.empty()) {
        return {};
    }
    edited = nextRevision(m_pack, std::move(edited));
    edited.info.lineage.isEditedHere = true;
    if (m_id.empty()) {
        const Result<std::string> id = m_library->add(edited);
        if (!id) {
            return failure(id.error());
        }
        m_id = *id;
    } else if (Result<> written = (m_library->*write)(m_id, edited); !written) {
        return written;
    }
    m_pack = std::move(edited);
    reload(); // Reading adds what a map lacks, such as a start.
    return {};
}

Result<> PackDraft::setTitle(std::string_view name, std::string_view author, Language language)
{
    reload(); // A title names no row, so it suits whatever the pack has become.
    return change([&](Pack& pack) {
        const std::string given = safeLine(trimmed(name));
        if (!given.empty() && given != nameOf(pack.info).in(language)) {
            pack.info.name = given;
            pack.info.nameTranslations = {};
        }
        pack.info.author = safeLine(trimmed(author));
    });
}

Result<> PackDraft::add(const std::vector<Map>& maps)
{
    reload();
    return change([&](Pack& pack) { pack.maps.insert(pack.maps.end(), maps.begin(), maps.end()); });
}

Result<> PackDraft::move(int from, int to)
{
    return change([&](Pack& pack) {
        Map moved = std::move(pack.maps.at(static_cast<std::size_t>(from)));
        pack.maps.erase(pack.maps.begin() + from);
        pack.maps.insert(pack.maps.begin() + to, std::move(moved));
    });
}

Result<> PackDraft::remove(int row)
{
    return change([&](Pack& pack) { pack.maps.erase(pack.maps.begin() + row); },
                  &PackLibrary::update);
}

} // namespace snake
