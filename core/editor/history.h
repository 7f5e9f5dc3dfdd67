#pragma once

#include "core/editor/area.h"
#include "core/model/map.h"

#include <optional>
#include <vector>

namespace snake::editor {

/// What undo brings back.
struct Revision {
    Map map;
    std::optional<Area> selection;
};

/// Edits with one id that follow each other make one step, like the letters of a name.
enum class MergeId : std::uint8_t {
    None,
    Name,
    ChineseName,
    Author,
    Goal,
    Seed,
    Stars,
    Rivals,
    Length,
    Foods,
    TimeLimit,
    Hint,
    ChineseHint,
};

/// A map with unlimited undo and redo. A step holds only the cells that it changed.
class History {
public:
    explicit History(Map map) : m_now{.map = std::move(map)} {}

    [[nodiscard]] const Revision& now() const { return m_now; }
    [[nodiscard]] bool canUndo() const { return !m_done.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_undone.empty(); }

    /// Makes no step if the map stays the same.
    void commit(Revision next, MergeId mergeId = MergeId::None);

    /// Makes it as if the last edit had left the map with this solution.
    void amendSolution(std::string solution) { m_now.map.info.solution = std::move(solution); }

    /// Makes the next edit a step of its own.
    void stopMerging() { m_mergeId = MergeId::None; }

    /// Makes it as if the map had always had the names of `to` where it had those of `from`.
    /// A step that then changes nothing is dropped.
    void rename(const MapInfo& from, const MapInfo& to);

    void undo() { travel(m_done, m_undone); }
    void redo() { travel(m_undone, m_done); }

private:
    /// The way from one revision to another.
    struct Step {
        MapInfo info;
        std::optional<Area> selection;
        std::optional<Tiles> allTiles;            ///< If the size changes.
        std::vector<std::pair<Cell, Tile>> tiles; ///< Otherwise.
    };

    [[nodiscard]] static Step stepBetween(const Revision& from, const Revision& to);
    void travel(std::vector<Step>& from, std::vector<Step>& to);

    Revision m_now;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    MergeId m_mergeId = MergeId::None;
};

} // namespace snake::editor
