#include "core/bots/fill_proof.h"

#include "core/bots/boarding.h"
#include "core/bots/cycle_search.h"
#include "core/bots/obstacles.h"
#include "core/bots/path_search.h"
#include "core/model/opening.h"

#include <algorithm>
#include <functional>

namespace snake {

namespace {

constexpr Work kWorkBetweenStops = 1'000'000;
constexpr Work kBriefWork = 30'000'000;
constexpr Work kBriefWorkPerCell = 10'000;
constexpr Work kExhaustiveWork = 2'000'000;

/// Whether some food cell is out of reach of a snake that cannot turn on the spot.
bool isTrapped(const Position& position)
{
    const Snake& snake = position.snake(kFirstSnake);
    Grid<std::array<bool, kHeadings.size()>> entered(position.board().size());
    std::vector<Segment> pending{snake.segment(0)};
    while (!pending.empty()) {
        const Segment from = pending.back();
        pending.pop_back();
        for (const Heading heading :
             {from.heading, clockwise(from.heading), anticlockwise(from.heading)}) {
            const auto to = position.board().neighbour(from.cell, heading);
            if (to && !std::exchange(entered[*to][std::to_underlying(heading)], true)) {
                pending.push_back({*to, heading});
            }
        }
    }
    return std::ranges::any_of(position.foodCells(), [&](Cell cell) {
        return !position.occupant(cell) && std::ranges::none_of(entered[cell], std::identity());
    });
}

FillProof proofBy(std::vector<Node> cycle, const FloorGraph& graph, const Position& position,
                  const Effort& effort)
{
    Track track(graph, std::move(cycle));
    if (!canAlwaysEnter(track, position)) {
        // Another cycle may do better, and one on which the body already lies needs no entering.
        CycleSearch search(graph, nodesFromTail(graph, position, kFirstSnake));
        while (!search.isComplete() && !search.isSpent() && !effort.isSpent()) {
            search.advance(kWorkBetweenStops);
        }
        track = Track(graph, search.best());
        if (!search.isComplete() || !canAlwaysEnter(track, position)) {
            return {.reason = FillProof::Reason::NoWayOn,
                    .faults = {position.snake(kFirstSnake).head()}};
        }
    }
    FillProof proof{.reason = FillProof::Reason::Cycle};
    for (const Node node : track.nodes()) {
        proof.cycle.push_back(graph.cellOf(node));
    }
    return proof;
}

/// Given why there is no cycle, looks for a reason why there is no path either.
FillProof withoutCycle(FillProof obstacle, const FloorGraph& graph)
{
    if (obstacle.answer() == FillProof::Answer::No) {
        return obstacle;
    }
    PathSearch search(graph, kExhaustiveWork);
    return search.anyPath().empty() && !search.gaveUp()
               ? FillProof{.reason = FillProof::Reason::NoPath}
               : std::move(obstacle);
}

std::optional<FillProof> obstacleIn(const FloorGraph& graph, const Position& position,
                                    const Effort& effort)
{
    if (isTrapped(position)) {
        return FillProof{.reason = FillProof::Reason::Trapped,
                         .faults = {position.snake(kFirstSnake).head()}};
    }
    auto ofShape = obstacleOfShape(graph);
    if (ofShape && ofShape->answer() == FillProof::Answer::No) {
        return ofShape;
    }
    auto ofCrowding = obstacleOfCrowding(graph, effort);
    const bool saysMore = !ofShape || (ofCrowding && ofCrowding->answer() == FillProof::Answer::No);
    auto obstacle = saysMore ? std::move(ofCrowding) : std::move(ofShape);
    return obstacle ? std::optional(withoutCycle(std::move(*obstacle), graph)) : std::nullopt;
}

} // namespace

bool isPlainlyUnfillable(const Position& position)
{
    const auto obstacle =
        obstacleIn(FloorGraph(position.board(), position.foodCells()), position, {});
    return obstacle && obstacle->answer() == FillProof::Answer::No;
}

FillProof proveFillable(const Map& map, const Effort& effort)
{
    const Position position =
        openingPosition(std::make_shared<Board>(map.tiles), Rules(), seatedStarts(map));
    const FloorGraph graph(position.board(), position.foodCells());
    if (auto obstacle = obstacleIn(graph, position, effort)) {
        return std::move(*obstacle);
    }

    CycleSearch search(graph);
    bool hasTriedAll = false;
    const Work most = kBriefWork + kBriefWorkPerCell * graph.count();
    const bool hasDeadline = effort.deadline != Effort().deadline;
    while (!effort.isSpent() && (hasDeadline || search.work() < most)) {
        search.advance(kWorkBetweenStops);
        if (search.isComplete()) {
            return proofBy(search.best(), graph, position, effort);
        }
        if (search.rounds() > 0 && !std::exchange(hasTriedAll, true)) {
            PathSearch exhaustive(graph, kExhaustiveWork);
            if (std::vector<Node> cycle = exhaustive.cycle(); !cycle.empty()) {
                return proofBy(std::move(cycle), graph, position, effort);
            }
            if (!exhaustive.gaveUp()) {
                return withoutCycle({.reason = FillProof::Reason::NoCycle}, graph);
            }
        }
    }
    return {};
}

} // namespace snake
