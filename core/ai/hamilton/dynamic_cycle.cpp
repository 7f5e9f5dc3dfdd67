#include "core/ai/hamilton/dynamic_cycle.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kJoinFailures = 2;
/// The search for a place to join two loops ends after this many that cost nothing.
constexpr std::size_t kEnoughSquares = 4;

} // namespace

DynamicCycle::DynamicCycle(const FloorGraph& graph, std::span<const Node> cycle, int length)
    : m_links(graph, Seed{0})
    , m_places(graph.count(), kOffWay)
    , m_neck(cycle.back())
    , m_bodyLength(std::max(length, kShortestBody))
    , m_skipped(graph.count())
    , m_markOf(graph.count())
{
    m_links.lay(cycle);
    m_links.lay(std::array{m_neck, cycle.front()});
    const auto inside = static_cast<std::size_t>(m_bodyLength - 2);
    for (const Node node : cycle.last(inside)) {
        m_links.hold(node);
    }
    for (const Node node : cycle.first(cycle.size() - inside)) {
        m_places[node] = static_cast<int>(m_way.size());
        m_way.push_back(node);
    }
}

void DynamicCycle::advance(Node node, int length)
{
    length = std::max(length, kShortestBody);
    if (length <= m_bodyLength) {
        pullTail();
    }
    for (const std::size_t left = m_head; m_way[m_head] != node; ++m_head) {
        m_neck = m_way[m_head];
        m_links.hold(m_neck);
        m_places[m_neck] = kOffWay;
        m_skipped[m_neck] = m_head == left ? 0 : 1;
        m_skippedCount += m_skipped[m_neck];
    }
    for (++m_bodyLength; m_bodyLength > length;) {
        pullTail();
    }
    if (m_head > m_places.size()) {
        m_way.erase(m_way.begin(), m_way.begin() + static_cast<std::ptrdiff_t>(m_head));
        for (const Node each : m_way) {
            m_places[each] -= static_cast<int>(m_head);
        }
        m_head = 0;
    }
}

void DynamicCycle::pullTail()
{
    do {
        const Node node = m_links.after(m_way.back(), m_way[m_way.size() - 2]);
        m_links.release(node);
        m_places[node] = static_cast<int>(m_way.size());
        m_way.push_back(node);
        m_skippedCount -= m_skipped[node];
    } while (std::exchange(m_skipped[m_way.back()], 0) != 0);
    --m_bodyLength;
}

std::optional<DynamicCycle::Proposal> DynamicCycle::propose(std::span<const Edge> edges, Node goal,
                                                            TwoFactor::RepairBudget budget)
{
    if (!m_links.force(edges, budget)) {
        reject();
        return std::nullopt;
    }
    findLoops();
    for (int tries = 0; m_loops.size() > 1 && tries < kJoinFailures;) {
        tries += joinSmallest(goal, budget) ? 0 : 1;
    }
    if (m_loops.size() > 1 && budget.trades == 0) {
        reject();
        return std::nullopt;
    }
    const Site site = siteOf(goal);
    return Proposal{.gain = m_loops.front().length - static_cast<int>(way().size()),
                    .moves = site.loop == 0 ? site.offset : kOffWay};
}

void DynamicCycle::accept()
{
    // Only the part from the first mark that moved to the last is written again.
    const auto isMoved = [this](std::size_t index) {
        return m_marks[index].place != static_cast<int>(m_head) + m_marks[index].site.offset;
    };
    const auto isInOrder = [&](std::size_t at) { return m_wayMarks[at] == at && !isMoved(at); };
    std::size_t first = 0;
    while (first + 1 < m_wayMarks.size() && isInOrder(first + 1)) {
        ++first;
    }
    std::size_t last = m_wayMarks.size() - 1;
    while (last > first + 1 && isInOrder(last) && isInOrder(last - 1)) {
        --last;
    }
    const auto from = static_cast<std::size_t>(m_marks[first].place);
    const auto to = static_cast<std::size_t>(m_marks[m_wayMarks[last]].place);
    const auto old = std::span(m_way).subspan(from, to - from + 1);
    m_oldWay.assign(old.begin(), old.end());
    m_links.charge(std::ssize(old) / 8);
    m_way.resize(m_head + static_cast<std::size_t>(m_loops.front().length));
    std::size_t place = from;
    const auto put = [&](Node node) {
        m_places[node] = static_cast<int>(place);
        m_way[place++] = node;
    };
    for (std::size_t at = first; at < last; ++at) {
        const Mark& mark = m_marks[m_wayMarks[at]];
        const Mark& next = m_marks[m_wayMarks[at + 1]];
        put(mark.node);
        const int step = next.place > mark.place ? 1 : -1;
        for (int moves = 1; moves < next.site.offset - mark.site.offset; ++moves) {
            put(m_oldWay[static_cast<std::size_t>(mark.place + step * moves) - from]);
        }
    }
    put(m_marks[m_wayMarks[last]].node);

    for (const Mark& mark : m_marks) {
        if (mark.site.loop != 0) {
            dropLoop(mark.node);
        }
    }
    m_links.forget();
}

void DynamicCycle::dropLoop(Node first)
{
    m_places[first] = kOffWay;
    for (Node node = first; !isSpare(node);) {
        const Node next = m_links.after(node, kNoNode);
        m_links.toggle({node, m_links.graph().headingTo(node, next)});
        m_places[next] = kOffWay;
        node = next;
    }
}

void DynamicCycle::findLoops()
{
    m_marks.clear();
    const auto mark = [this](Node node) {
        if (!isMark(node)) {
            m_markOf[node] = static_cast<std::uint32_t>(m_marks.size());
            m_marks.push_back({.node = node, .place = m_places[node]});
        }
    };
    mark(m_way[m_head]);
    mark(m_way.back());
    for (const Edge edge : m_links.changes()) {
        mark(edge.from);
        mark(m_links.endOf(edge));
    }
    std::ranges::sort(m_marks, {},
                      [](const Mark& each) { return std::pair(each.place, each.node); });
    for (std::uint32_t index = 0; index < m_marks.size(); ++index) {
        m_markOf[m_marks[index].node] = index;
    }
    m_loops.clear();
    m_wayMarks.clear();
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        if (m_marks[index].site.loop < 0 && !isSpare(m_marks[index].node)) {
            trace(index);
        }
    }
    m_links.charge(4 * std::ssize(m_marks));
}

void DynamicCycle::trace(std::size_t first)
{
    Site site{.loop = static_cast<int>(m_loops.size())};
    Node previous = site.loop == 0 ? m_neck : kNoNode;
    for (std::size_t at = first; m_marks[at].site.loop < 0;) {
        Mark& mark = m_marks[at];
        mark.site = site;
        ++site.offset;
        if (site.loop == 0) {
            m_wayMarks.push_back(at);
        }
        if (mark.node == m_way.back()) {
            break;
        }
        const Node next = m_links.after(mark.node, std::exchange(previous, mark.node));
        if (isMark(next)) {
            at = m_markOf[next];
            continue;
        }
        const int step = m_places[next] - mark.place;
        at = step > 0 ? at + 1 : at - 1;
        const int skipped = std::abs(m_marks[at].place - mark.place) - 1;
        Mark& lower = step > 0 ? mark : m_marks[at];
        lower.gap = {site.loop, step > 0 ? site.offset : site.offset + skipped - 1};
        lower.step = step;
        site.offset += skipped;
        previous = m_way[static_cast<std::size_t>(m_marks[at].place - step)];
    }
    m_loops.push_back({m_marks[first].node, site.offset});
}

DynamicCycle::Site DynamicCycle::siteOf(Node node) const
{
    if (isMark(node)) {
        return m_marks[m_markOf[node]].site;
    }
    if (m_places[node] == kOffWay) {
        return {};
    }
    const Mark& lower =
        *std::prev(std::ranges::upper_bound(m_marks, m_places[node], {}, &Mark::place));
    return {lower.gap.loop, lower.gap.offset + lower.step * (m_places[node] - lower.place - 1)};
}

/// Joins the smallest loop to another, and says whether there are fewer.
bool DynamicCycle::joinSmallest(Node goal, TwoFactor::RepairBudget budget)
{
    const auto smallest = std::ranges::min_element(m_loops, {}, &Loop::length);
    const auto loop = static_cast<int>(smallest - m_loops.begin());
    const Site goalSite = siteOf(goal);
    const auto leadsOut = [&](Edge edge) {
        return m_links.isOpen(edge) && !m_links.isLinked(edge)
               && siteOf(m_links.endOf(edge)).loop != loop;
    };
    std::optional<Square> best;
    int leastDelay = kOffWay;
    std::size_t ties = 0;
    m_borders.clear();
    Node node = smallest->first;
    Node previous = loop == 0 ? m_neck : kNoNode;
    for (int left = smallest->length; left > 0 && (leastDelay > 0 || ties < kEnoughSquares);
         --left) {
        const Node next = m_links.after(node, previous);
        const Edge side{node, m_links.graph().headingTo(node, next)};
        for (const Heading across : kHeadings) {
            const Edge edge{node, across};
            if (!leadsOut(edge)) {
                continue;
            }
            m_borders.push_back(edge);
            const auto square = m_links.squareOn(side, across);
            if (!square) {
                continue;
            }
            if (const int delay = delayBy(*square, goalSite); delay <= leastDelay) {
                ties = delay < std::exchange(leastDelay, delay) ? 1 : ties + 1;
                best = m_links.pick(ties) == 0 ? square : best;
            }
        }
        previous = std::exchange(node, next);
        m_links.charge(2);
    }
    if (best) {
        m_links.cross(*best);
        findLoops();
        return true;
    }
    return joinAtBorder(budget);
}

/// Where no two loops run side by side, forces one edge between them and mends the rest.
bool DynamicCycle::joinAtBorder(TwoFactor::RepairBudget budget)
{
    const std::size_t loops = m_loops.size();
    const std::size_t kept = m_links.changes().size();
    if (!m_borders.empty()
        && m_links.force({&m_borders[m_links.pick(m_borders.size())], 1}, budget)) {
        findLoops();
        if (m_loops.size() < loops) {
            return true;
        }
        m_links.undo(kept);
        findLoops();
    }
    m_links.undo(kept);
    return false;
}

/// What it costs the way to the goal to join two loops there: 0 if nothing.
int DynamicCycle::delayBy(const Square& square, Site goal) const
{
    std::array<Site, 2> inner{siteOf(square.side.from), siteOf(m_links.endOf(square.side))};
    std::array<Site, 2> outer{siteOf(square.facing.from), siteOf(m_links.endOf(square.facing))};
    if (inner[0].loop == 0) {
        std::swap(inner, outer);
    }
    const int length = m_loops[static_cast<std::size_t>(inner[0].loop)].length;
    if (outer[0].loop != 0) {
        return 1;
    }
    const std::size_t entry = outer[0].offset < outer[1].offset ? 0 : 1;
    if (goal.loop != inner[0].loop) {
        return goal.loop == 0 && outer[entry].offset < goal.offset ? length : 0;
    }
    const bool goesUp = (inner[1 - entry].offset + 1) % length == inner[entry].offset;
    const int ahead =
        goesUp ? goal.offset - inner[entry].offset : inner[entry].offset - goal.offset;
    return outer[entry].offset + 1 + (ahead + length) % length;
}

} // namespace snake
