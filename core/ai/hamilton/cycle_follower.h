#pragma once

#include "core/ai/hamilton/dynamic_cycle.h"

namespace snake {

/// Steers a snake that lies on a cycle, and keeps it on one. If the cycle is Hamiltonian, the
/// snake wins. Before each move, a local search reshapes the cycle to bring the food nearer. The
/// graph must outlive it.
class CycleFollower {
public:
    /// `cycle` is as for a DynamicCycle. A cycle of `longest` nodes is known to exist.
    CycleFollower(const FloorGraph& graph, std::span<const Node> cycle, const Snake& snake,
                  int longest);

    /// Follows the snake's last move. False if that is not the one that it chose.
    [[nodiscard]] bool keepUpWith(const Snake& snake);

    /// The next cell, after `hunger` moves without food. Nothing if the cycle has no room for the
    /// snake's growth, or has failed for too long to take in the food.
    [[nodiscard]] std::optional<Cell> choose(const Position& position, const Snake& snake,
                                             int hunger);

    [[nodiscard]] bool isOnHamiltonianCycle() const
    {
        return std::cmp_equal(m_cycle.length(), m_graph->count());
    }

    /// From after that cell to the food, as the cycle now runs.
    [[nodiscard]] std::vector<Cell> plan() const;

private:
    /// Spaces out attempts that keep failing.
    class Backoff {
    public:
        [[nodiscard]] bool isDue() { return --m_wait <= 0; }
        void note(bool succeeded, int longestPause);

    private:
        int m_pause = 0;
        int m_wait = 0;
    };

    void pickGoal(const CellSet& food);
    void lengthen(int growth);
    [[nodiscard]] bool reachForSpare(int growth, int hunger);
    [[nodiscard]] Node after(Node node) const;

    const FloorGraph* m_graph;
    DynamicCycle m_cycle;
    int m_longest;
    Node m_goal = 0;
    Node m_shortenedTo = kNoNode;
    Node m_next = 0;
    bool m_mayCut = false; ///< Whether it takes short cuts.
    Backoff m_shortening;
    Backoff m_regrowing;
};

} // namespace snake
