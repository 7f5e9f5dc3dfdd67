#include "core/model/pieces.h"

#include <iterator>

namespace snake {

bool isActive(const Position& position, Cell cell)
{
    const Tile tile = position.board().tiles()[cell];
    switch (tile.kind()) {
    case TileKind::Exit: return position.isExitOpen();
    case TileKind::Door: return areDoorsOpen(PuzzleView(position), tile.colour());
    case TileKind::Plate: return isPressed(PuzzleView(position), cell);
    default: return false;
    }
}

std::vector<Cell> cellsWith(const Position& position, TileKind kind)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(position.board().tiles().cells(), std::back_inserter(cells),
                         [&](Cell cell) { return position.tileAt(cell).kind() == kind; });
    return cells;
}

PieceWatch::PieceWatch(const Position& before, const PuzzleMove<Cell>& move)
{
    const PuzzleView view(before);
    const auto plateAt = [&](Cell cell) {
        return view.tile(cell).kind() == TileKind::Plate
                   ? std::optional(Plate{cell, isPressed(view, cell)})
                   : std::nullopt;
    };
    m_plates = {plateAt(view.tail()), plateAt(move.target), move.boxGoesTo.and_then(plateAt)};
    for (const DoorColour colour : kEnumerators<DoorColour>) {
        m_wereOpen[std::to_underlying(colour)] = areDoorsOpen(view, colour);
    }
}

void PieceWatch::report(Position& after, GameEvents& events) const
{
    using enum GameEvent::Kind;
    const PuzzleView view(after);
    for (const std::optional<Plate>& plate : m_plates) {
        if (plate && isPressed(view, plate->cell) != plate->wasPressed) {
            events.add({plate->wasPressed ? PlateUp : PlateDown, kFirstSnake, plate->cell});
        }
    }
    for (const DoorColour colour : kEnumerators<DoorColour>) {
        const std::span<const Cell> doors = view.placesOf(Tile::of(TileKind::Door, colour));
        const bool wereOpen = m_wereOpen[std::to_underlying(colour)];
        if (!doors.empty() && areDoorsOpen(view, colour) != wereOpen) {
            events.add({wereOpen ? DoorShut : DoorOpened, kFirstSnake, doors.front()});
            after.noteChanges(doors);
        }
    }
}

} // namespace snake
