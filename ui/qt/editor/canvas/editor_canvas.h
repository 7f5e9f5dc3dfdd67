#pragma once

#include "ui/qt/editor/canvas/overlays.h"
#include "ui/qt/editor/canvas/pan_zoom_view.h"
#include "ui/qt/editor/editor_document.h"

namespace snake::qt {

class MapLayer;
class RouteLayer;

/// Where the map is drawn. The mouse and the arrow keys move one cursor, and make the same strokes.
class EditorCanvas : public PanZoomView {
    Q_OBJECT

public:
    explicit EditorCanvas(EditorDocument& document, QWidget* parent = nullptr);

    [[nodiscard]] editor::Tool tool() const { return m_tool; }
    void setTool(editor::Tool tool);

    /// What Tool::Piece places.
    [[nodiscard]] Tile piece() const { return m_piece; }
    /// Takes that tool. An empty new map becomes a new puzzle.
    void setPiece(Tile piece);
    /// The same, in the colour last used. If the kind is in hand already, its next one.
    void takePiece(TileKind kind);

    void setMirror(editor::Mirror mirror);
    void setShowsGrid(bool shows);

    /// Shown until the cells are next changed.
    void setFindings(const Findings& findings);

    /// Always on the map.
    [[nodiscard]] Cell cursorCell() const { return editor::clamped(m_cursor, mapSize()); }

    /// Puts the cursor on `cell`, in view, and takes the focus.
    void goTo(Cell cell);

    /// These two turn the start about to be placed, else the selection, else the map.
    void flip(editor::Reflection reflection);
    void rotateClockwise();

    /// Repeats what is drawn already.
    void mirrorDrawing(editor::Mirror mirror);

    /// The selection, or else the cell at the cursor.
    void erase();

    /// What a click would make of the map.
    [[nodiscard]] const Tiles& preview() const;

signals:
    void toolChanged(snake::editor::Tool tool);
    void cursorMoved();
    void refused(snake::editor::Refusal refusal);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Cursor : std::uint8_t {
        Hidden,
        Pointing, ///< At a problem, which a preview would cover.
        Drawing,
    };

    [[nodiscard]] bool isDrawing() const { return m_document.editor().stroke() != nullptr; }
    [[nodiscard]] bool isAimingStart() const;
    [[nodiscard]] editor::Stroke strokeFrom(Cell cell, editor::Tool tool) const;
    void press(Cell cell, editor::Tool tool, Qt::MouseButton button);
    void release();
    void moveCursor(Cell cell);
    void step(Cell to, Qt::KeyboardModifiers modifiers);
    void noteModifiers(Qt::KeyboardModifiers modifiers);
    void showChecked();
    void showDocument();
    void showCursor();

    EditorDocument& m_document;
    MapLayer* m_map;
    MapLayer* m_preview;
    OpeningLayer* m_opening;
    RouteLayer* m_route;
    MarksLayer* m_marks;
    GuidesLayer* m_guides;

    editor::Tool m_tool = editor::Tool::Brush;
    editor::Variant m_variant = editor::Variant::Plain;
    editor::Mirror m_mirror = editor::Mirror::Off;
    Heading m_heading = Heading::Right;
    Tile m_piece = Tile::box();
    DoorColour m_colour = DoorColour::First;
    Findings m_findings;
    Tiles m_foundOn;
    std::optional<World> m_world;

    Cell m_cursor{1, 1}; ///< The mouse may take it off the map.
    Cursor m_cursorLook = Cursor::Hidden;
    Qt::MouseButton m_button = Qt::NoButton; ///< That began the stroke; none if a key did.
    std::optional<Cell> m_lastStrokeEnd;
};

} // namespace snake::qt
