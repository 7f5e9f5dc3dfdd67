#include "core/editor/map_editor.h"

#include "core/editor/puzzle_start.h"
#include "core/editor/stroke.h"

namespace snake::editor {

MapEditor::MapEditor(Map map) : m_history(map), m_saved(std::move(map)) {}

std::optional<Area> MapEditor::selection() const
{
    return m_drag ? m_drag->selection : m_history.now().selection;
}

int MapEditor::playerStart() const
{
    return m_drag ? m_drag->drawn.playerStart() : map().info.playerStart;
}

void MapEditor::markSaved()
{
    m_saved = map();
    m_savedDrawing = m_history.drawing();
    m_beforePaste.reset();
    m_history.stopMerging();
}

bool MapEditor::followRename(const Map& onDisk)
{
    if (!m_saved || m_saved == onDisk) {
        return false;
    }
    Map renamed = *m_saved;
    renamed.info.name = onDisk.info.name;
    renamed.info.nameTranslations = onDisk.info.nameTranslations;
    if (renamed != onDisk) {
        return false;
    }
    m_history.rename(m_saved->info, onDisk.info);
    m_saved = onDisk;
    return true;
}

void MapEditor::adoptNames(const MapInfo& named)
{
    const MapInfo present = map().info;
    m_history.rename(present, named);
    m_history.rename({}, named);
    setInfo(named);
}

SeatedTiles MapEditor::preview(const Stroke& stroke) const
{
    return seatedAfter(stroke, drawn(map().tiles, stroke).value_or(map().tiles));
}

SeatedTiles MapEditor::seatedAfter(const Stroke& stroke, Tiles drawn) const
{
    // A start that replaces the player's, or is the first, is the player's; its images are not.
    const std::optional<Cell> player = playerCell(map());
    const bool takesOver = stroke.tool == Tool::Start && (!player || !drawn[*player].isStart());
    return {std::move(drawn), takesOver ? stroke.points.front() : player};
}

void MapEditor::press(Stroke stroke)
{
    cancelStroke();
    Drag drag{.stroke = std::move(stroke), .drawn = seated()};
    const auto area = selection();
    if (drag.stroke.tool == Tool::Select && area && area->contains(drag.stroke.points.front())) {
        drag.grabbed = drag.stroke.variant == Variant::More
                           ? FloatingSelection::placed(seated(), selectedTiles(), area->corner)
                           : selectedPiece();
        drag.selection = area;
    }
    m_drag = std::move(drag);
    followPointer();
}

void MapEditor::dragTo(Cell cell)
{
    if (m_drag && m_drag->stroke.points.back() != cell) {
        m_drag->stroke.points.push_back(cell);
        followPointer();
    }
}

void MapEditor::followPointer()
{
    Drag& drag = *m_drag;
    const Cells& points = drag.stroke.points;
    if (drag.grabbed) {
        if (points.size() > 1) {
            drag.carried = drag.grabbed;
            drag.carried->move(points.back() - points.front());
            drag.drawn = drag.carried->merged();
            drag.selection = drag.carried->area();
        }
    } else if (drag.stroke.tool == Tool::Select) {
        // A click on bare floor, or beside the map, selects nothing.
        const Cell pressed = points.front();
        if (points.size() > 1
            || (map().size().contains(pressed) && map().tiles[pressed] != Tile::floor())) {
            drag.selection = Area::spanning(points.front(), points.back()).clippedTo(map().size());
        }
    } else {
        const auto result = drawn(map().tiles, drag.stroke);
        drag.drawn = seatedAfter(drag.stroke, result.value_or(map().tiles));
        drag.refusal = result ? std::nullopt : std::optional(result.error());
    }
}

std::optional<Refusal> MapEditor::release()
{
    std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        return std::nullopt;
    }
    if (drag->carried) {
        commit(std::move(*drag->carried));
    } else if (!drag->grabbed) {
        commit(std::move(drag->drawn), drag->selection);
    }
    return drag->refusal;
}

void MapEditor::cancel()
{
    if (m_drag) {
        cancelStroke();
    } else {
        commit(m_beforePaste.value_or(seated()));
    }
}

void MapEditor::select(std::optional<Area> area)
{
    commit(seated(), area ? std::optional(area->clippedTo(map().size())) : std::nullopt);
}

void MapEditor::moveSelection(Offset by)
{
    cancelStroke();
    if (selection()) {
        FloatingSelection piece = selectedPiece();
        piece.move(by);
        commit(std::move(piece));
    }
}

void MapEditor::eraseSelection()
{
    cancelStroke();
    if (selection()) {
        commit(selectedPiece().beneath());
    }
}

Tiles MapEditor::selectedTiles() const
{
    return selection() ? cutOut(tiles(), *selection()) : tiles();
}

void MapEditor::flip(Reflection reflection)
{
    cancelStroke();
    if (!selection()) {
        commit(moved(seated(), [&](const Tiles& all) { return flipped(all, reflection); }));
        return;
    }
    FloatingSelection piece = selectedPiece();
    piece.flip(reflection);
    commit(std::move(piece));
}

void MapEditor::rotate()
{
    cancelStroke();
    if (!isPartSelected()) {
        commit(moved(seated(), rotated));
        return;
    }
    FloatingSelection piece = selectedPiece();
    piece.rotate();
    commit(std::move(piece));
}

std::optional<Refusal> MapEditor::mirror(Mirror mirror)
{
    cancelStroke();
    auto result = mirrored(map().tiles, selection().value_or(Area{{}, map().size()}), mirror);
    if (!result) {
        return result.error();
    }
    commit({std::move(*result), playerCell(map())}, selection());
    return std::nullopt;
}

void MapEditor::paste(const Tiles& piece, Cell corner)
{
    const Size needed{std::max(map().size().width, piece.size().width),
                      std::max(map().size().height, piece.size().height)};
    SeatedTiles before = seated();
    commit(FloatingSelection::placed({resized(before.tiles, needed, {}), before.player}, piece,
                                     corner));
    m_beforePaste = std::move(before);
}

void MapEditor::setInfo(MapInfo info, MergeId mergeId)
{
    cancelStroke();
    if (info.playerStart != map().info.playerStart) {
        dropFloatingSelection(); // It follows the start that was the player's.
    }
    m_history.commit({withFittingRules(map(), {std::move(info), map().tiles}), selection()},
                     mergeId);
}

bool MapEditor::seatPlayerAt(Cell cell)
{
    if (!map().tiles[cell].isStart()) {
        return false;
    }
    commit({map().tiles, cell}, m_history.now().selection);
    return true;
}

void MapEditor::resize(Size size, Anchor anchor)
{
    commit(moved(seated(), [&](const Tiles& all) { return resized(all, size, anchor); }));
}

void MapEditor::toggleBorder()
{
    commit(moved(seated(), [](const Tiles& all) {
        if (!hasBorder(all)) {
            return withBorder(all);
        }
        // A map too small to shrink has its wall turned to floor.
        const Tiles inside = withoutBorder(all);
        return inside.size() == all.size() ? withEdge(inside, Tile::floor()) : inside;
    }));
}

void MapEditor::replace(Map map)
{
    cancelStroke();
    dropFloatingSelection();
    m_history.commit({.map = std::move(map)});
}

void MapEditor::startAnother(Map map)
{
    cancelStroke();
    dropFloatingSelection();
    m_history.startAnother(std::move(map));
}

void MapEditor::undo()
{
    if (m_drag) {
        cancelStroke();
        return;
    }
    dropFloatingSelection();
    m_history.undo();
}

void MapEditor::redo()
{
    cancelStroke();
    dropFloatingSelection();
    m_history.redo();
}

bool MapEditor::isPartSelected() const
{
    return selection() && selection()->size != map().size();
}

FloatingSelection MapEditor::selectedPiece() const
{
    return m_floating ? *m_floating : FloatingSelection::lifted(seated(), *selection());
}

Map MapEditor::mapOf(SeatedTiles edited) const
{
    MapInfo info = map().info;
    // A number that names no start is left as it is by what is no edit, such as selecting.
    if (edited.tiles != map().tiles || edited.player != playerCell(map())) {
        info.playerStart = edited.playerStart();
        info.pace = paceAfterDrawing(map(), edited.tiles);
    }
    return withFittingRules(map(), {std::move(info), std::move(edited.tiles)});
}

void MapEditor::commit(SeatedTiles edited, std::optional<Area> selection)
{
    cancelStroke();
    dropFloatingSelection();
    m_history.commit({mapOf(std::move(edited)), selection});
}

void MapEditor::commit(FloatingSelection piece)
{
    cancelStroke();
    m_history.commit({mapOf(piece.merged()), piece.area()});
    m_floating = std::move(piece);
}

void MapEditor::dropFloatingSelection()
{
    m_floating.reset();
    m_beforePaste.reset();
}

} // namespace snake::editor
