#pragma once

#include "core/bots/fill_proof.h"
#include "core/bots/floor_graph.h"

#include <optional>

namespace snake {

// Reasons why no path passes every node of a connected graph, or at least no cycle does.

/// From the colours, and from the nodes that are the only way between two parts. It takes time in
/// proportion to the size of the graph.
[[nodiscard]] std::optional<FillProof> obstacleOfShape(const FloorGraph& graph);

/// From nodes that cannot all have two links. Nothing if it is stopped.
[[nodiscard]] std::optional<FillProof> obstacleOfCrowding(const FloorGraph& graph,
                                                          const Effort& effort);

} // namespace snake
