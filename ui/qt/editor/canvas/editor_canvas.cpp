#include "ui/qt/editor/canvas/editor_canvas.h"

#include "core/editor/puzzle_start.h"
#include "core/text/messages/editor.h"
#include "ui/qt/board/layers/map_layer.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/canvas/route_layer.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace snake::qt {

using editor::MapEditor;
using editor::Tool;

namespace {

constexpr qreal kPreviewOpacity = 0.55;

/// Where a key takes the cursor, which may be one cell off the map.
std::optional<Cell> destinationOf(int key, Cell from, Size size)
{
    switch (key) {
    case Qt::Key_Up: return shifted(from, Heading::Up);
    case Qt::Key_Down: return shifted(from, Heading::Down);
    case Qt::Key_Left: return shifted(from, Heading::Left);
    case Qt::Key_Right: return shifted(from, Heading::Right);
    case Qt::Key_Home: return Cell{0, from.y};
    case Qt::Key_End: return Cell{size.width - 1, from.y};
    case Qt::Key_PageUp: return Cell{from.x, 0};
    case Qt::Key_PageDown: return Cell{from.x, size.height - 1};
    default: return std::nullopt;
    }
}

} // namespace

EditorCanvas::EditorCanvas(EditorDocument& document, QWidget* parent)
    : PanZoomView(parent)
    , m_document(document)
    , m_map(new MapLayer)
    , m_preview(new MapLayer)
    , m_opening(new OpeningLayer)
    , m_route(new RouteLayer)
    , m_marks(new MarksLayer)
    , m_guides(new GuidesLayer)
{
    m_preview->setOpacity(kPreviewOpacity);
    for (QGraphicsItem* layer : std::initializer_list<QGraphicsItem*>{m_map, m_preview, m_opening,
                                                                      m_route, m_marks, m_guides}) {
        scene()->addItem(layer);
    }
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false); // It would swallow the tools' letters.
    setAcceptDrops(false);                          // Files are dropped on the window.
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    ignoreActivatingClick(viewport());
    nameAccessibly(this, message("Map drawing"));
    bindText(this, &QWidget::setAccessibleDescription, msg::editor::kKeyboardGuide);

    connect(&document, &EditorDocument::checked, this, &EditorCanvas::showChecked);
    connect(&document, &EditorDocument::changed, this, &EditorCanvas::showDocument);
    connect(&document, &EditorDocument::replaced, this, [this] {
        m_lastStrokeEnd.reset();
        setTool(Tool::Brush);
        fit();
    });
    showChecked();
    showDocument();
}

void EditorCanvas::setTool(Tool tool)
{
    m_tool = tool;
    if (tool == Tool::Select) {
        m_document.edit(&MapEditor::cancelStroke);
    } else {
        m_document.edit(&MapEditor::select, std::nullopt);
    }
    emit toolChanged(tool);
}

void EditorCanvas::setPiece(Tile piece)
{
    // Now, since at the first click the board would change under the pointer.
    if (std::optional<Map> puzzle = editor::puzzleInPlaceOf(m_document.map())) {
        m_document.edit(&MapEditor::replace, std::move(*puzzle));
    }
    m_piece = piece;
    m_colour = piece.hasColour() ? piece.colour() : m_colour;
    setTool(Tool::Piece);
}

void EditorCanvas::takePiece(TileKind kind)
{
    if (m_tool == Tool::Piece && m_piece.kind() == kind) {
        const std::string_view symbols = m_piece.type().symbols;
        const std::size_t next = (symbols.find(m_piece.symbol()) + 1) % symbols.size();
        setPiece(*Tile::fromSymbol(symbols[next]));
    } else {
        setPiece(kTileTypes[kind].hasColour ? Tile::of(kind, m_colour) : Tile::of(kind));
    }
}

void EditorCanvas::setMirror(editor::Mirror mirror)
{
    m_mirror = mirror;
    showCursor();
}

void EditorCanvas::setShowsGrid(bool shows)
{
    m_marks->setShowsGrid(shows);
}

void EditorCanvas::setFindings(const Findings& findings)
{
    m_findings = findings;
    m_route->setRoute(m_document.map().size(), findings.route);
    m_foundOn = m_document.map().tiles;
    m_marks->setReport(m_document.map().tiles, m_document.report(), findings);
}

void EditorCanvas::goTo(Cell cell)
{
    setFocus();
    reveal(cell);
    m_cursor = cell;
    m_cursorLook = Cursor::Pointing;
    showCursor();
}

/// Not while the pointer is away, as on a tool bar, where the turn could not be seen.
bool EditorCanvas::isAimingStart() const
{
    return m_tool == Tool::Start && m_cursorLook != Cursor::Hidden;
}

void EditorCanvas::flip(editor::Reflection reflection)
{
    if (isAimingStart()) {
        m_heading = reflection.of(m_heading);
        showCursor();
    } else {
        m_document.edit(&MapEditor::flip, reflection);
    }
}

void EditorCanvas::rotateClockwise()
{
    if (isAimingStart()) {
        m_heading = clockwise(m_heading);
        showCursor();
    } else {
        m_document.edit(&MapEditor::rotate);
    }
}

void EditorCanvas::mirrorDrawing(editor::Mirror mirror)
{
    if (const auto refusal = m_document.edit(&MapEditor::mirror, mirror)) {
        emit refused(*refusal);
    }
}

void EditorCanvas::erase()
{
    if (m_document.editor().selection()) {
        m_document.edit(&MapEditor::eraseSelection);
    } else if (m_cursorLook != Cursor::Hidden) {
        press(m_cursor, Tool::Eraser, Qt::NoButton);
        release();
    }
}

const Tiles& EditorCanvas::preview() const
{
    return m_preview->tiles();
}

bool EditorCanvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        // On a busy machine Qt would merge the pointer's moves, and so cut a stroke's corners.
        QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents,
                                       event->type() == QEvent::Leave);
    }
    if (event->type() == QEvent::Leave && !isDrawing()) {
        m_cursorLook = Cursor::Hidden;
        showCursor();
    }
    return PanZoomView::viewportEvent(event);
}

void EditorCanvas::mousePressEvent(QMouseEvent* event)
{
    PanZoomView::mousePressEvent(event);
    const bool isRight = event->button() == Qt::RightButton;
    if (isPanning() || (!isRight && event->button() != Qt::LeftButton)) {
        return;
    }
    if (isDrawing()) { // The other button calls a stroke off.
        m_document.edit(&MapEditor::cancelStroke);
        return;
    }
    const Cell cell = cellAt(event->position());
    const Tool tool = isRight ? Tool::Eraser : m_tool;
    const bool joinsUp = event->modifiers().testFlag(Qt::ShiftModifier)
                         && (tool == Tool::Brush || tool == Tool::Eraser);
    noteModifiers(event->modifiers());
    press(joinsUp ? m_lastStrokeEnd.value_or(cell) : cell, tool, event->button());
    m_document.edit(&MapEditor::dragTo, cell);
    moveCursor(cell);
}

void EditorCanvas::mouseMoveEvent(QMouseEvent* event)
{
    PanZoomView::mouseMoveEvent(event);
    const bool keysAreDrawing = isDrawing() && m_button == Qt::NoButton;
    if (!isPanning() && !keysAreDrawing) {
        noteModifiers(event->modifiers());
        moveCursor(cellAt(event->position()));
        if (isDrawing() && !viewport()->rect().contains(event->position().toPoint())) {
            reveal(cursorCell());
        }
    }
}

void EditorCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    PanZoomView::mouseReleaseEvent(event);
    if (isDrawing() && event->button() == m_button) {
        moveCursor(cellAt(event->position()));
        release();
    }
}

void EditorCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    noteModifiers(key == Qt::Key_Control ? Qt::ControlModifier : event->modifiers());
    if (const auto to = destinationOf(key, cursorCell(), mapSize())) {
        step(*to, event->modifiers());
    } else if (isEnter(*event)) {
        if (!isDrawing()) {
            moveCursor(cursorCell());
            press(m_cursor, m_tool, Qt::NoButton);
        }
        release();
    } else if (key == Qt::Key_Escape) {
        m_document.edit(&MapEditor::cancel);
    } else {
        PanZoomView::keyPressEvent(event);
    }
}

void EditorCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Control) {
        noteModifiers(Qt::NoModifier);
    } else if (event->key() == Qt::Key_Shift && m_button == Qt::NoButton) {
        release();
    }
    PanZoomView::keyReleaseEvent(event);
}

void EditorCanvas::focusInEvent(QFocusEvent* event)
{
    PanZoomView::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        goTo(cursorCell());
    }
}

void EditorCanvas::focusOutEvent(QFocusEvent* event)
{
    release(); // The end of the drag would go elsewhere.
    noteModifiers(Qt::NoModifier);
    PanZoomView::focusOutEvent(event);
}

editor::Stroke EditorCanvas::strokeFrom(Cell cell, Tool tool) const
{
    return {tool, m_variant, m_mirror, m_heading, {cell}, m_piece};
}

void EditorCanvas::press(Cell cell, Tool tool, Qt::MouseButton button)
{
    m_button = button;
    m_document.edit(&MapEditor::press, strokeFrom(cell, tool));
}

void EditorCanvas::release()
{
    if (!isDrawing()) {
        return;
    }
    m_lastStrokeEnd = m_cursor;
    m_cursorLook = Cursor::Pointing; // Show what was drawn, not what a second click would do.
    if (const auto refusal = m_document.edit(&MapEditor::release)) {
        emit refused(*refusal);
    }
}

void EditorCanvas::moveCursor(Cell cell)
{
    if (cell == m_cursor && m_cursorLook != Cursor::Hidden) {
        return;
    }
    m_cursor = cell;
    m_cursorLook = Cursor::Drawing;
    if (isDrawing()) {
        m_document.edit(&MapEditor::dragTo, cell);
    } else {
        showCursor();
    }
}

void EditorCanvas::step(Cell to, Qt::KeyboardModifiers modifiers)
{
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    if (drags && !isDrawing()) {
        m_document.edit(&MapEditor::select, std::nullopt);
        press(cursorCell(), m_tool, Qt::NoButton);
    } else if (!drags && modifiers.testFlag(Qt::ControlModifier)) {
        m_document.edit(&MapEditor::moveSelection, editor::operator-(to, cursorCell()));
    }
    moveCursor(editor::clamped(to, mapSize()));
    reveal(m_cursor);
}

void EditorCanvas::noteModifiers(Qt::KeyboardModifiers modifiers)
{
    const auto variant =
        modifiers.testFlag(Qt::ControlModifier) ? editor::Variant::More : editor::Variant::Plain;
    if (std::exchange(m_variant, variant) != variant) {
        showCursor();
    }
}

void EditorCanvas::showChecked()
{
    if (const std::optional<World> world = m_document.map().info.world;
        std::exchange(m_world, world) != world) {
        for (CellLayer* layer :
             std::initializer_list<CellLayer*>{m_map, m_preview, m_opening, m_route}) {
            layer->setScenery({world});
            layer->update();
        }
    }
    setFindings(m_foundOn == m_document.map().tiles ? m_findings : Findings());
}

void EditorCanvas::showDocument()
{
    const Tiles& tiles = m_document.editor().tiles();
    m_map->setTiles(tiles, m_document.editor().playerStart());
    m_opening->setMap(m_document.map());
    m_route->setVisible(tiles == m_document.map().tiles);
    // A stroke under way may be moving a start.
    m_opening->setVisible(!isDrawing() || (m_tool != Tool::Start && m_tool != Tool::Select));
    if (tiles.size() != mapSize()) {
        setMapSize(tiles.size());
        m_guides->setSize(tiles.size());
        fit();
    }
    // Undo and paste can bring a selection, which only this tool can handle.
    if (m_document.editor().selection() && m_tool != Tool::Select) {
        m_tool = Tool::Select;
        emit toolChanged(m_tool);
    }
    showCursor();
}

void EditorCanvas::showCursor()
{
    const Tiles& tiles = m_document.editor().tiles();
    const bool isOnMap = m_cursorLook != Cursor::Hidden && tiles.size().contains(m_cursor);
    if (isOnMap && m_cursorLook == Cursor::Drawing && !isDrawing()) {
        const editor::SeatedTiles preview =
            m_document.editor().preview(strokeFrom(m_cursor, m_tool));
        m_preview->setTiles(preview.tiles, preview.playerStart());
    } else {
        m_preview->setTiles(tiles, m_document.editor().playerStart());
    }
    m_guides->setGuides({.mirror = m_tool == Tool::Select ? editor::Mirror::Off : m_mirror,
                         .cursor = isOnMap ? std::optional(m_cursor) : std::nullopt,
                         .selection = m_document.editor().selection()});
    emit cursorMoved();
}

} // namespace snake::qt
