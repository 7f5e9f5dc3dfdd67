#include "core/ai/puzzle/bodiless_search.h"

#include "core/ai/puzzle/state_table.h"
#include "core/ai/search/breadth_first.h"

namespace snake {
namespace {

/// The rules see a lone head, and only the plates that a body could not be pressing.
class BodilessPuzzle : public PackedPuzzle {
public:
    BodilessPuzzle(const PackedPuzzle& puzzle, const LowerBound& bound)
        : PackedPuzzle(puzzle)
        , m_bound(bound)
    {
    }

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the rules are templates.
    [[nodiscard]] auto placesOf(Tile tile) const
    {
        return map().placesOf(tile) | std::views::filter([this](Place place) {
                   return !m_bound.mayBodyPress(place, head(), fullLengthNow());
               });
    }

private:
    const LowerBound& m_bound;
};

} // namespace

bool isHopelessWithNoBody(const PackedPuzzle& puzzle, PackedState start, LowerBound& bound,
                          const Budget& budget, std::size_t bytes)
{
    BodilessPuzzle bodiless(puzzle, bound);
    std::vector<std::uint64_t> next = puzzle.withNoBody(start);
    StateTable states(puzzle.words());
    states.insert(next);
    for (StateTable::Id id = 0; id < states.count(); ++id) {
        if (id % kStatesBetweenChecks == 0
            && (budget.isSpent() || states.bytesByNextCheck() > bytes)) {
            return false;
        }
        bodiless.load(states.state(id));
        if (isPassed<PackedPuzzle>(bodiless)) {
            return false;
        }
        for (const Heading heading : headingsAfter(PackedPuzzle::headingIn(states.state(id)))) {
            if (PuzzleMove move = judgeMove(bodiless, heading); !move.blockedBy) {
                move.tailStays = false;
                bodiless.play(heading, move, next);
                if (bound.of(next)) {
                    states.insert(next);
                }
            }
        }
    }
    return true;
}

} // namespace snake
