#include "core/ai/hamilton/fill_proof.h"

#include "core/ai/hamilton/cycle_entry.h"
#include "core/ai/hamilton/cycle_search.h"
#include "core/ai/search/breadth_first.h"

#include <algorithm>
#include <functional>

namespace snake {
namespace {

constexpr Work kWorkBetweenStops = 1'000'000;
constexpr Work kBriefWork = 30'000'000;
constexpr Work kBriefWorkPerCell = 10'000;
constexpr Work kExhaustiveWork = 2'000'000;

// An obstacle is a reason why a graph has no Hamiltonian path, or at least no Hamiltonian cycle.

FillProof faultAt(FillProof::Reason reason, const FloorGraph& graph, std::span<const Node> nodes,
                  int count = 0)
{
    std::vector<Cell> cells(nodes.size());
    std::ranges::transform(nodes, cells.begin(), [&](Node node) { return graph.cellOf(node); });
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return {.reason = reason, .faults = std::move(cells), .count = count};
}

/// The parts that stay connected without any one of their nodes, by Tarjan's algorithm. A node
/// that is in several is the only way between them.
std::vector<std::vector<Node>> blocksOf(const FloorGraph& graph)
{
    struct Frame {
        Node node = 0;
        std::size_t tried = 0; ///< Headings.
    };
    std::vector<std::vector<Node>> blocks;
    std::vector<Node> order(graph.count(), kNoNode);
    std::vector<Node> lowest(graph.count());
    std::vector<Node> open;
    std::vector<Frame> visits;
    Node entered = 0;
    const auto enter = [&](Node node) {
        order[node] = entered;
        lowest[node] = entered++;
        open.push_back(node);
        visits.push_back({node});
    };
    for (enter(0); visits.size() > 1 || visits.back().tried < kHeadings.size();) {
        const Node node = visits.back().node;
        if (visits.back().tried < kHeadings.size()) {
            const Node other = graph.around(node)[visits.back().tried++];
            if (other != kNoNode && order[other] == kNoNode) {
                enter(other);
            } else if (other != kNoNode) {
                lowest[node] = std::min(lowest[node], order[other]);
            }
            continue;
        }
        visits.pop_back();
        const Node parent = visits.back().node;
        lowest[parent] = std::min(lowest[parent], lowest[node]);
        if (lowest[node] >= order[parent]) {
            for (blocks.push_back({parent}); blocks.back().back() != node; open.pop_back()) {
                blocks.back().push_back(open.back());
            }
        }
    }
    return blocks;
}

std::optional<FillProof> obstacleOfBlocks(const FloorGraph& graph)
{
    const auto blocks = blocksOf(graph);
    std::vector<int> memberships(graph.count());
    std::vector<Node> doors;
    for (const std::vector<Node>& block : blocks) {
        std::ranges::copy_if(block, std::back_inserter(doors),
                             [&](Node node) { return ++memberships[node] == 2; });
    }
    const auto isInside = [&](Node node) { return memberships[node] == 1; };
    std::vector<Node> ends;
    int endCount = 0;
    for (const std::vector<Node>& block : blocks) {
        if (std::ranges::count_if(block, std::not_fn(isInside)) == 1) {
            ++endCount;
            std::ranges::copy_if(block, std::back_inserter(ends), isInside);
        }
    }
    if (endCount > 2) {
        return faultAt(FillProof::Reason::DeadEnds, graph, ends, endCount);
    }
    return doors.empty() ? std::nullopt
                         : std::optional(faultAt(FillProof::Reason::Bottleneck, graph, doors));
}

std::optional<FillProof> obstacleOfColours(const FloorGraph& graph)
{
    const std::vector<std::uint8_t> colours = graph.colours();
    std::array<std::vector<Node>, 2> nodes;
    for (Node node = 0; node < colours.size(); ++node) {
        nodes[colours[node]].push_back(node);
    }
    std::ranges::sort(nodes, {}, [](const auto& alike) { return alike.size(); });
    const auto surplus = static_cast<int>(nodes[1].size() - nodes[0].size());
    if (surplus > 1) {
        return faultAt(FillProof::Reason::Colours, graph, nodes[1], surplus);
    }
    return surplus == 0
               ? std::nullopt
               : std::optional(FillProof{.reason = FillProof::Reason::OneOver, .count = 1});
}

/// The nodes that vie with `unmet` for links, in the smallest groups that there are.
std::vector<Node> crowdsOf(TwoFactor& links, std::span<const Node> unmet)
{
    constexpr std::size_t kMostLookedAt = 1 << 20;
    std::vector<Node> crowds;
    for (std::size_t reach = 16; crowds.empty(); reach *= 4) {
        for (const Node node :
             unmet.first(std::clamp<std::size_t>(kMostLookedAt / reach, 1, unmet.size()))) {
            links.augment(node, TwoFactor::Ends::LooseOrSpare, reach);
            if (links.reached().size() <= reach) {
                crowds.insert(crowds.end(), links.reached().begin(), links.reached().end());
            }
        }
    }
    return crowds;
}

/// From the colours, and from the nodes that are the only way between two parts. It takes time in
/// proportion to the size of the graph.
std::optional<FillProof> obstacleOfShape(const FloorGraph& graph)
{
    auto ofBlocks = obstacleOfBlocks(graph);
    auto ofColours = obstacleOfColours(graph);
    const bool coloursSayMore = ofColours
                                && (!ofBlocks
                                    || (ofColours->answer() == FillProof::Answer::No
                                        && ofBlocks->answer() != FillProof::Answer::No));
    return coloursSayMore ? std::move(ofColours) : std::move(ofBlocks);
}

/// From nodes that cannot all have two links. Nothing if it is stopped.
std::optional<FillProof> obstacleOfCrowding(const FloorGraph& graph, const Budget& budget)
{
    // With two colours, a node that no alternating path helps now is never helped later.
    const FloorGraph doubled = graph.doubled();
    TwoFactor links(doubled, Seed{0});
    std::vector<Node> unmet;
    for (Node node = 0; node < graph.count(); ++node) {
        while (links.degree(node) < 2
               && links.augment(node, TwoFactor::Ends::LooseOrSpare, doubled.count()) != kNoNode) {
            links.forget();
        }
        if (budget.isSpent()) {
            return std::nullopt;
        }
        unmet.insert(unmet.end(), static_cast<std::size_t>(2 - links.degree(node)), node);
    }
    if (unmet.empty()) {
        return std::nullopt;
    }
    // A path lacks one link at each end.
    const auto reason = unmet.size() > 2 ? FillProof::Reason::Crowded : FillProof::Reason::NoCycle;
    return faultAt(reason, doubled, crowdsOf(links, unmet));
}

/// Whether some food cell is out of reach of a snake that cannot turn on the spot.
bool isTrapped(const Position& position)
{
    const Snake& snake = position.snake(kFirstSnake);
    const Board& board = position.board();
    BreadthFirstSearch<Segment> search(cellKeysOf(board) * kHeadings.size());
    Grid<bool> isEntered(board.size());
    search.push(snake.segment(0));
    while (const auto from = search.next()) {
        isEntered[from->cell] = true;
        pushMovesAfter(*from, board, search, [](Cell) { return true; });
    }
    return std::ranges::any_of(position.foodCells(), [&](Cell cell) {
        return !position.occupant(cell) && !isEntered[cell];
    });
}

FillProof proofBy(std::vector<Node> nodes, const FloorGraph& graph, const Position& position,
                  const Budget& budget)
{
    FixedCycle cycle(graph, std::move(nodes));
    if (!canAlwaysEnter(cycle, position)) {
        // Another cycle may do better, and one on which the body already lies needs no entering.
        CycleSearch search(graph, nodesFromTail(graph, position, kFirstSnake));
        while (!search.isComplete() && !search.isSpent() && !budget.isSpent()) {
            search.advance(kWorkBetweenStops);
        }
        cycle = FixedCycle(graph, search.best());
        if (!search.isComplete() || !canAlwaysEnter(cycle, position)) {
            return {.reason = FillProof::Reason::NoWayOn,
                    .faults = {position.snake(kFirstSnake).head()}};
        }
    }
    FillProof proof{.reason = FillProof::Reason::Cycle};
    for (const Node node : cycle.nodes()) {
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
                                    const Budget& budget)
{
    if (isTrapped(position)) {
        return FillProof{.reason = FillProof::Reason::Trapped,
                         .faults = {position.snake(kFirstSnake).head()}};
    }
    auto ofShape = obstacleOfShape(graph);
    if (ofShape && ofShape->answer() == FillProof::Answer::No) {
        return ofShape;
    }
    auto ofCrowding = obstacleOfCrowding(graph, budget);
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

FillProof proveFillable(const Map& map, const Budget& budget)
{
    const Position position = openingPosition(map, Rules());
    const FloorGraph graph(position.board(), position.foodCells());
    if (auto obstacle = obstacleIn(graph, position, budget)) {
        return std::move(*obstacle);
    }

    CycleSearch search(graph);
    bool hasTriedAll = false;
    const Work most = kBriefWork + kBriefWorkPerCell * graph.count();
    const bool hasDeadline = budget.deadline != Budget().deadline;
    while (!budget.isSpent() && (hasDeadline || search.work() < most)) {
        search.advance(kWorkBetweenStops);
        if (search.isComplete()) {
            return proofBy(search.best(), graph, position, budget);
        }
        if (search.rounds() > 0 && !std::exchange(hasTriedAll, true)) {
            PathSearch exhaustive(graph, kExhaustiveWork);
            if (std::vector<Node> cycle = exhaustive.cycle(); !cycle.empty()) {
                return proofBy(std::move(cycle), graph, position, budget);
            }
            if (!exhaustive.gaveUp()) {
                return withoutCycle({.reason = FillProof::Reason::NoCycle}, graph);
            }
        }
    }
    return {};
}

} // namespace snake
