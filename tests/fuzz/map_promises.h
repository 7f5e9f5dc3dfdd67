#pragma once

#include "core/ai/puzzle/puzzle_solver.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/recorder.h"
#include "core/session/game_setup.h"

#include <cstdlib>

namespace snake::fuzz {

/// Aborts unless the puzzle can be played, and the game allows any route that the solver finds.
inline void checkPuzzlePromises(Map puzzle)
{
    constexpr std::size_t kSearchBytes = std::size_t{1} << 20U;
    puzzle.info.pace = Pace::Steps;
    Recorder recorder(setupOn(puzzle, {.mode = Mode::Campaign}).value());
    const PuzzleSolution found = solvePuzzle(recorder.game().position(), {}, kSearchBytes);
    for (const Segment step : found.route) {
        if (!recorder.step(step.heading)) {
            std::abort();
        }
    }
    if (recorder.game().isOver() != (found.answer == PuzzleSolution::Answer::Solved)) {
        std::abort();
    }
}

/// Aborts unless `bytes` are refused with a reason, or give a map that plays and saves as it is.
inline void checkMapPromises(std::string_view bytes)
{
    const MapReading reading = readMap(bytes, "fuzz");
    if (reading.map.has_value() != reading.errors.empty()) {
        std::abort();
    }
    if (reading.map) {
        Game({.map = *reading.map}).tick();
        if (isPuzzle(*reading.map)) {
            checkPuzzlePromises(*reading.map);
        }
        const std::string written = writeMap(*reading.map);
        if (written.size() <= kMaxMapBytes && readMap(written).map != reading.map) {
            std::abort();
        }
    }
}

} // namespace snake::fuzz
