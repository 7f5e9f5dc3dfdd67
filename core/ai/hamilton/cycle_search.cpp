#include "core/ai/hamilton/cycle_search.h"

#include "core/ai/search/breadth_first.h"

#include <algorithm>

namespace snake {
namespace {

/// Swaps without a gain after which a round gives up cells to join loops. It ends at twice that.
constexpr int kIdleSwaps = 400;
constexpr int kRoundsWithSpares = 3;
constexpr Work kWorkPerNode = 20'000;
constexpr int kSwapTrades = 6;
constexpr std::size_t kLongestStroll = 12;

} // namespace

CycleSearch::CycleSearch(const FloorGraph& graph, std::vector<Node> path)
    : m_path(std::move(path))
    , m_links(graph, Seed{0})
{
}

void CycleSearch::advance(Work work)
{
    const Work end = this->work() + work;
    for (const int round = m_rounds; m_rounds == round && !isComplete() && this->work() < end;) {
        switch (m_stage) {
        case Stage::Start: start(); break;
        case Stage::Pair: pairNext(); break;
        case Stage::Trim: trimNext(); break;
        case Stage::Join: startSwapping(); break;
        case Stage::Swap: swapOnce(); break;
        }
        m_links.forget();
    }
}

bool CycleSearch::isSpent() const
{
    const Work most = kWorkPerNode * m_links.graph().count();
    return m_rounds > 0 && (work() > most || (m_rounds >= kRoundsWithSpares && !m_hasCoveredAll));
}

void CycleSearch::start()
{
    const FloorGraph& graph = m_links.graph();
    if (m_rounds > 0) {
        m_workBefore = work();
        m_links = TwoFactor(graph, Seed{static_cast<std::uint64_t>(m_rounds)});
    }
    m_links.lay(m_path);
    for (std::size_t at = 1; at + 1 < m_path.size(); ++at) {
        m_links.hold(m_path[at]);
    }
    m_links.charge(graph.count());
    m_next = 0;
    m_stage = Stage::Pair;
}

void CycleSearch::pairNext()
{
    const Node count = m_links.graph().count();
    if (m_links.degree(m_next) == 2
        || m_links.augment(m_next, TwoFactor::Ends::LooseOrSpare, count) == kNoNode) {
        m_next = (m_next + 1) % count;
        m_stage = m_next == 0 ? Stage::Trim : Stage::Pair;
    }
}

/// Leaves nodes out until there is no loose end.
void CycleSearch::trimNext()
{
    const Node count = m_links.graph().count();
    if (!m_links.tie(m_next, {.reach = count, .trades = 2 * static_cast<int>(count)})) {
        endRound();
        return;
    }
    m_next = (m_next + 1) % count;
    m_stage = m_next == 0 ? Stage::Join : Stage::Trim;
}

void CycleSearch::startSwapping()
{
    count(m_now);
    joinSquares(m_now);
    findBorders();
    m_idle = 0;
    m_hasCoveredAll = m_hasCoveredAll || std::cmp_equal(m_now.covered, m_links.graph().count());
    m_stage = Stage::Swap;
}

/// Where two loops run side by side, crossing over makes them one. This joins nearly all at once.
void CycleSearch::joinSquares(Census& census)
{
    std::vector<Node>& parents = census.loopOf;
    const auto rootOf = [&](Node node) {
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    };
    for (Node node = 0; node < parents.size(); ++node) {
        for (const auto& [along, across] :
             {std::pair(Heading::Right, Heading::Down), {Heading::Down, Heading::Right}}) {
            const auto square = m_links.squareOn({node, along}, across);
            if (square && rootOf(node) != rootOf(square->facing.from)) {
                parents[rootOf(node)] = rootOf(square->facing.from);
                m_links.cross(*square);
            }
        }
    }
    m_links.charge(3 * std::ssize(parents));
    count(census);
}

void CycleSearch::swapOnce()
{
    // Short rounds suit most maps, and longer ones the rest.
    const int timeout =
        kIdleSwaps << (m_hasCoveredAll ? std::countr_zero(static_cast<unsigned>(m_rounds) + 1) : 0);
    if ((m_borders.empty() && m_spareEdges.empty()) || ++m_idle > 2 * timeout) {
        endRound();
        return;
    }
    const bool isLenient = m_idle > timeout;
    const std::vector<Edge> edges = edgesToForce();
    const int trades = isLenient || !m_spareEdges.empty() ? kSwapTrades : 0;
    m_links.charge(kLongestStroll);
    if (edges.empty() || !m_links.force(edges, {m_links.graph().count(), trades})) {
        m_links.undo();
        return;
    }
    count(m_trial);
    // A swap may split off small loops on its way, which would hide what it gains.
    if (m_trial.loops > 1 && m_trial.loops >= m_now.loops) {
        joinSquares(m_trial);
    }
    const bool isNoWorse = m_trial.loops <= m_now.loops && m_trial.covered >= m_now.covered;
    const bool isWorthCells =
        isLenient && m_trial.loops < m_now.loops && m_trial.longest > m_now.longest;
    if (!isNoWorse && !isWorthCells) {
        m_links.undo();
        return;
    }
    if (m_trial.loops < m_now.loops || m_trial.covered > m_now.covered) {
        m_idle = isLenient ? timeout : 0;
    }
    std::swap(m_now, m_trial);
    findBorders();
}

/// Picks the edges that the next swap must link. Mostly it is one where two loops meet, or one near
/// there. At times it is two, a way into a loop and a way out, since the repair after forcing one
/// edge seldom finds a second crossing that is far off.
std::vector<Edge> CycleSearch::edgesToForce()
{
    if (!m_borders.empty() && m_links.pick(3) == 0) {
        const Edge in = m_borders[m_links.pick(m_borders.size())];
        const Edge out = m_borders[m_links.pick(m_borders.size())];
        if (in.from != out.from && in.from != m_links.endOf(out)) {
            return {in, out};
        }
    }
    const bool isFromSpare = m_borders.empty() || (!m_spareEdges.empty() && m_links.pick(4) == 0);
    const std::vector<Edge>& edges = isFromSpare ? m_spareEdges : m_borders;
    Edge edge = edges[m_links.pick(edges.size())];
    for (auto steps = m_links.pick(2) * m_links.pick(kLongestStroll); steps > 0; --steps) {
        const Edge next{m_links.endOf(edge), kHeadings[m_links.pick(kHeadings.size())]};
        edge = m_links.isOpen(next) ? next : edge;
    }
    return m_links.isOpen(edge) && !m_links.isLinked(edge) ? std::vector{edge}
                                                           : std::vector<Edge>();
}

void CycleSearch::endRound()
{
    if (m_stage == Stage::Swap && std::cmp_greater(m_now.longest, m_best.size())) {
        m_best.assign(1, m_now.main);
        for (Node previous = kNoNode; std::ssize(m_best) < m_now.longest;) {
            const Node node = m_best.back();
            m_best.push_back(m_links.after(node, std::exchange(previous, node)));
        }
    }
    ++m_rounds;
    m_stage = Stage::Start;
}

void CycleSearch::count(Census& census)
{
    const Node nodes = m_links.graph().count();
    census = {.loopOf = std::move(census.loopOf)};
    census.loopOf.assign(nodes, kNoNode);
    for (Node first = 0; first < nodes; ++first) {
        if (census.loopOf[first] != kNoNode || m_links.degree(first) == 0) {
            continue;
        }
        int length = 0;
        for (Node node = first, previous = kNoNode; census.loopOf[node] == kNoNode; ++length) {
            census.loopOf[node] = first;
            previous = std::exchange(node, m_links.after(node, previous));
        }
        ++census.loops;
        census.covered += length;
        if (length > census.longest) {
            census.longest = length;
            census.main = first;
        }
    }
    m_links.charge(nodes);
}

void CycleSearch::findBorders()
{
    m_borders.clear();
    m_spareEdges.clear();
    for (Node node = 0; node < m_now.loopOf.size(); ++node) {
        const Node loop = m_now.loopOf[node];
        if (loop == m_now.main) {
            continue;
        }
        for (const Heading heading : kHeadings) {
            const Edge edge{node, heading};
            if (m_links.isOpen(edge) && m_now.loopOf[m_links.endOf(edge)] != loop) {
                (loop == kNoNode ? m_spareEdges : m_borders).push_back(edge);
            }
        }
    }
    m_links.charge(std::ssize(m_now.loopOf) - m_now.longest);
}

PathSearch::PathSearch(const FloorGraph& graph, Work work)
    : m_graph(graph)
    , m_colours(graph.colours())
    , m_work(work)
{
}

std::vector<Node> PathSearch::pathFrom(std::span<const Node> start, Node behind)
{
    // Even with no step back it would take this long. That also bounds the depth of the recursion.
    if (const Work left = m_graph.count() - std::ssize(start); left * left / 2 > m_work) {
        m_work = -1;
        return {};
    }
    m_path.assign(start.begin(), start.end());
    m_taken.assign(m_graph.count(), 0);
    for (const Node node : start) {
        m_taken[node] = 1;
    }
    if (!m_colours.empty()) {
        const auto alike = std::ranges::count(m_colours, m_colours[start.front()]);
        if (std::cmp_not_equal(alike, (m_graph.count() + 1) / 2)) {
            return {};
        }
    }
    return extend(behind) ? m_path : std::vector<Node>();
}

std::vector<Node> PathSearch::anyPath()
{
    std::vector<Node> path;
    for (Node node = 0; node < m_graph.count() && path.empty() && !gaveUp(); ++node) {
        path = pathFrom({&node, 1});
    }
    return path;
}

std::vector<Node> PathSearch::cycle()
{
    m_goal = 0;
    std::vector<Node> path = pathFrom({&m_goal, 1});
    m_goal = kNoNode;
    return path;
}

bool PathSearch::extend(Node barred)
{
    if (m_path.size() == m_graph.count()) {
        return m_goal == kNoNode || std::ranges::count(m_graph.around(m_path.back()), m_goal) > 0;
    }
    if (gaveUp() || !isHopeful()) {
        return false;
    }
    std::vector<std::pair<int, Node>> choices;
    for (const Node node : m_graph.around(m_path.back())) {
        if (node != kNoNode && node != barred && m_taken[node] == 0) {
            choices.emplace_back(waysOn(node), node);
        }
    }
    std::ranges::sort(choices);
    return std::ranges::any_of(choices, [this](std::pair<int, Node> choice) {
        m_taken[choice.second] = 1;
        m_path.push_back(choice.second);
        if (extend()) {
            return true;
        }
        m_path.pop_back();
        m_taken[choice.second] = 0;
        return false;
    });
}

/// All that is left must be in reach, and only the last node of a path can have one way in.
bool PathSearch::isHopeful()
{
    BreadthFirstSearch<Node> search(m_graph.count());
    search.push(m_path.back());
    int deadEnds = 0;
    while (const auto from = search.next()) {
        for (const Node node : m_graph.around(*from)) {
            if (node != kNoNode && m_taken[node] == 0 && search.push(node, node)) {
                deadEnds += waysOn(node) < 2 ? 1 : 0;
            }
        }
    }
    m_work -= std::ssize(search.visited());
    return search.visited().size() - 1 + m_path.size() == m_graph.count()
           && deadEnds <= (m_goal == kNoNode ? 1 : 0);
}

int PathSearch::waysOn(Node node) const
{
    return static_cast<int>(std::ranges::count_if(m_graph.around(node), [this](Node other) {
        return other != kNoNode
               && (m_taken[other] == 0 || other == m_path.back() || other == m_goal);
    }));
}

} // namespace snake
