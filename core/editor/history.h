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

/// Edits keep a map's id. A wholly new map in its place has another.
enum class DrawingId : std::uint32_t {};

/// A map with unlimited undo and redo. A step holds only the cells that it changed.
class History {
public:
    explicit History(Map map) : m_now{.map = std::move(map)} {}

    [[nodiscard]] const Revision& now() const { return m_now; }
    [[nodiscard]] DrawingId drawing() const { return m_drawing; }
    [[nodiscard]] bool canUndo() const { return !m_done.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_undone.empty(); }

    /// Makes no step if the map stays the same.
    void commit(Revision next, MergeId mergeId = MergeId::None);

    /// A step to a map that is no edit of the present one.
    void startAnother(Map map);

    /// Makes it as if the last edit had left the map with this solution and these stars.
    void amendProof(std::string solution, std::optional<StarMoves> stars)
    {
        m_now.map.info.solution = std::move(solution);
        m_now.map.info.stars = stars;
    }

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
        DrawingId drawing;
        std::optional<Tiles> allTiles;            ///< If the size changes.
        std::vector<std::pair<Cell, Tile>> tiles; ///< Otherwise.
    };

    [[nodiscard]] Step stepBackFrom(const Revision& next) const;
    void travel(std::vector<Step>& from, std::vector<Step>& to);

    Revision m_now;
    DrawingId m_drawing{};
    std::uint32_t m_drawingsStarted = 0;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    MergeId m_mergeId = MergeId::None;
};

} // namespace snake::editor
