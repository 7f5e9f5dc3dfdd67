#include "core/bots/bends.h"

#include <algorithm>

namespace snake {

namespace {

// Of the effort to mend one change.
constexpr std::size_t kReach = 200;
constexpr int kTrades = 8;
constexpr int kMostLossTrades = 200;

/// Edges drawn for each try, since most are of no use.
constexpr int kDrawsPerTry = 10;
/// For one call, so that a move on the largest map is still quick.
constexpr Work kMostWork = 100'000;

/// From one of the first `count` nodes of the way.
Edge drawEdge(Circuit& circuit, std::size_t count)
{
    TwoFactor& links = circuit.links();
    const Node node = circuit.way()[links.pick(count)];
    return {node, kHeadings[links.pick(kHeadings.size())]};
}

/// Adds a shortest chain of edges from `spare`, over spares, to the way. It avoids the ends of
/// the edges that are there already.
bool addArm(std::vector<Edge>& edges, Circuit& circuit, Node spare)
{
    struct Step {
        Edge edge;
        std::size_t before = 0;
    };
    TwoFactor& links = circuit.links();
    std::vector<bool> seen(links.graph().count());
    seen[spare] = true;
    for (const Edge edge : edges) {
        seen[links.endOf(edge)] = true;
    }
    std::vector<Step> steps(1);
    for (std::size_t next = 0; next < steps.size(); ++next) {
        const Node node = next == 0 ? spare : links.endOf(steps[next].edge);
        if (!circuit.isSpare(node)) {
            for (std::size_t at = next; at != 0; at = steps[at].before) {
                edges.push_back(steps[at].edge);
            }
            return true;
        }
        const std::size_t first = steps.size();
        for (const Heading heading : kHeadings) {
            if (const Edge edge{node, heading}; links.isOpen(edge) && !seen[links.endOf(edge)]) {
                seen[links.endOf(edge)] = true;
                steps.push_back({edge, next});
                std::swap(steps.back(), steps[first + links.pick(steps.size() - first)]);
            }
        }
        links.charge(2);
    }
    return false;
}

bool settle(Circuit& circuit, bool isWanted)
{
    if (isWanted) {
        circuit.accept();
    } else {
        circuit.reject();
    }
    return isWanted;
}

} // namespace

bool bendTowards(Circuit& circuit, Node goal, int tries)
{
    TwoFactor& links = circuit.links();
    const int before = circuit.movesTo(goal);
    const Work end = links.work() + kMostWork;
    for (int draws = kDrawsPerTry * tries; draws > 0 && tries > 0 && links.work() < end; --draws) {
        const int moves = circuit.movesTo(goal);
        const Edge edge = drawEdge(circuit, static_cast<std::size_t>(moves) + 1);
        if (moves == 1 || !links.isOpen(edge) || links.isLinked(edge)) {
            continue;
        }
        --tries;
        const auto proposal = circuit.propose({&edge, 1}, goal, {.reach = kReach});
        settle(circuit, proposal && proposal->gain >= 0 && proposal->moves <= moves);
    }
    return circuit.movesTo(goal) < before;
}

bool takeIn(Circuit& circuit, Node spare, int loss)
{
    std::vector<Edge> edges;
    for (int arm = 0; arm < 2; ++arm) { // A way in, and a way out.
        if (!addArm(edges, circuit, spare)) {
            return false;
        }
    }
    const auto proposal =
        circuit.propose(edges, spare, {kReach, kTrades + std::clamp(loss, 0, kMostLossTrades)});
    return settle(circuit,
                  proposal && proposal->moves != Circuit::kOffWay && proposal->gain >= -loss);
}

void stir(Circuit& circuit)
{
    const TwoFactor& links = circuit.links();
    for (int draws = 0; draws < kDrawsPerTry; ++draws) {
        const Edge edge = drawEdge(circuit, circuit.way().size());
        if (links.isOpen(edge) && !links.isLinked(edge)) {
            const auto proposal = circuit.propose({&edge, 1}, edge.from, {kReach, kTrades});
            settle(circuit, proposal && proposal->gain >= 0);
            return;
        }
    }
}

bool regrow(Circuit& circuit, Node goal, int tries)
{
    TwoFactor& links = circuit.links();
    const int before = circuit.length();
    const Work end = links.work() + kMostWork;
    for (int draws = 4 * kDrawsPerTry * tries; draws > 0 && tries > 0 && links.work() < end;
         --draws) {
        const Edge edge = drawEdge(circuit, circuit.way().size());
        if (!links.isOpen(edge) || !circuit.isSpare(links.endOf(edge))) {
            continue;
        }
        --tries;
        const int moves = circuit.movesTo(goal);
        const auto proposal = circuit.propose({&edge, 1}, goal, {kReach, kTrades});
        // One that gains nothing moves a spare, which may then meet another.
        settle(circuit, proposal && proposal->gain >= 0
                            && (proposal->moves <= moves
                                || (proposal->gain > 0 && proposal->moves != Circuit::kOffWay)));
    }
    return circuit.length() > before;
}

} // namespace snake
