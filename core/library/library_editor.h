#pragma once

#include "core/library/bin.h"
#include "core/library/map_library.h"
#include "core/library/pack_import.h"

namespace snake {

/// One thing in the library: a map, a pack, or a level of a pack.
struct LibraryItem {
    std::string map{}; ///< Its id.
    std::string pack{};
    std::size_t row = 0;
    /// As the player saw it. It is looked for again, since the pack may have changed since.
    std::shared_ptr<const Map> level{};
};

/// Makes the changes to the library, and undoes them, the latest first. Each is on the disk at
/// once, and returns the thing that it changed. Whatever leaves the library goes to the Bin, even
/// by an undo.
class LibraryEditor {
public:
    using Changed = Result<LibraryItem>;

    explicit LibraryEditor(const std::filesystem::path& dataFolder);

    /// Each gets a name that no other has.
    [[nodiscard]] Changed addMap(const Map& map);
    [[nodiscard]] Changed addPack(const Pack& pack);
    /// It becomes the last.
    [[nodiscard]] Changed addLevel(const std::string& pack, const Map& level);
    [[nodiscard]] Changed import(PackImport import, PackImport::Action action);

    /// It joins the chapter of the level that is in `row` now.
    [[nodiscard]] Changed move(const LibraryItem& level, std::size_t row);
    /// Changes the name that it has in `language`.
    [[nodiscard]] Changed rename(const LibraryItem& item, std::string_view name, Language language);
    [[nodiscard]] Changed setAuthor(const std::string& pack, std::string_view author);

    [[nodiscard]] Changed remove(const LibraryItem& item);
    /// It replaces nothing. A level whose pack has gone joins the player's maps.
    [[nodiscard]] Changed restore(const BinEntry& entry);
    /// This alone cannot be undone, and nor can what came before it.
    [[nodiscard]] Result<> erase(std::span<const BinEntry> entries);

    [[nodiscard]] bool canUndo() const { return !m_undoStack.empty(); }
    /// A step that fails is given up, so that those before it can be reached.
    [[nodiscard]] Changed undo();
    /// For a change that was made elsewhere. An undo would pass over it, and take it along.
    void clearUndo() { m_undoStack.clear(); }

private:
    /// An undo puts back just what was there, even a name that another has too.
    enum class Naming : std::uint8_t { AsItWas, Free };
    using Step = std::function<Changed()>;

    void willChange(const std::string& pack);
    [[nodiscard]] Result<> unmarkIfAsReceived(const std::string& id) const;
    Changed noting(Changed changed, Step undo);
    Changed notingAdded(const Changed& added);

    [[nodiscard]] Result<BinEntry> moveToBin(const LibraryItem& item) const;
    [[nodiscard]] Changed moveFromBin(const BinEntry& entry, Naming naming) const;
    [[nodiscard]] Changed restoreFile(const BinEntry& entry, Naming naming) const;
    [[nodiscard]] Changed restoreLevel(const BinEntry& entry) const;
    [[nodiscard]] Changed swap(const LibraryItem& item, const BinEntry& replaced) const;
    [[nodiscard]] Changed renameMap(const std::string& id, std::string_view name,
                                    Language language);
    [[nodiscard]] Changed changeHeader(const std::string& id,
                                       const std::function<void(PackInfo&)>& edit);

    MapLibrary m_maps;
    PackLibrary m_packs;
    Bin m_bin;
    std::vector<Step> m_undoStack;
    std::map<std::string, Pack> m_received; ///< Friends' packs, before the player's first change.
};

} // namespace snake
