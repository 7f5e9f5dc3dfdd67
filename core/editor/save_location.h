#pragma once

#include "core/model/hash.h"
#include "core/model/map.h"
#include "core/text/text.h"

#include <filesystem>
#include <variant>

namespace snake {
class PackDraft;
struct Pack;
} // namespace snake

/// Where a document is saved. A location also remembers what it held when the editor last read or
/// wrote it, so that saving never replaces work that the player has not seen.
namespace snake::editor {

/// In a new file among the player's maps.
struct InLibrary {};

struct InFile {
    enum class State : std::uint8_t { Same, Changed, Gone };

    std::filesystem::path file{};
    std::string digest{}; ///< Of its bytes; empty if it could not be read.

    /// As `file` is now.
    [[nodiscard]] static InFile of(const std::filesystem::path& file);

    /// Reads the file. Touching it is no change.
    [[nodiscard]] State state() const;

    friend bool operator==(const InFile&, const InFile&) = default;
};

/// The level is found by its digest, so the pack may be reordered while it is open.
struct InPack {
    std::string packId;     ///< As PackLibrary knows it, by its file.
    std::string identity{}; ///< Its PackLineage::id, which is empty in a pack typed by hand.
    Text packName{};
    std::vector<Hash> levels{}; ///< The digest of each.
    std::size_t row = 0;        ///< Past the last for a level that is not in the pack yet.

    /// A row of the pack as it is now.
    [[nodiscard]] static InPack of(const PackDraft& pack, std::size_t row);

    /// Whether `map` is the level, unchanged.
    [[nodiscard]] bool isLevel(const Map& map) const;

    /// Whether `pack` is still this one, and not another that has taken its file's name.
    [[nodiscard]] bool isSamePack(const Pack& pack) const;

    /// The row of `pack` that holds the level unchanged.
    [[nodiscard]] std::optional<std::size_t> rowIn(const Pack& pack) const;

    /// For a level that is no longer in `pack`: the row of the new level that most likely took its
    /// place. `name` is the level's.
    [[nodiscard]] std::optional<std::size_t> successorIn(const Pack& pack,
                                                         std::string_view name) const;
};

using SaveLocation = std::variant<InLibrary, InFile, InPack>;

/// What a document starts from, and what its draft holds.
struct LocatedMap {
    Map map;
    SaveLocation location{};
    bool isAnotherMap = false; ///< It is no edit of the pack's level that `location` names.
};

/// A level of `pack`, or if `row` is past the last, an empty one that is named in `language`.
[[nodiscard]] LocatedMap levelOf(const PackDraft& pack, int row, Language language);

} // namespace snake::editor
