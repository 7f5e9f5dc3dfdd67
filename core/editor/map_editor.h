#pragma once

#include "core/editor/floating_piece.h"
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

    /// With the stroke under way, in this and in selection().
    [[nodiscard]] const Tiles& tiles() const { return m_drag ? m_drag->tiles : map().tiles; }
    [[nodiscard]] std::optional<Area> selection() const;

    [[nodiscard]] bool isModified() const { return m_saved != map(); }
    void markSaved();

    /// For a map that is on no disk, or no longer.
    void markUnsaved() { m_saved.reset(); }

    /// If `onDisk` is the saved map under another name, takes that name, keeping the unsaved edits
    /// and the undo steps. Returns whether it was.
    bool followRename(const Map& onDisk);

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

    /// Lays `piece` near `corner` and selects it. The map grows if it must. No side of `piece` is
    /// longer than a map's may be.
    void paste(const Tiles& piece, Cell corner);

    void setInfo(MapInfo info, Series series = Series::None);
    void resize(Size size, Anchor anchor);

    /// Takes away a ring of wall, or puts one round the map.
    void toggleBorder();
    void replace(Map map);

    [[nodiscard]] bool canUndo() const { return m_drag.has_value() || m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

private:
    struct Drag {
        Stroke stroke;
        std::optional<FloatingPiece> grabbed; ///< Where it was at the press.
        std::optional<FloatingPiece> carried; ///< Where it is now.
        Tiles tiles;
        std::optional<Area> selection;
        std::optional<Refusal> refusal;
    };

    [[nodiscard]] bool isPartSelected() const;
    [[nodiscard]] FloatingPiece selectedPiece() const;
    void followPointer();
    void commit(Tiles tiles, std::optional<Area> selection = std::nullopt);
    void commit(FloatingPiece piece);
    void dropFloatingPiece();

    History m_history;
    std::optional<Map> m_saved;
    std::optional<FloatingPiece> m_floating;
    std::optional<Tiles> m_beforePaste; ///< While the floating piece is one that was pasted.
    std::optional<Drag> m_drag;
};

} // namespace snake::editor
