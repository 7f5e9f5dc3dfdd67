#pragma once

#include "core/library/pack_library.h"

#include <functional>

namespace snake {

/// One of the player's packs, open to be changed. Each change is saved at once as a new revision;
/// one that cannot be saved is not made. Rows count from 0.
class PackDraft {
public:
    /// Saves `pack` as a new one of the player's making, under a name that no other has. Returns
    /// its id.
    [[nodiscard]] static Result<std::string> create(const PackLibrary& library, Pack pack);

    [[nodiscard]] static Result<PackDraft> open(const PackLibrary& library, std::string_view id);

    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] int size() const { return static_cast<int>(m_pack.maps.size()); }
    [[nodiscard]] const Map& at(int row) const
    {
        return m_pack.maps.at(static_cast<std::size_t>(row));
    }

    [[nodiscard]] Result<> change(const std::function<void(Pack&)>& edit);

    /// Each keeps the level that was in `row` in the bin.
    [[nodiscard]] Result<BinEntry> remove(std::size_t row);
    [[nodiscard]] Result<BinEntry> replace(std::size_t row, const Map& level);

private:
    PackDraft(const PackLibrary& library, std::string id, Pack pack);

    [[nodiscard]] Result<BinEntry> changeLosing(std::size_t row,
                                                const std::function<void(Pack&)>& edit);

    const PackLibrary* m_library;
    std::string m_id;
    Pack m_pack;
};

} // namespace snake
