#pragma once

#include "core/editor/floating_selection.h"
#include "core/editor/history.h"
#include "core/editor/stroke.h"

namespace snake::editor {

/// A map being edited: the stroke under way, the selection, undo, and whether it is saved. Any
/// edit first drops a stroke that is still under way; undo does only that.
class MapEditor {
public:
    /// `map` counts as saved.
    explicit MapEditor(Map map);

    /// As of the last finished edit.
    [[nodiscard]] const Map& map() const { return m_history.now().map; }

    /// With the stroke under way, in this and in the next two.
    [[nodiscard]] const Tiles& tiles() const { return m_drag ? m_drag->drawn.tiles : map().tiles; }
    [[nodiscard]] int playerStart() const;
    [[nodiscard]] std::optional<Area> selection() const;

    [[nodiscard]] bool isModified() const { return m_saved != map(); }
    void markSaved();

    /// For a map that is on no disk, or no longer.
    void markUnsaved() { m_saved.reset(); }

    /// Whether this is a wholly other map than the saved one, and no edit of it.
    [[nodiscard]] bool isAnotherMap() const { return m_savedDrawing != m_history.drawing(); }
    void markAsAnotherMap() { m_savedDrawing.reset(); }

    /// If `onDisk` is the saved map under another name, takes that name, keeping the unsaved edits
    /// and the undo steps. Returns whether it was.
    bool followRename(const Map& onDisk);

    /// Gives the map the names that it is saved under, in a way that undo does not take back: they
    /// replace its present names, and any lack of a name, throughout its history.
    void adoptNames(const MapInfo& named);

    /// What `stroke` would make of the map.
    [[nodiscard]] SeatedTiles preview(const Stroke& stroke) const;

    /// `stroke` has one point, where the pointer went down.
    void press(Stroke stroke);
    void dragTo(Cell cell);

    /// Ends the stroke, as one undo step.
    std::optional<Refusal> release();
    void cancelStroke() { m_drag.reset(); }

    /// Calls off the stroke under way; else takes away a paste that is still selected, as an edit
    /// that can be undone; else selects nothing.
    void cancel();

    /// The stroke under way, or null.
    [[nodiscard]] const Stroke* stroke() const { return m_drag ? &m_drag->stroke : nullptr; }

    void select(std::optional<Area> area);
    void moveSelection(Offset by);

    /// Leaves floor, or whatever the selection was moved or pasted over.
    void eraseSelection();

    /// These three act on the whole map if nothing is selected.
    [[nodiscard]] Tiles selectedTiles() const;
    void flip(Reflection reflection);
    void rotate();

    /// Repeats the selection, or else all that is drawn, across the middle of the map.
    std::optional<Refusal> mirror(Mirror mirror);

    /// Lays `piece` near `corner` and selects it. The map grows if it must. No side of `piece` is
    /// longer than a map's may be.
    void paste(const Tiles& piece, Cell corner);

    void setInfo(MapInfo info, MergeId mergeId = MergeId::None);

    /// As part of the last edit, so that undoing that undoes this.
    void amendProof(std::string solution, std::optional<StarMoves> stars)
    {
        m_history.amendProof(std::move(solution), stars);
    }

    /// Returns whether there is a start at `cell` to give to the player.
    bool seatPlayerAt(Cell cell);

    void resize(Size size, Anchor anchor);

    /// Takes away a ring of wall, or puts one round the map.
    void toggleBorder();
    void replace(Map map);
    /// The same, with a map that is no edit of this one.
    void startAnother(Map map);

    [[nodiscard]] bool canUndo() const { return m_drag.has_value() || m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

private:
    struct Drag {
        Stroke stroke;
        std::optional<FloatingSelection> grabbed; ///< Where it was at the press.
        std::optional<FloatingSelection> carried; ///< Where it is now.
        SeatedTiles drawn;
        std::optional<Area> selection;
        std::optional<Refusal> refusal;
    };

    [[nodiscard]] bool isPartSelected() const;
    [[nodiscard]] FloatingSelection selectedPiece() const;
    [[nodiscard]] SeatedTiles seated() const { return {map().tiles, playerCell(map())}; }
    [[nodiscard]] SeatedTiles seatedAfter(const Stroke& stroke, Tiles drawn) const;
    [[nodiscard]] Map mapOf(SeatedTiles edited) const;
    void followPointer();
    void commit(SeatedTiles edited, std::optional<Area> selection = std::nullopt);
    void commit(FloatingSelection piece);
    void dropFloatingSelection();

    History m_history;
    std::optional<Map> m_saved;
    std::optional<DrawingId> m_savedDrawing = m_history.drawing();
    std::optional<FloatingSelection> m_floating;
    std::optional<SeatedTiles>
        m_beforePaste; ///< While the floating selection is one that was pasted.
    std::optional<Drag> m_drag;
};

} // namespace snake::editor
