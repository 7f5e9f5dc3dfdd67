#include "core/bots/path_search.h"

#include <algorithm>

namespace snake {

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
    constexpr std::uint8_t kSeen = 2;
    std::vector<Node> reached{m_path.back()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Node node : m_graph.around(reached[next])) {
            if (node != kNoNode && m_taken[node] == 0) {
                m_taken[node] = kSeen;
                reached.push_back(node);
            }
        }
    }
    const auto left = std::span(reached).subspan(1);
    for (const Node node : left) {
        m_taken[node] = 0;
    }
    m_work -= std::ssize(reached);
    const auto deadEnds =
        std::ranges::count_if(left, [this](Node node) { return waysOn(node) < 2; });
    return left.size() + m_path.size() == m_graph.count()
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
