#pragma once

#include "core/library/pack_library.h"

#include <functional>

namespace snake {

/// A pack being made. Each change is saved at once, so closing loses nothing; one that cannot be
/// saved is not made. Rows count from 0.
class PackDraft {
public:
    /// A pack under a name that no other has. It gets its file with the first change.
    [[nodiscard]] static PackDraft fresh(const PackLibrary& library, std::string_view name,
                                         std::string author);

    /// One that cannot be changed, such as the campaign, is opened as a fresh copy.
    [[nodiscard]] static Result<PackDraft> open(const PackLibrary& library, std::string_view id,
                                                Language language);

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] int size() const { return static_cast<int>(m_pack.maps.size()); }
    [[nodiscard]] const Map& at(int row) const
    {
        return m_pack.maps.at(static_cast<std::size_t>(row));
    }

    /// Empty until it has a file.
    [[nodiscard]] const std::string& id() const { return m_id; }

    /// Takes in what was saved elsewhere, and returns whether anything was. If the file has gone,
    /// the next change makes a new one.
    bool reload();

    /// Refuses a change to a pack that is no longer as it was shown, and reloads it.
    [[nodiscard]] Result<> change(const std::function<void(Pack&)>& edit);

    /// An empty name leaves the old one. A new name replaces those in other languages too.
    [[nodiscard]] Result<> setTitle(std::string_view name, std::string_view author,
                                    Language language);
    [[nodiscard]] Result<> add(const std::vector<Map>& maps);
    [[nodiscard]] Result<> move(int from, int to);

    /// The pack as it was is kept with the removed ones, since the level may be nowhere else.
    [[nodiscard]] Result<> remove(int row);

private:
    using Write = Result<> (PackLibrary::*)(std::string_view, const Pack&) const;

    PackDraft(const PackLibrary& library, std::string id, Pack pack);

    [[nodiscard]] Result<> change(const std::function<void(Pack&)>& edit, Write write);

    const PackLibrary* m_library;
    std::string m_id;
    Pack m_pack;
};

} // namespace snake
