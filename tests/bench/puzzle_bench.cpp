// Times the puzzle solver beside the plain search, on random puzzles: puzzle_bench [FIRST-SEED
// [COUNT]]

#include "core/ai/puzzle/puzzle_solver.h"
#include "core/formats/map_reader.h"
#include "core/session/game_setup.h"
#include "tests/bench/figures.h"
#include "tests/support/plain_puzzles.h"

#include <iostream>

namespace {

using namespace snake;
using namespace snake::bench;

struct Totals {
    int puzzles = 0;
    double plainTime = 0;
    double solverTime = 0;
    std::size_t plainStates = 0;
    std::size_t solverStates = 0;

    void add(const Totals& more)
    {
        puzzles += more.puzzles;
        plainTime += more.plainTime;
        solverTime += more.solverTime;
        plainStates += more.plainStates;
        solverStates += more.solverStates;
    }

    void print(std::string_view name) const
    {
        std::cout << "| " << name << " | " << puzzles << " | " << decimal(plainTime, 0) << " | "
                  << plainStates << " | " << decimal(solverTime, 0) << " | " << solverStates
                  << " | " << decimal(plainTime / solverTime, 1) << " |\n";
    }
};

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::uint64_t first = arguments.empty() ? 10'000 : std::stoull(arguments[0]);
    const std::uint64_t count = arguments.size() < 2 ? 1000 : std::stoull(arguments[1]);
    // The solver goes first, or it would pay for tidying the heap that the plain search leaves.
    std::vector<std::pair<PuzzleSolution, double>> solutions;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const Map map = readMap(test::roomPuzzle(seed).text(), "").map.value();
        const Game game(setupOn(map, {.mode = Mode::Campaign}).value());
        PuzzleSolution found;
        const double time = processorMilliseconds([&] { found = solvePuzzle(game.position()); });
        solutions.emplace_back(std::move(found), time);
    }
    Totals solvable;
    Totals unsolvable;
    for (std::uint64_t seed = first; const auto& [found, solverTime] : solutions) {
        const test::PlainPuzzle puzzle = test::roomPuzzle(seed++);
        test::PlainAnswer plain;
        const double plainTime =
            processorMilliseconds([&] { plain = test::searchPlainly(puzzle); });
        if (found.answer == PuzzleSolution::Answer::Unknown
            || plain.moves.value_or(0) != std::ssize(found.route)) {
            std::cerr << "The two disagree on this puzzle:\n" << puzzle.text();
            return 1;
        }
        (plain.moves ? solvable : unsolvable)
            .add({1, plainTime, solverTime, plain.states, found.states});
    }
    std::cout << "| Puzzles | Count | Plain, ms | States | Solver, ms | States | Times as fast |\n";
    solvable.print("solvable");
    unsolvable.print("unsolvable");
    solvable.add(unsolvable);
    solvable.print("all");
}
