#pragma once

#include "core/library/pack_library.h"

namespace snake {

/// By its name or by its cells. It is a sign that two are copies of one pack, and no proof.
[[nodiscard]] bool sharesALevel(const Pack& a, const Pack& b);

/// What putting one copy of a pack in the place of another does to its levels, each by its name.
struct LevelChanges {
    std::vector<Text> removed{};
    std::vector<Text> changed{};
    std::vector<Text> added{};
    bool isReordered = false;

    /// A line for each kind that there is, with at most `mostNames` in it.
    [[nodiscard]] std::vector<Text> lines(std::size_t mostNames = kMaxPackMaps) const;
    /// The same, once it has been done.
    [[nodiscard]] std::vector<Text> linesAfterwards() const;
};

/// A pack that has arrived, and what becomes of it. Both editions and `snake-cli` decide it here.
class PackImport {
public:
    /// How it stands to the packs that are here. Where several apply, the first counts.
    enum class Relation : std::uint8_t {
        Same,      ///< It is here already.
        Older,     ///< One here was made from it.
        Later,     ///< It was made from one here, and takes none of the player's edits away.
        Fragment,  ///< It is only the first or the last part of one here.
        Edited,    ///< The player has edited their copy of it.
        Uncertain, ///< One here looks like another copy, but nothing shows which is the later.
        Lookalike, ///< It has the name and a level of one here, but an id of its own.
        New,
    };

    enum class Action : std::uint8_t { Nothing, Add, Replace };

    /// A pack with no name is called `fallbackName`. Refuses a fragment. Whoever imports many
    /// gives each the same `batch`, which outlives them.
    [[nodiscard]] static Result<PackImport> of(const PackLibrary& library, Pack pack,
                                               std::string_view fallbackName,
                                               PackHeaders* batch = nullptr);

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] Relation relation() const { return m_relation; }
    /// Whether a pack that is here has its name, be that a copy of it or not.
    [[nodiscard]] bool isNameTaken() const { return m_isNameTaken; }
    /// Of replacing that copy.
    [[nodiscard]] LevelChanges changes() const;

    /// It replaces only with a later copy, and adds in any doubt.
    [[nodiscard]] Action defaultAction() const;
    /// The relation and what defaultAction() does, for the player.
    [[nodiscard]] Text explanation() const;

    /// Returns the id of the pack, which has a name that no other has. It fails if the copy to be
    /// replaced has changed since of(), since changes() no longer tells what would be lost.
    [[nodiscard]] Result<std::string> apply(Action action);
    /// Where apply() has put the copy that it replaced.
    [[nodiscard]] const std::optional<BinEntry>& replaced() const { return m_replaced; }

private:
    PackImport(const PackLibrary& library, Pack pack, std::string_view fallbackName,
               PackHeaders* batch);

    [[nodiscard]] PackHeaders& headersNow(std::optional<PackHeaders>& storage) const;
    void findExisting(const PackHeaders& headers);
    [[nodiscard]] bool mayBeCopyOf(const PackHeaders::Header& other) const;
    [[nodiscard]] Relation relationTo(const Pack& existing) const;
    [[nodiscard]] Result<std::string> replaceExisting(PackHeaders& headers);

    const PackLibrary* m_library;
    PackHeaders* m_batch;
    Pack m_pack;
    LevelKey m_keyOfLast;
    bool m_hasOwnName;
    bool m_isKnownWhole; ///< Its revision is true of its levels.
    bool m_isNameTaken = false;
    Relation m_relation = Relation::New;
    std::string m_existingId;
    Pack m_existing;
    std::optional<BinEntry> m_replaced;
};

} // namespace snake
