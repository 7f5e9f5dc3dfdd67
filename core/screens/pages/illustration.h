#pragma once

#include "core/model/game.h"

#include <array>
#include <string_view>
#include <vector>

namespace snake {

/// A moment of a small game that shows one thing. Each edition draws it as it draws any game.
class Illustration {
public:
    static constexpr Size kSize{9, 3};
    using Rows = std::array<std::string_view, kSize.height>;

    struct Script {
        Rows rows;              ///< In the symbols of a map, with one start.
        std::string_view moves; ///< `U`, `R`, `D` or `L` for each tick.
        int length = 4;
        Item::Kind item = Item::Kind::Food; ///< What lies on each `*`.
        bool showsEdges = false;            ///< Otherwise the floor goes on past the picture.
        Twists twists{};
        std::vector<Item> things{}; ///< Besides those on each `*`. Cells are those of `rows`.
    };

    explicit Illustration(const Script& script);

    [[nodiscard]] const Game& game() const { return *m_game; }
    /// Of the kSize cells to show.
    [[nodiscard]] Cell corner() const { return m_corner; }

private:
    Cell m_corner;
    std::shared_ptr<const Game> m_game;
};

} // namespace snake
